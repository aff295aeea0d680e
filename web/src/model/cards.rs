//! The moves of one side in a tree, each to be asked for again after a longer time.

use std::collections::HashSet;

use morris::record::{Node, NodeId, Record};
use morris::{Position, Side, Turn};
use serde::{Deserialize, Serialize};

use super::saved::Saved;

const DAY: u64 = 24 * 60 * 60 * 1000;
/// After how many days a move comes back, once it has been found once, twice in a row, and so on.
const DAYS: [u64; 6] = [1, 3, 7, 16, 35, 90];

/// A position of the tree in which the side is to move, and its move there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Card {
    pub node: NodeId,
    pub position: Position,
    pub turn: Turn,
}

/// How well a card is known.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Standing {
    /// How often in a row it has been found when it was due.
    streak: usize,
    /// In milliseconds since 1970.
    pub due: u64,
}

/// The cards of `side`, line by line. Its own moves that are marked as mistakes are left out, with
/// all that follows them.
pub fn of(record: &Record, side: Side) -> Vec<Card> {
    let mut cards = Vec::new();
    let mut seen = HashSet::new();
    let mut open = vec![record.root()];
    while let Some(node) = open.pop() {
        let position = node.position();
        if position.mover() != side {
            open.extend(node.children().rev());
            continue;
        }
        open.extend(choices(node).rev());
        if let Some(turn) = choices(node).find_map(Node::turn)
            && seen.insert(position)
        {
            cards.push(Card { node: node.id(), position, turn });
        }
    }
    cards
}

/// The moves that the tree recommends at `node`.
pub fn choices(node: Node<'_>) -> impl DoubleEndedIterator<Item = Node<'_>> {
    node.children().filter(|child| !child.annotations().starts_with('?'))
}

/// In how many days the first of `cards` is due.
pub fn days_to_next(cards: &[Card], saved: &Saved) -> Option<u64> {
    let due = cards.iter().filter_map(|card| card.standing(saved)).map(|known| known.due).min()?;
    Some(due.saturating_sub(saved.now()).div_ceil(DAY))
}

impl Card {
    /// Trees that share a move share its card.
    pub fn key(&self) -> String {
        format!("card.{} {} {}", self.position.rules(), self.position, self.turn)
    }

    /// `None` for one that has never been shown.
    pub fn standing(&self, saved: &Saved) -> Option<Standing> {
        serde_json::from_str(&saved.get(&self.key())?).ok()
    }

    pub fn is_due(&self, saved: &Saved) -> bool {
        self.standing(saved).is_none_or(|known| known.due <= saved.now())
    }

    /// How it stands once it has been asked. Finding it early earns nothing.
    pub fn after_asking(&self, was_found: bool, saved: &Saved) -> Standing {
        match self.standing(saved) {
            Some(known) if was_found && !self.is_due(saved) => known,
            Some(Standing { streak, .. }) if was_found => {
                let days = DAYS[streak.min(DAYS.len() - 1)];
                Standing { streak: streak.saturating_add(1), due: saved.now() + days * DAY }
            }
            _ => Standing { streak: 0, due: saved.now() },
        }
    }
}
