//! The model's one window on the tables. Asking never waits: what has not come is `Waiting`.

use std::sync::Arc;

use morris::words::Message;
use morris::{Analysis, Position, Rules, TableError, Tablebase};

use super::known::Known;

/// A review spends most of its time waiting for a host. A browser opens six connections to one.
pub const GAMES_AT_ONCE: usize = 6;

pub trait Tables {
    /// Asking for a table starts to load it.
    fn table(&self, rules: Rules) -> Known<Arc<Tablebase>>;
    fn hosts(&self, rules: Rules) -> Hosts;
    /// Whether the table that has come lists every position of the game.
    fn is_complete(&self, rules: Rules) -> bool;
    /// From now on the 24-point games have the values of their puzzles too.
    fn add_puzzles(&self);
    /// Says when long work should let the page draw.
    fn a_moment(&self) -> Box<dyn FnMut() -> bool>;
}

/// How those who add to a game's shipped tables are doing.
#[derive(Clone, Debug, PartialEq)]
pub enum Hosts {
    /// What is unknown now is in no table that the page knows of.
    Answered,
    Late,
    Failed(Message),
}

impl dyn Tables + '_ {
    pub fn ask<T>(
        &self,
        rules: Rules,
        question: impl FnOnce(&Tablebase) -> Result<T, TableError>,
    ) -> Known<T> {
        self.table(rules).and_then(|table| question(&table).into())
    }

    /// `answer`, unless it `has_gaps` that a host was to fill.
    pub fn unless_owed<T>(&self, rules: Rules, answer: T, has_gaps: bool) -> Known<T> {
        match self.hosts(rules) {
            Hosts::Late if has_gaps => Known::Waiting,
            Hosts::Failed(cause) if has_gaps => Known::Failed(cause),
            _ => Known::Ready(answer),
        }
    }

    /// The same for the analysis of `position`.
    pub fn unless_cut_short(&self, position: &Position, analysis: Analysis) -> Known<Analysis> {
        let has_gaps = has_unknown_turn(&analysis);
        self.unless_owed(position.rules(), analysis, has_gaps)
    }

    /// The values of `position` and its turns, from all the tables that there should be.
    pub fn values(&self, position: &Position) -> Known<Analysis> {
        let analysis = self.ask(position.rules(), |table| table.analyse_without_traps(position));
        analysis.and_then(|analysis| self.unless_cut_short(position, analysis))
    }
}

pub fn has_unknown_turn(analysis: &Analysis) -> bool {
    analysis.turns().iter().any(|ranked| ranked.value.is_none())
}
