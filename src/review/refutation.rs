//! How a position is won: the winner's line, as far as its idea shows on the board.

use std::fmt;

use super::idea::{Idea, Move};
use super::pursuit::Pursuit;
use crate::game::{Outcome, Position, Side, Turn, Value};
use crate::message;
use crate::table::{TableError, Tablebase};
use crate::words::{Message, Worded};

/// How the side to move wins against the best defence. It prints as what the move before did:
/// "lets White close a mill at b4".
///
/// ```
/// use morris::review::Refutation;
/// use morris::{Position, Tablebase};
///
/// let table = Tablebase::open_folder("six".parse()?, "assets")?;
/// let after = Position::parse(table.rules(), ".../..B/BW../W../W.B w 3 3")?;
/// let refutation = Refutation::of(&table, &after)?.unwrap();
/// assert_eq!(refutation.to_string(), "lets White close a mill at b4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    start: Position,
    /// The turn that was played from `start` instead, if this win was missed.
    missed_by: Option<Turn>,
    turns: Vec<Turn>,
    /// After how many of those the idea shows.
    plies: usize,
    idea: Idea,
}

impl Refutation {
    /// `None` unless the tables show how the side to move in `position` wins.
    ///
    /// # Errors
    ///
    /// The table is for another game, or a block of it cannot be read.
    pub fn of(table: &Tablebase, position: &Position) -> Result<Option<Refutation>, TableError> {
        let found = Refutation::find(table, position)?;
        found.map(|refutation| refutation.played_out(table)).transpose()
    }

    /// The win that `turn` allows or, if it only draws, the one that it misses. That one prints as
    /// "misses a mill at b4". `None` where there is neither, or the turn is not legal.
    ///
    /// # Errors
    ///
    /// As for [`Refutation::of`].
    pub fn of_turn(
        table: &Tablebase,
        position: &Position,
        turn: Turn,
    ) -> Result<Option<Refutation>, TableError> {
        let Ok(after) = position.play(turn) else { return Ok(None) };
        if table.value(&after)? != Some(Value::Draw) {
            return Refutation::of(table, &after);
        }
        Ok(Refutation::of(table, position)?.map(|win| win.missed_by(turn)))
    }

    /// Reads the tables only until the idea shows.
    pub(crate) fn find(
        table: &Tablebase,
        start: &Position,
    ) -> Result<Option<Refutation>, TableError> {
        if table.value(start)?.map(Value::outcome) != Some(Outcome::Win) {
            return Ok(None);
        }
        let mut pursuit = Pursuit::new(*start);
        pursuit.go_on(table, || false)?;
        Ok(pursuit.refutation())
    }

    /// The one with this `line`, which is legal and wins, if that ends where an idea shows.
    pub(crate) fn of_line(start: Position, line: Vec<Turn>) -> Option<Refutation> {
        let (&turn, earlier) = line.split_last()?;
        let before = earlier.iter().fold(start, |at, &turn| at.after(turn));
        if before.mover() != start.mover() {
            return None;
        }
        let idea = Move { start, nth: line.len().div_ceil(2), before, turn }.idea()?;
        Some(Refutation { start, missed_by: None, plies: line.len(), turns: line, idea })
    }

    /// The same win, as one that `turn` has missed.
    pub(crate) fn missed_by(self, turn: Turn) -> Refutation {
        Refutation { missed_by: Some(turn), ..self }
    }

    fn played_out(mut self, table: &Tablebase) -> Result<Refutation, TableError> {
        let rest = table.best_line(&self.after(self.plies))?;
        self.turns.extend(rest.into_iter().map(|(_, turn)| turn));
        Ok(self)
    }

    /// Where the line starts, with the winner to move.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The best line. From [`Refutation::of`] and [`Refutation::of_turn`] it goes on to the end of
    /// the game, as far as [`Tablebase::best_line`] does.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The first of those, up to the winner's turn at which the idea shows on the board.
    pub fn line(&self) -> &[Turn] {
        &self.turns[..self.plies]
    }

    /// What stands out in it.
    pub fn idea(&self) -> Idea {
        self.idea
    }

    /// Whether the mover could have won so, and did not.
    pub fn is_missed(&self) -> bool {
        self.missed_by.is_some()
    }

    /// The position after so many `plies`, or else after all.
    pub fn after(&self, plies: usize) -> Position {
        self.turns.iter().take(plies).fold(self.start, |at, &turn| at.after(turn))
    }

    pub(super) fn winner(&self) -> Side {
        self.start.mover()
    }
}

impl Worded for Refutation {
    fn message(&self) -> Message {
        let is_wrong_man = self.missed_by.is_some_and(|played| played.has_step_of(self.turns[0]));
        let idea = if is_wrong_man { "wrong-man" } else { self.idea.id() };
        message!(
            "refutation",
            is_missed = self.is_missed(),
            idea,
            side = self.winner(),
            point = self.idea.point(),
            moves = self.plies.div_ceil(2),
        )
    }
}

impl fmt::Display for Refutation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}
