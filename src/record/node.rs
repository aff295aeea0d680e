//! Walks a record.

use std::iter::successors;

use super::number::MoveNumber;
use super::tree::{Contents, GLYPHS, NodeId, Record};
use crate::game::position::Position;
use crate::game::side::Side;
use crate::game::turn::Turn;
use crate::message;
use crate::table::Slice;
use crate::text::excerpt;
use crate::words::Message;

/// A position of a [`Record`], with the turn that led to it and the turns that follow.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    record: &'a Record,
    id: NodeId,
}

/// A turn of a record, with where and when it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    position: Position,
    number: MoveNumber,
    turn: Turn,
    node: NodeId,
}

impl Record {
    /// The start.
    pub fn root(&self) -> Node<'_> {
        Node { record: self, id: NodeId::ROOT }
    }

    /// The position of this id, unless it has been deleted.
    pub fn node(&self, id: NodeId) -> Option<Node<'_>> {
        self.contents(id).ok()?;
        Some(Node { record: self, id })
    }

    /// The last position of the main line.
    pub fn end(&self) -> Node<'_> {
        self.root().end()
    }

    /// Where the game itself stopped, which is where its main line does.
    pub fn reached(&self) -> Node<'_> {
        self.end()
    }

    /// The turns of the main line.
    pub fn main_line(&self) -> impl Iterator<Item = Played> {
        self.root().onwards().filter_map(Node::played)
    }

    /// Who played and how it ended, as far as the tags say: "Ann – Bob, 0-1 (resignation)".
    pub fn heading(&self) -> Option<String> {
        let mut parts = Vec::from_iter(self.names());
        if let Some(score) = self.score() {
            parts.push(match self.told("Termination") {
                Some(reason) => format!("{score} ({})", excerpt(reason)),
                None => score.to_string(),
            });
        }
        if parts.is_empty() { None } else { Some(parts.join(", ")) }
    }

    fn told(&self, tag: &str) -> Option<&str> {
        self.tag(tag).filter(|value| !matches!(*value, "" | "?" | "*"))
    }

    fn names(&self) -> Option<String> {
        let white = self.told(Side::White.tag());
        let black = self.told(Side::Black.tag());
        if white.is_none() && black.is_none() {
            return None;
        }
        let white = excerpt(white.unwrap_or("?"));
        let black = excerpt(black.unwrap_or("?"));
        Some(format!("{white} – {black}"))
    }

    /// A line that tells this game from others in a list.
    pub fn title(&self) -> String {
        self.title_message().to_string()
    }

    /// The same, for any language.
    pub fn title_message(&self) -> Message {
        let mut parts = Vec::from_iter(self.names());
        parts.extend(self.told("Event").map(excerpt));
        parts.extend(self.told("Result").map(excerpt));
        parts.push(self.start().rules().to_string());
        let length = match self.end().plies() {
            0 => Message::verbatim(self.start()),
            count => message!("title-turns", count),
        };
        message!("title", about = parts.join(" · "), length)
    }
}

impl<'a> Node<'a> {
    fn contents(self) -> &'a Contents {
        &self.record.nodes[self.id.0]
    }

    /// Its name, which outlasts this borrow of the record.
    pub fn id(self) -> NodeId {
        self.id
    }

    /// The position itself.
    pub fn position(self) -> Position {
        self.contents().position
    }

    /// How many turns lie between the start and here.
    pub fn plies(self) -> usize {
        self.contents().plies as usize
    }

    /// The number of the turn that is to be played here.
    pub fn number(self) -> MoveNumber {
        let mut plies = self.contents().plies;
        if self.record.start().mover() == Side::Black {
            plies += 1;
        }
        MoveNumber { number: self.record.first_number + plies / 2, side: self.position().mover() }
    }

    /// The turn that led here, unless this is the start.
    pub fn turn(self) -> Option<Turn> {
        self.contents().from.map(|(_, turn)| turn)
    }

    /// The same, with its position and number.
    pub fn played(self) -> Option<Played> {
        let before = self.parent()?;
        let turn = self.turn()?;
        Some(Played { position: before.position(), number: before.number(), turn, node: self.id })
    }

    /// The comment that follows that turn.
    pub fn comment(self) -> &'a str {
        &self.contents().comment
    }

    /// A comment that comes before that turn, as at the start of a variation.
    pub fn preface(self) -> &'a str {
        &self.contents().preface
    }

    /// The marks as they follow that turn: `!?`, or ` $14`.
    pub fn annotations(self) -> String {
        let mut text = String::new();
        for &glyph in &self.contents().glyphs {
            match glyph {
                // Only the first can be a sign, or two would read as another.
                1..=6 if text.is_empty() => text.push_str(GLYPHS[usize::from(glyph - 1)]),
                _ => text.push_str(&format!(" ${glyph}")),
            }
        }
        text
    }

    /// The position before.
    pub fn parent(self) -> Option<Node<'a>> {
        self.contents().from.map(|(id, _)| Node { id, ..self })
    }

    /// The positions after each turn that was played here, the main one first.
    pub fn children(self) -> impl DoubleEndedIterator<Item = Node<'a>> + ExactSizeIterator {
        self.contents().children.iter().map(move |&id| Node { id, ..self })
    }

    /// The position after the main turn, unless the main line has been ended here.
    fn next(self) -> Option<Node<'a>> {
        if self.record.last == Some(self.id) { None } else { self.children().next() }
    }

    /// This position and each one before it, back to the start.
    pub fn backwards(self) -> impl Iterator<Item = Node<'a>> {
        successors(Some(self), |node| node.parent())
    }

    /// This position and each one after it, along the main continuations.
    pub fn onwards(self) -> impl Iterator<Item = Node<'a>> {
        successors(Some(self), |node| node.next())
    }

    /// The last of those.
    pub fn end(self) -> Node<'a> {
        self.onwards().last().unwrap_or(self)
    }

    /// The positions from the start to here, both included.
    pub fn path(self) -> Vec<Node<'a>> {
        let mut path: Vec<Node> = self.backwards().collect();
        path.reverse();
        path
    }

    /// Where else the record reaches this position, or else one that is like it by symmetry,
    /// leaving aside what follows from here. Of several, it is the one that was added first.
    pub fn transposition(self) -> Option<Node<'a>> {
        let position = self.position();
        let key = self.position().key();
        let slice = Slice::of(&self.position());
        // A position comes after its parent in the list.
        let mut follows = vec![false; self.record.nodes.len()];
        let mut alike = None;
        for (nth, other) in self.record.nodes.iter().enumerate() {
            follows[nth] = nth == self.id.0 || other.from.is_some_and(|(id, _)| follows[id.0]);
            if follows[nth] || other.is_deleted || Slice::of(&other.position) != slice {
                continue;
            } else if other.position == position {
                return Some(Node { id: NodeId(nth), ..self });
            } else if alike.is_none() && other.position.key() == key {
                alike = Some(Node { id: NodeId(nth), ..self });
            }
        }
        alike
    }

    /// Where the variation that holds this position leaves its parent line; `None` on the main line.
    pub fn variation_start(self) -> Option<Node<'a>> {
        self.backwards().find(|node| {
            node.parent().is_some_and(|parent| parent.next().map(Node::id) != Some(node.id))
        })
    }
}

impl std::fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Node").field(&self.id).field(&self.position()).finish()
    }
}

impl Played {
    /// The position that it was played in.
    pub fn position(self) -> Position {
        self.position
    }

    /// Its number.
    pub fn number(self) -> MoveNumber {
        self.number
    }

    /// The turn itself.
    pub fn turn(self) -> Turn {
        self.turn
    }

    /// The position that it led to.
    pub fn node(self) -> NodeId {
        self.node
    }
}
