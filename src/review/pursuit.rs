//! Follows a won position, a turn at a time, until an idea shows.

use super::refutation::Refutation;
use crate::game::{Position, Turn, Value};
use crate::play::pick_by_search;
use crate::table::{TableError, Tablebase};

/// Where the tables have no distances, a line is given up after so many plies.
const LONGEST_GUESS: usize = 80;

#[derive(Clone, Debug)]
pub(super) struct Pursuit {
    /// The start, and the position after each turn.
    passed: Vec<Position>,
    turns: Vec<Turn>,
    found: Option<Refutation>,
    has_given_up: bool,
}

impl Pursuit {
    /// The side to move at `start` must be winning.
    pub fn new(start: Position) -> Pursuit {
        Pursuit { passed: vec![start], turns: Vec::new(), found: None, has_given_up: false }
    }

    pub fn is_done(&self) -> bool {
        self.found.is_some() || self.has_given_up
    }

    pub fn refutation(&self) -> Option<Refutation> {
        self.found.clone()
    }

    /// Goes on by at least one turn, and then until `stop` says so. An error loses nothing.
    pub fn go_on(
        &mut self,
        table: &Tablebase,
        mut stop: impl FnMut() -> bool,
    ) -> Result<(), TableError> {
        while !self.is_done() {
            match self.next_turn(table)? {
                Some(turn) => self.play(turn),
                None => self.has_given_up = true,
            }
            if stop() {
                break;
            }
        }
        Ok(())
    }

    /// `turn` must keep the result.
    pub fn play(&mut self, turn: Turn) {
        self.passed.push(self.position().after(turn));
        self.turns.push(turn);
        self.found = Refutation::of_line(self.passed[0], self.turns.clone());
    }

    fn position(&self) -> Position {
        self.passed[self.turns.len()]
    }

    /// The best turn. Where the tables have only results, it is one that keeps the result and
    /// leads somewhere new, as a short search chooses.
    fn next_turn(&self, table: &Tablebase) -> Result<Option<Turn>, TableError> {
        let position = self.position();
        let is_new = |turn: &Turn| !self.passed.contains(&position.after(*turn));
        if let Some(step) = table.best_step(&position)? {
            // Only a false table leads round in a circle.
            return Ok(Some(step.turn).filter(is_new));
        }
        let analysis = table.analyse_without_traps(&position)?;
        if analysis.best().is_none() || self.turns.len() >= LONGEST_GUESS {
            return Ok(None);
        }
        let keeping = analysis.turns_with(analysis.value().map(Value::outcome));
        let mut turns: Vec<Turn> = keeping.map(|ranked| ranked.turn).collect();
        if turns.iter().any(is_new) {
            turns.retain(is_new);
        }
        Ok(pick_by_search(table, &position, &turns))
    }
}
