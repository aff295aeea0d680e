//! Where the person is in a record. Moving it changes nothing.

use std::hash::{DefaultHasher, Hash, Hasher};

use morris::record::{Node, NodeId, Record};
use serde::{Deserialize, Serialize};

/// Names a position by the turns that lead to it. Unlike an id, it outlasts a reload.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark(u64);

impl Mark {
    fn then(self, node: Node) -> Mark {
        let Some(turn) = node.turn() else { return self };
        let mut hasher = DefaultHasher::new();
        (self.0, turn).hash(&mut hasher);
        Mark(hasher.finish())
    }

    pub fn find(self, record: &Record) -> Option<Node<'_>> {
        let mut open = vec![(record.root(), Mark::default())];
        while let Some((node, mark)) = open.pop() {
            if mark == self {
                return Some(node);
            }
            open.extend(node.children().map(|child| (child, mark.then(child))));
        }
        None
    }
}

/// The line that the step buttons move along, and a place on it. The line is kept, so that a step
/// costs the same however long it is, and so that a step back can be undone.
#[derive(Clone, Debug, PartialEq)]
pub struct Cursor {
    line: Vec<(NodeId, Mark)>,
    at: usize,
}

impl Cursor {
    /// On the line to `end`, after so many `plies`.
    pub fn new(end: Node, plies: usize) -> Cursor {
        let mut line = Vec::new();
        let mut mark = Mark::default();
        for node in end.path() {
            mark = mark.then(node);
            line.push((node.id(), mark));
        }
        Cursor { line, at: plies.min(end.plies()) }
    }

    /// At `node`, on the line that goes on from it.
    pub fn at(node: Node) -> Cursor {
        Cursor::new(node.end(), node.plies())
    }

    pub fn id(&self) -> NodeId {
        self.line[self.at].0
    }

    /// The end of the line.
    pub fn tip(&self) -> NodeId {
        self.line[self.line.len() - 1].0
    }

    /// The marks of the place, and of the line's end.
    pub fn marks(&self) -> (Mark, Mark) {
        (self.line[self.at].1, self.line[self.line.len() - 1].1)
    }

    pub fn plies(&self) -> usize {
        self.at
    }

    pub fn line(&self) -> impl DoubleEndedIterator<Item = NodeId> + ExactSizeIterator {
        self.line.iter().map(|(id, _)| *id)
    }

    pub fn passes(&self, node: Node) -> bool {
        self.line.get(node.plies()).is_some_and(|(id, _)| *id == node.id())
    }

    pub fn can_step(&self, plies: isize) -> bool {
        if plies < 0 { self.at > 0 } else { self.at + 1 < self.line.len() }
    }

    /// Moves along the line, no further than its ends.
    pub fn step(&mut self, plies: isize) {
        self.at = self.at.saturating_add_signed(plies).min(self.line.len() - 1);
    }

    pub fn go(&mut self, node: Node) {
        if self.passes(node) {
            self.at = node.plies();
        } else {
            *self = Cursor::at(node);
        }
    }
}
