//! How a record is held, and how it changes.

use super::score::Score;
use crate::game::error::{PositionError, TurnError};
use crate::game::position::Position;
use crate::game::rules::Rules;
use crate::game::turn::Turn;
use crate::text::{excerpt, is_break};

/// The annotations that PGN numbers from 1.
pub(super) const GLYPHS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];
/// Tags that a record's start stands for.
pub(super) const START_TAGS: [&str; 4] = ["Variant", "Position", "FEN", "SetUp"];

/// Names a position in a [`Record`] and in its clones, until that position is deleted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(pub(super) usize);

impl NodeId {
    /// The position that a record starts from.
    pub const ROOT: NodeId = NodeId(0);
}

/// Why a record cannot be changed so.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The position has been deleted, or is of another record.
    #[error("the record has no such position")]
    NoSuchNode,
    /// The turn is not legal there.
    #[error(transparent)]
    Illegal(#[from] TurnError),
    /// PGN cannot hold this tag, or it would contradict the record's start.
    #[error(
        "\"{0}\" cannot be set: a tag's name is letters, digits and _, its value is one line, \
         and the start has tags of its own"
    )]
    BadTag(String),
}

/// A tree of legal turns, with comments and tags. Its text is PGN.
///
/// Two records are equal when they would be written alike.
#[derive(Clone, Debug)]
pub struct Record {
    /// One list, so that nothing recurses, however long the game. Deleted nodes keep their places.
    pub(super) nodes: Vec<Contents>,
    pub(super) first_number: u32,
    pub(super) tags: Vec<(String, String)>,
    /// Where the main line has been ended. Otherwise it runs for as long as there are turns.
    pub(super) last: Option<NodeId>,
}

#[derive(Clone, Debug)]
pub(super) struct Contents {
    pub position: Position,
    /// The position before, and the turn from there.
    pub from: Option<(NodeId, Turn)>,
    pub plies: u32,
    /// The main continuation first.
    pub children: Vec<NodeId>,
    pub comment: String,
    pub preface: String,
    pub glyphs: Vec<u8>,
    pub is_deleted: bool,
}

impl Contents {
    fn new(position: Position, from: Option<(NodeId, Turn)>, plies: u32) -> Contents {
        Contents {
            position,
            from,
            plies,
            children: Vec::new(),
            comment: String::new(),
            preface: String::new(),
            glyphs: Vec::new(),
            is_deleted: false,
        }
    }
}

impl Record {
    /// A record with no turns yet.
    pub fn new(start: Position) -> Record {
        let nodes = vec![Contents::new(start, None, 0)];
        Record { nodes, first_number: 1, tags: Vec::new(), last: None }
    }

    /// The position that it starts from.
    pub fn start(&self) -> Position {
        self.nodes[0].position
    }

    pub(super) fn contents(&self, id: NodeId) -> Result<&Contents, EditError> {
        self.nodes.get(id.0).filter(|node| !node.is_deleted).ok_or(EditError::NoSuchNode)
    }

    /// The position after `turn`, which becomes the last variation at `parent` if it is new.
    ///
    /// # Errors
    ///
    /// There is no such position, or the turn is illegal there.
    pub fn add(&mut self, parent: NodeId, turn: Turn) -> Result<NodeId, EditError> {
        let turn = self.contents(parent)?.position.legal(turn)?;
        Ok(self.add_legal(parent, turn))
    }

    pub(super) fn add_legal(&mut self, parent: NodeId, turn: Turn) -> NodeId {
        let from = Some((parent, turn));
        let before = &self.nodes[parent.0];
        if let Some(&known) = before.children.iter().find(|id| self.nodes[id.0].from == from) {
            return known;
        }
        let id = NodeId(self.nodes.len());
        self.nodes.push(Contents::new(before.position.after(turn), from, before.plies + 1));
        self.nodes[parent.0].children.push(id);
        id
    }

    /// Makes the line through `id` the main line.
    ///
    /// # Errors
    ///
    /// There is no such position.
    pub fn promote(&mut self, mut id: NodeId) -> Result<(), EditError> {
        let node = self.node(id).ok_or(EditError::NoSuchNode)?;
        if node.variation_start().is_none() {
            return Ok(());
        }
        self.last = None;
        while let Some((parent, _)) = self.nodes[id.0].from {
            let children = &mut self.nodes[parent.0].children;
            children.retain(|&child| child != id);
            children.insert(0, id);
            id = parent;
        }
        Ok(())
    }

    /// Makes the main line lead to `id` and end there, as a game does. Every turn after it, now or
    /// later, is in a variation, which PGN begins by repeating the last turn. Where there is no
    /// turn to repeat, the text cannot show this.
    ///
    /// ```
    /// use morris::{Position, record};
    ///
    /// let mut game = record::read_moves(Position::start("six".parse()?), "a5 c5").into_record()?;
    /// let last = game.end().id();
    /// game.end_main_line(last)?;
    /// game.add(last, game.end().position().parse_turn("e5")?)?;
    /// assert!(game.to_string().ends_with("1. a5 c5 (1... c5 2. e5) *\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// There is no such position.
    pub fn end_main_line(&mut self, id: NodeId) -> Result<(), EditError> {
        self.promote(id)?;
        self.last = Some(id);
        Ok(())
    }

    /// Lets the main line run on past where it was [ended](Record::end_main_line).
    pub fn reopen_main_line(&mut self) {
        self.last = None;
    }

    /// Ends the main line of a text at `id`, if there are turns beyond it.
    pub(super) fn end_as_read(&mut self, id: NodeId) {
        if self.end_main_line(id).is_ok() && self.nodes[id.0].children.is_empty() {
            self.reopen_main_line();
        }
    }

    /// Ends a game from the page where its `PlyCount` does: it may have more turns than were played.
    pub(super) fn end_at_ply_count(&mut self) {
        if self.tag("Level").is_none() {
            return;
        }
        let Some(Ok(plies)) = self.tag("PlyCount").map(str::parse) else { return };
        let Some(last) = self.root().onwards().nth(plies) else { return };
        self.end_as_read(last.id());
    }

    /// Cuts off the turn that leads to `id`, and all that follows it. The start has no such turn,
    /// and loses only what follows.
    ///
    /// # Errors
    ///
    /// There is no such position.
    pub fn delete(&mut self, id: NodeId) -> Result<(), EditError> {
        let mut doomed = match self.contents(id)?.from {
            Some((parent, _)) => {
                self.nodes[parent.0].children.retain(|&child| child != id);
                vec![id]
            }
            None => std::mem::take(&mut self.nodes[id.0].children),
        };
        while let Some(NodeId(place)) = doomed.pop() {
            self.nodes[place].is_deleted = true;
            doomed.append(&mut self.nodes[place].children);
        }
        if let Some(last) = self.last
            && self.nodes[last.0].is_deleted
        {
            self.last = None;
        }
        Ok(())
    }

    /// Sets the comment that follows the turn to `id`, or that opens the record.
    ///
    /// # Errors
    ///
    /// There is no such position.
    pub fn set_comment(&mut self, id: NodeId, comment: &str) -> Result<(), EditError> {
        self.contents(id)?;
        self.nodes[id.0].comment = comment.replace("\r\n", "\n").replace('\r', "\n");
        Ok(())
    }

    /// Puts `?` first among the marks of the turn to `id`, or `??` if it `is_grave`. A turn takes
    /// only one of the six signs, so one that has its author's keeps that.
    pub(crate) fn mark_as_mistake(&mut self, id: NodeId, is_grave: bool) {
        const MISTAKE: u8 = 2;
        const BLUNDER: u8 = 4;
        let glyphs = &mut self.nodes[id.0].glyphs;
        if !glyphs.iter().any(|&glyph| (1..=GLYPHS.len()).contains(&glyph.into())) {
            glyphs.insert(0, if is_grave { BLUNDER } else { MISTAKE });
        }
    }

    /// The same record under other rules for the same board, and how many turns it has lost: those
    /// that are illegal there, and all after them.
    ///
    /// # Errors
    ///
    /// Not even the start is valid under `rules`.
    pub fn with_rules(&self, rules: Rules) -> Result<(Record, usize), PositionError> {
        let start = Position::parse(rules, &self.start().to_string())?;
        let mut record = Record::new(start);
        record.first_number = self.first_number;
        record.tags.clone_from(&self.tags);
        let mut open = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((old, new)) = open.pop() {
            let source = &self.nodes[old.0];
            let copy = &mut record.nodes[new.0];
            copy.comment = source.comment.clone();
            copy.preface = source.preface.clone();
            copy.glyphs.clone_from(&source.glyphs);
            if self.last == Some(old) {
                record.last = Some(new);
            }
            for &child in &source.children {
                if let Some((_, turn)) = self.nodes[child.0].from
                    && let Ok(added) = record.add(new, turn)
                {
                    open.push((child, added));
                }
            }
        }
        let lost = self.nodes.iter().filter(|node| !node.is_deleted).count() - record.nodes.len();
        Ok((record, lost))
    }

    /// Each tag's name and value, but for those that give the game and its start.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of the tag of this name, in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|(tag, _)| tag.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// Sets a tag, or removes it.
    ///
    /// # Errors
    ///
    /// The name is not a word or is one of the start's tags, or the value has a line break.
    pub fn set_tag(&mut self, name: &str, value: Option<&str>) -> Result<(), EditError> {
        let is_word =
            !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let is_reserved = START_TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name));
        if !is_word || is_reserved || value.is_some_and(|value| value.contains(is_break)) {
            return Err(EditError::BadTag(excerpt(name)));
        }
        self.put_tag(name, value);
        Ok(())
    }

    pub(super) fn put_tag(&mut self, name: &str, value: Option<&str>) {
        let place = self.tags.iter().position(|(tag, _)| tag.eq_ignore_ascii_case(name));
        match (place, value) {
            (Some(place), Some(value)) => self.tags[place].1 = value.into(),
            (None, Some(value)) => self.tags.push((name.into(), value.into())),
            (_, None) => self.tags.retain(|(tag, _)| !tag.eq_ignore_ascii_case(name)),
        }
    }

    /// What the `Result` tag says, unless the game goes on.
    pub fn score(&self) -> Option<Score> {
        self.tag("Result")?.parse().ok()
    }

    /// Sets the `Result` tag, or removes it.
    pub fn set_score(&mut self, score: Option<Score>) {
        if score != self.score() {
            self.put_tag("Result", score.map(|score| score.to_string()).as_deref());
        }
    }
}
