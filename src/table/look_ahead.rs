//! The values that are not stored, but follow from those of the next positions.

use crate::game::position::Position;
use crate::game::rules::Rules;
use crate::game::turn::Turn;
use crate::game::value::{Outcome, Value};
use crate::table::error::TableError;
use crate::table::slice::Slice;
use crate::table::tablebase::Tablebase;

/// The first error that is worth telling. Probes go on after one, so that all the blocks that are
/// missing are asked for at once.
#[derive(Default)]
pub(super) struct Failure(Option<TableError>);

impl Failure {
    pub fn note<T>(&mut self, answer: Result<T, TableError>) -> Option<T> {
        match answer {
            Ok(answer) => return Some(answer),
            Err(error) if self.0.as_ref().is_none_or(TableError::is_pending) => {
                self.0 = Some(error);
            }
            Err(_) => {}
        }
        None
    }

    pub fn or<T>(self, answer: T) -> Result<T, TableError> {
        self.0.map_or(Ok(answer), Err)
    }
}

/// A turn that ends the game is always known, so no other wins faster than this.
pub(super) fn fastest_unknown(rules: Rules) -> u16 {
    if rules.placing_only() { 2 } else { 3 }
}

/// The value of a position whose turns have `values`, unless one of those is unknown.
pub(super) fn best_of(
    rules: Rules,
    values: &mut dyn Iterator<Item = Option<Value>>,
) -> Option<Value> {
    let (bare, mut best, mut may_be_faster) = (Value::from(Outcome::Win), None, false);
    for value in values {
        best = best.max(Some(value?));
        may_be_faster |= value == Some(bare);
    }
    if may_be_faster && best < Some(Value::Win(fastest_unknown(rules))) { Some(bare) } else { best }
}

impl Tablebase {
    /// What the mover gets by each legal turn.
    pub(crate) fn turn_values(
        &self,
        position: &Position,
    ) -> Result<Vec<(Turn, Option<Value>)>, TableError> {
        if let Some(values) = self.excerpts.iter().find_map(|known| known.turn_values(position)) {
            return Ok(values);
        }
        let (mut values, mut failure, mut row) = (Vec::with_capacity(32), Failure::default(), None);
        position.each_successor(|turn, next| {
            let value = failure.note(self.value_in(&mut row, &next, true));
            values.push((turn, value.flatten().map(Value::before_move)));
        });
        failure.or(values)
    }

    /// The result of a position that a results table leaves out. The first win settles it.
    pub(super) fn result_ahead(&self, position: &Position) -> Result<Option<Value>, TableError> {
        let (mut best, mut failure, mut row) = (Some(Outcome::Loss), Failure::default(), None);
        let (mut turns, is_last) =
            (Vec::new(), Slice::of(position).is_last_placement(self.rules()));
        position.each_turn(|turn| turns.push(turn));
        // The quiet turns share a row, so they are the cheap ones to try.
        for takes in [false, true] {
            for &turn in turns.iter().filter(|turn| turn.takes() == takes) {
                // Any other quiet turn leads to a stored result, so no table can make this loop.
                let value = self.value_in(&mut row, &position.after(turn), takes || is_last);
                match failure.note(value).flatten().map(|value| value.before_move().outcome()) {
                    Some(Outcome::Win) => return Ok(Some(Outcome::Win.into())),
                    outcome => best = best.zip(outcome).map(|(a, b)| a.max(b)),
                }
            }
        }
        failure.or(best.map(Value::from))
    }
}
