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

/// A move's number, where it stands in the main line.
struct Placed {
    value: u32,
    is_blacks: bool,
    turns_before: u32,
}

/// What the main line shows of how it is numbered.
struct MainLine<'a> {
    words: &'a [Word<'a>],
    numbers: Vec<Placed>,
    turns: u32,
    /// Whether some turn has no number of its own.
    has_bare_turn: bool,
}

impl<'a> MainLine<'a> {
    fn of(words: &'a [Word<'a>]) -> MainLine<'a> {
        let mut numbers: Vec<Placed> = Vec::new();
        let mut depth = 0;
        let mut turns = 0;
        let mut has_bare_turn = false;
        for word in words {
            match word.kind {
                Kind::Open => depth += 1,
                Kind::Close => depth -= 1,
                Kind::Number { value, is_blacks } if depth == 0 => {
                    numbers.push(Placed { value, is_blacks, turns_before: turns });
                }
                _ if depth == 0 && word.is_turn() => {
                    has_bare_turn |= numbers.last().is_none_or(|last| last.turns_before != turns);
                    turns += 1;
                }
                _ => {}
            }
        }
        MainLine { words, numbers, turns, has_bare_turn }
    }

    fn style(&self) -> Style {
        let marks_black = self.numbers.iter().any(|number| number.is_blacks);
        if self.has_bare_turn || self.turns < 2 || marks_black {
            Style::Pairs
        } else if !self.numbers_mostly_rise() {
            Style::Turns
        } else if self.words.iter().any(|word| word.kind == Kind::Prose) {
            // Skipped words may hide the very turns that tell one style from the other.
            Style::Pairs
        } else {
            Style::Actions
        }
    }

    /// Whether the numbers are nearer to rising each time than to coming twice each.
    fn numbers_mostly_rise(&self) -> bool {
        let [first, .., last] = &self.numbers[..] else { return false };
        let span = (last.value + 1).saturating_sub(first.value) as usize;
        4 * span > 3 * self.numbers.len()
    }

    /// Whether the first two turns share a number, whoever plays them.
    fn opens_with_pair(&self, style: Style) -> bool {
        let Some(first) = self.numbers.first() else { return false };
        let second = self.numbers.get(1);
        match style {
            Style::Pairs => {
                let turns = second.map_or(self.turns, |second| second.turns_before);
                let leads = !first.is_blacks && first.turns_before == 0;
                leads && turns > 0 && turns.is_multiple_of(2)
            }
            Style::Turns => second.is_some_and(|second| second.value == first.value),
            Style::Actions => false,
        }
    }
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
        let main_line = MainLine::of(words);
        let style = main_line.style();
        let is_second_of_pair = starter == Side::Black && !main_line.opens_with_pair(style);
        let offset = if is_second_of_pair { 1 } else { 0 };
        let first = match main_line.numbers.first() {
            None => 1,
            Some(number) if number.turns_before == 0 => number.value,
            Some(number) => {
                let pairs_before = (number.turns_before + offset) / 2;
                number.value.saturating_sub(pairs_before).max(1)
            }
        };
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

    /// How many plies come before the turn that has this number, unless it lies before the start.
    fn plies_before(&self, value: u32, is_blacks: bool) -> Option<u32> {
        let pairs = value.checked_sub(self.first)?;
        let plies = if is_blacks { 2 * pairs + 1 } else { 2 * pairs };
        plies.checked_sub(self.offset)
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
        let plies = if is_removal { plies.saturating_sub(1) } else { plies };
        let due = self.label(plies);
        let may_be_either = self.style == Style::Turns || plies == 0 || is_removal;
        if value == due.number && !is_blacks && may_be_either {
            return Ok(());
        }
        match self.plies_before(value, is_blacks) {
            Some(named) if named == plies => Ok(()),
            Some(named) if named > plies => Err(Fault::MissingTurn(due)),
            Some(named) => Err(Fault::RepeatedTurn(self.label(named))),
            None => Err(Fault::WrongNumber { found: value, due: due.number }),
        }
    }
}
