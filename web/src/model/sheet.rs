//! A record as the score sheet lays it out. Only a window of it is ever drawn.

use std::collections::HashMap;
use std::ops::Range;

use morris::record::{MoveNumber, NodeId, Played, Record, Step};
use morris::words::Message;
use morris::{Side, Turn, message};

/// A window is three pages of so many items: the current one's, and one on each side.
const PAGE: usize = 50;

/// What stands beside a turn.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// With what should have been played.
    Mistake(Option<Message>),
    /// The tables cannot judge it.
    Unknown,
    /// Nor can they here, but to a search this turn looks better.
    Estimate(Turn),
}

impl Remark {
    /// Its `data-judged`.
    pub fn id(&self) -> &'static str {
        match self {
            Remark::Mistake(_) => "mistake",
            Remark::Unknown => "unknown",
            Remark::Estimate(_) => "estimate",
        }
    }

    pub fn words(&self) -> Option<Message> {
        match self {
            Remark::Mistake(advice) => Some(message!("remark-mistake", ..advice.as_ref()?)),
            Remark::Unknown => None,
            Remark::Estimate(better) => Some(message!("remark-estimate", better = *better)),
        }
    }
}

pub type Remarks = HashMap<NodeId, Remark>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Turn { id: NodeId, number: Option<MoveNumber>, is_variation: bool },
    Bracket(char),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    pub items: Vec<Item>,
    places: HashMap<NodeId, usize>,
}

impl Sheet {
    /// Lays out `record`, with all its variations.
    pub fn new(record: &Record) -> Sheet {
        let mut sheet = Sheet::default();
        let mut depth = 0;
        for step in record.steps() {
            match step {
                Step::Open => {
                    depth += 1;
                    sheet.items.push(Item::Bracket('('));
                }
                Step::Close => {
                    depth -= 1;
                    sheet.items.push(Item::Bracket(')'));
                }
                // PGN repeats the last turn to go on from it, but each turn has one place here.
                Step::Turn(node, _) if sheet.places.contains_key(&node.id()) => {}
                Step::Turn(node, number) => {
                    let opens = sheet.items.last() == Some(&Item::Bracket('('));
                    let number = if opens { node.played().map(Played::number) } else { number };
                    sheet.push(node.id(), number, depth > 0);
                }
            }
        }
        sheet
    }

    /// Lays out what was played, and no more.
    pub fn of_game(record: &Record) -> Sheet {
        let mut sheet = Sheet::default();
        for played in record.main_line() {
            let has_number = played.number().side() == Side::White || sheet.items.is_empty();
            let number = if has_number { Some(played.number()) } else { None };
            sheet.push(played.node(), number, false);
        }
        sheet
    }

    fn push(&mut self, id: NodeId, number: Option<MoveNumber>, is_variation: bool) {
        self.places.insert(id, self.items.len());
        self.items.push(Item::Turn { id, number, is_variation });
    }

    /// The items to draw while the person is at `id`.
    pub fn window(&self, id: NodeId) -> Range<usize> {
        let page = self.places.get(&id).map_or(0, |place| place / PAGE);
        let start = (page.saturating_sub(1) * PAGE)
            .min(self.items.len().saturating_sub(2 * PAGE) / PAGE * PAGE);
        start..self.items.len().min(start + 3 * PAGE)
    }

    /// The nearest turns before and after a window.
    pub fn beyond(&self, window: &Range<usize>) -> [Option<NodeId>; 2] {
        let turn = |item: &Item| if let Item::Turn { id, .. } = *item { Some(id) } else { None };
        let before = self.items.get(..window.start);
        let after = self.items.get(window.end..);
        [
            before.and_then(|items| items.iter().rev().find_map(turn)),
            after.and_then(|items| items.iter().find_map(turn)),
        ]
    }
}
