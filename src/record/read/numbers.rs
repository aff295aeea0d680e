//! Move numbers, as a check that a paste has lost nothing and repeats nothing.

use super::error::Fault;
use super::words::{Kind, Word};
use crate::game::side::Side;
use crate::record::number::MoveNumber;

/// Each record keeps to one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    /// `1. d2 d6 2. f4`, where any number may be left out.
    Pairs,
    /// `1. d2 1. d6 2. f4`
    Turns,
    /// `1. d2 2. d6 3. f4`, where a removal may have a number too.
    Actions,
}

pub struct Numbering {
    style: Style,
    /// The number of the first turn.
    first: u32,
    starter: Side,
    /// Whether the first turn is the second of its pair.
    offset: u32,
    /// In the style of actions, the latest number.
    latest: Option<u32>,
}

impl Numbering {
    /// Finds the style of the main line of `words`, where `starter` moves first.
    pub fn of(words: &[Word], starter: Side) -> Numbering {
        // Each number, whether it is Black's, and how many turns come before it.
        let mut numbers: Vec<(u32, bool, u32)> = Vec::new();
        let mut depth = 0;
        let mut turns = 0;
        let mut has_bare_turn = false;
        for word in words {
            match word.kind {
                Kind::Open => depth += 1,
                Kind::Close => depth -= 1,
                Kind::Number { value, is_blacks } if depth == 0 => {
                    numbers.push((value, is_blacks, turns))
                }
                _ if depth == 0 && word.is_turn() => {
                    has_bare_turn |= numbers.last().is_none_or(|number| number.2 != turns);
                    turns += 1;
                }
                _ => {}
            }
        }
        let (given, is_blacks, before) = numbers.first().copied().unwrap_or((1, true, 0));
        let span = numbers.last().map_or(0, |last| (last.0 + 1).saturating_sub(given)) as usize;
        let counts_actions = 4 * span > 3 * numbers.len();
        // Skipped words may hide the very turns that tell one style from the other.
        let has_gaps =
            has_bare_turn || counts_actions && words.iter().any(|word| word.kind == Kind::Prose);
        let style = if has_gaps || turns < 2 || numbers.iter().any(|number| number.1) {
            Style::Pairs
        } else if counts_actions {
            Style::Actions
        } else {
            Style::Turns
        };
        let first_pair = numbers.get(1).map_or(turns, |second| second.2);
        let leads_pairs = !is_blacks
            && before == 0
            && style == Style::Pairs
            && first_pair.is_multiple_of(2)
            && first_pair > 0
            || style == Style::Turns && numbers[1].0 == given;
        let offset = u32::from(starter == Side::Black && !leads_pairs);
        let first =
            if before == 0 { given } else { given.saturating_sub((before + offset) / 2).max(1) };
        Numbering { style, first, starter, offset, latest: None }
    }

    /// The number that the text gives its first turn.
    pub fn first(&self) -> u32 {
        self.first
    }

    pub fn counts_actions(&self) -> bool {
        self.style == Style::Actions
    }

    /// Whether Black's turn comes first under each number.
    pub fn is_led_by_black(&self) -> bool {
        self.starter == Side::Black && self.offset == 0
    }

    /// What the text calls the turn after so many `plies`.
    pub fn label(&self, plies: u32) -> MoveNumber {
        let number = self.latest.unwrap_or(self.first + (plies + self.offset) / 2);
        MoveNumber {
            number,
            side: if plies.is_multiple_of(2) { self.starter } else { !self.starter },
        }
    }

    /// Checks a number that comes after so many `plies`, perhaps before the last one's removal.
    pub fn check(
        &mut self,
        value: u32,
        is_blacks: bool,
        plies: u32,
        is_removal: bool,
    ) -> Result<(), Fault> {
        if self.counts_actions() {
            let due = self.latest.map_or(self.first, |latest| latest + 1);
            if value != due {
                return Err(Fault::WrongNumber { found: value, due });
            }
            self.latest = Some(value);
            return Ok(());
        }
        let plies = plies.saturating_sub(u32::from(is_removal));
        let due = self.label(plies);
        let may_be_either = self.style == Style::Turns || plies == 0 || is_removal;
        if value == due.number && !is_blacks && may_be_either {
            return Ok(());
        }
        let pair = value.checked_sub(self.first);
        let named =
            pair.and_then(|pair| (2 * pair + u32::from(is_blacks)).checked_sub(self.offset));
        match named {
            Some(named) if named == plies => Ok(()),
            Some(named) if named > plies => Err(Fault::MissingTurn(due)),
            Some(named) => Err(Fault::RepeatedTurn(self.label(named))),
            None => Err(Fault::WrongNumber { found: value, due: due.number }),
        }
    }
}
