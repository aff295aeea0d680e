//! Best play from a won or lost position to the end of the game.

use super::analysis::{Analysis, RankedTurn};
use super::error::TableError;
use super::progress::span::Span;
use super::tablebase::Tablebase;
use crate::game::{Outcome, Position, Turn, Value};
use crate::play::pick_by_search;

/// The best turn of a position, and how long the game takes with it.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub turn: Turn,
    pub span: Span,
}

impl Tablebase {
    /// Each position from a won or lost `start` on, with its best turn: to the end of the game,
    /// or as far as the tables tell [how long](Tablebase::span) it takes. Where they tell that only
    /// roughly, each turn keeps the result, but another may be faster. A drawn position has no such
    /// line.
    ///
    /// # Errors
    ///
    /// As for [`Tablebase::analyse`].
    pub fn best_line(&self, start: &Position) -> Result<Vec<(Position, Turn)>, TableError> {
        self.best_line_within(start, usize::MAX)
    }

    /// At most the first `length` plies of that.
    pub(crate) fn best_line_within(
        &self,
        start: &Position,
        length: usize,
    ) -> Result<Vec<(Position, Turn)>, TableError> {
        let mut line = Vec::new();
        let mut position = *start;
        let mut left = u16::MAX;
        while line.len() < length
            && let Some(Step { turn, span }) = self.best_step(&position)?
        {
            // A slide must bring the end nearer, so that not even a false table leads round in a circle.
            if turn.from().is_some() && span.most() >= left {
                break;
            }
            line.push((position, turn));
            position = position.after(turn);
            left = span.most();
        }
        Ok(line)
    }

    pub(crate) fn best_step(&self, position: &Position) -> Result<Option<Step>, TableError> {
        self.steps.get_or(position, || {
            let analysis = self.analyse_without_traps(position)?;
            let outcome = analysis.value().map(Value::outcome);
            if matches!(outcome, None | Some(Outcome::Draw)) {
                return Ok(None);
            }
            let keeps_result = |ranked: &RankedTurn| ranked.value.map(Value::outcome) == outcome;
            Ok(self.step_of(position, &self.measure_some(position, analysis, keeps_result)?))
        })
    }

    fn step_of(&self, position: &Position, analysis: &Analysis) -> Option<Step> {
        let span = analysis.span()?;
        let mut turn = analysis.best()?;
        if span.plies().is_none() {
            let merit = analysis.turns()[0].merit();
            let equals = analysis.turns().iter().filter(|ranked| ranked.merit() == merit);
            let equals: Vec<Turn> = equals.map(|ranked| ranked.turn).collect();
            turn = pick_by_search(self, position, &equals)?;
        }
        Some(Step { turn, span })
    }
}
