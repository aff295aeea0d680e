//! Games with their variations and comments. `docs/records.md` lists the formats.

pub(crate) mod read;
mod score;
mod write;

use std::fmt;

use crate::game::position::Position;
use crate::game::side::Side;
use crate::game::turn::Turn;

pub use self::score::{Score, ScoreError};
pub use self::write::Step;

/// The annotations that PGN numbers from 1.
const GLYPHS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// A position in a [`Record`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(usize);

impl NodeId {
    /// The position that a record starts from.
    pub const ROOT: NodeId = NodeId(0);
}

/// The number that goes before a turn: `4.` for White's, and `4…` for Black's.
/// `{:#}` writes `4...`, as records do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNumber {
    pub number: u32,
    pub side: Side,
}

impl fmt::Display for MoveNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dots = match self.side {
            Side::White => ".",
            Side::Black if f.alternate() => "...",
            Side::Black => "…",
        };
        write!(f, "{}{dots}", self.number)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub position: Position,
    /// The position before, and the turn from there.
    pub from: Option<(NodeId, Turn)>,
    /// The main continuation first.
    pub children: Vec<NodeId>,
    pub comment: String,
    /// A comment that opens a variation, before its first turn.
    pub preface: String,
    /// Annotations by their PGN numbers: 1 is `!`, 2 is `?`, and so on.
    pub glyphs: Vec<u8>,
    plies: u32,
}

/// A tree of turns. It lives in one list, so that nothing recurses, however long the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    nodes: Vec<Node>,
    first_number: u32,
    /// All tags but those that name the game and its start.
    pub tags: Vec<(String, String)>,
}

impl std::ops::Index<NodeId> for Record {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }
}

impl Record {
    pub fn new(start: Position) -> Record {
        Record { nodes: vec![Node::new(start, None, 0)], first_number: 1, tags: Vec::new() }
    }

    pub fn start(&self) -> Position {
        self[NodeId::ROOT].position
    }

    /// The position after a legal `turn`, which becomes the last variation if it is new.
    pub fn add(&mut self, parent: NodeId, turn: Turn) -> NodeId {
        let from = Some((parent, turn));
        if let Some(&known) = self[parent].children.iter().find(|&&id| self[id].from == from) {
            return known;
        }
        let (id, before) = (NodeId(self.nodes.len()), &self[parent]);
        self.nodes.push(Node::new(before.position.after(turn), from, before.plies + 1));
        self.nodes[parent.0].children.push(id);
        id
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self[id].from.map(|(parent, _)| parent)
    }

    /// The number of the turn that is to be played at `id`.
    pub fn number_at(&self, id: NodeId) -> MoveNumber {
        let plies = self[id].plies + u32::from(self.start().mover() == Side::Black);
        MoveNumber { number: self.first_number + plies / 2, side: self[id].position.mover() }
    }

    /// The positions from the start to `id`, both included.
    pub fn path_to(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> =
            std::iter::successors(Some(id), |&id| self.parent(id)).collect();
        path.reverse();
        path
    }

    /// The path to `id`, and on along the main continuations to the end.
    pub fn line_through(&self, id: NodeId) -> Vec<NodeId> {
        let mut line = self.path_to(id);
        let next = |id: &NodeId| self[*id].children.first().copied();
        line.extend(std::iter::successors(next(&id), next));
        line
    }

    /// The turns that lead to the positions of `line`.
    pub fn turns(&self, line: &[NodeId]) -> Vec<Turn> {
        line.iter().filter_map(|&id| Some(self[id].from?.1)).collect()
    }

    /// Where the variation that holds `id` leaves its parent line, unless it is the main line.
    pub fn variation_start(&self, id: NodeId) -> Option<NodeId> {
        let branches = |&id: &NodeId| self.parent(id).is_some_and(|up| self[up].children[0] != id);
        std::iter::successors(Some(id), |&id| self.parent(id)).find(branches)
    }

    /// Makes the line through `id` the main line.
    pub fn promote(&mut self, id: NodeId) {
        for pair in self.path_to(id).windows(2) {
            let children = &mut self.nodes[pair[0].0].children;
            let place = children.iter().position(|&child| child == pair[1]).unwrap_or(0);
            children[..=place].rotate_right(1);
        }
    }

    /// Cuts off `id` and all that follows it, and returns the position before.
    pub fn delete(&mut self, id: NodeId) -> NodeId {
        let parent = self.parent(id).unwrap_or(NodeId::ROOT);
        self.nodes[parent.0].children.retain(|&child| child != id);
        parent
    }

    pub fn set_comment(&mut self, id: NodeId, comment: &str) {
        self.nodes[id.0].comment = comment.into();
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }

    /// What the `Result` tag says, unless the game goes on.
    pub fn score(&self) -> Option<Score> {
        self.tag("Result")?.parse().ok()
    }

    /// Sets a tag, or removes it.
    pub fn set_tag(&mut self, name: &str, value: Option<&str>) {
        let place = self.tags.iter().position(|(tag, _)| tag.eq_ignore_ascii_case(name));
        match (place, value) {
            (Some(place), Some(value)) => self.tags[place].1 = value.into(),
            (Some(place), None) => drop(self.tags.remove(place)),
            (None, Some(value)) => self.tags.push((name.into(), value.into())),
            (None, None) => {}
        }
    }

    /// A line that tells this game from others in a list.
    pub fn title(&self) -> String {
        let told = |name| self.tag(name).filter(|value| !matches!(*value, "" | "?" | "*"));
        let [white, black] = ["White", "Black"].map(told);
        let players = white.or(black).map(|_| [white, black].map(|p| p.unwrap_or("?")).join(" – "));
        let moves = match self.line_through(NodeId::ROOT).len() - 1 {
            0 => self.start().to_string(),
            1 => "1 turn".into(),
            turns => format!("{turns} turns"),
        };
        let game = self.start().rules().to_string();
        let parts = [players.as_deref(), told("Event"), told("Result"), Some(&game), Some(&moves)];
        parts.into_iter().flatten().map(crate::text::excerpt).collect::<Vec<_>>().join(" · ")
    }
}

impl Node {
    fn new(position: Position, from: Option<(NodeId, Turn)>, plies: u32) -> Node {
        let (comment, preface) = (String::new(), String::new());
        Node { position, from, children: Vec::new(), comment, preface, glyphs: Vec::new(), plies }
    }

    /// The annotations as they follow a turn: `!?`, or ` $14`.
    pub fn annotations(&self) -> String {
        let text = |(nth, &glyph): (usize, &u8)| match usize::from(glyph).checked_sub(1) {
            Some(sign @ ..6) if nth == 0 => GLYPHS[sign].into(),
            _ => format!(" ${glyph}"),
        };
        self.glyphs.iter().enumerate().map(text).collect()
    }
}
