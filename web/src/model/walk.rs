//! A line that is shown on the board without being played.

use morris::{Position, Turn};

use super::scene::Shown;

#[derive(Clone, Debug, PartialEq)]
pub struct Walk {
    pub start: Position,
    pub turns: Vec<Turn>,
}

impl Walk {
    /// The board after so many `plies` of it.
    pub fn shown(&self, plies: usize) -> Shown {
        let turns = &self.turns[..plies.min(self.turns.len())];
        let position = turns.iter().fold(self.start, |at, &turn| at.play(turn).unwrap_or(at));
        Shown::still(position, turns.last().copied())
    }

    /// Where a step of so many plies leads `from` one of its plies.
    pub fn step(&self, from: usize, plies: isize) -> usize {
        from.saturating_add_signed(plies).min(self.turns.len())
    }
}
