//! Finds a position's value: in an excerpt, in a file, or by looking ahead where it is left out.

use super::error::TableError;
use super::failure::Failure;
use super::layout::Row;
use super::look_ahead::best_of;
use super::place::{FolderKind, Place};
use super::progress::span::Span;
use super::progress::stage::span_of;
use super::results::coverage::Coverage;
use super::slice::Slice;
use super::tablebase::Tablebase;
use crate::game::point::PointSet;
use crate::game::position::Position;
use crate::game::turn::Turn;
use crate::game::value::{Outcome, Value};

/// What to do about a position whose result a results table leaves out.
#[derive(Clone, Copy)]
enum LeftOut {
    LookAhead,
    Unknown,
}

impl Tablebase {
    /// The value of a finished game or of a position that a table covers; otherwise `None`.
    /// A results table gives wins and losses that [lack their distance](Value::lacks_distance).
    ///
    /// # Errors
    ///
    /// The block that holds the value cannot be read, or the position is of another game.
    pub fn value(&self, position: &Position) -> Result<Option<Value>, TableError> {
        self.check_rules(position.rules())?;
        self.value_in(&mut None, position, LeftOut::LookAhead)
    }

    /// The same, where a table has the whole slice with its distances. A bare result takes a
    /// thousand times as long to decode as a search spends on a position.
    pub(crate) fn cheap_value(&self, position: &Position) -> Result<Option<Value>, TableError> {
        let is_cheap = self.has_distances(Slice::of(position));
        if is_cheap { self.value(position) } else { Ok(position.final_value()) }
    }

    /// `row` is the last one that was looked up, which the quiet turns of a position share.
    fn value_in(
        &self,
        row: &mut Option<Row>,
        position: &Position,
        left_out: LeftOut,
    ) -> Result<Option<Value>, TableError> {
        if let Some(value) = position.final_value() {
            return Ok(Some(value));
        }
        if let Some(value) = self.excerpts.iter().find_map(|excerpt| excerpt.value(position)) {
            return Ok(Some(value));
        }
        let Some((reader, entry)) = self.find(Slice::of(position)) else { return Ok(None) };
        let men = position.men(position.mover());
        let others = position.men(!position.mover());
        let mills = |men| Coverage::mills(self.rules(), men);
        let is_left_out = match entry.place.coding() {
            Some(coding) if !coding.coverage.reaches(mills(men), mills(others)) => return Ok(None),
            Some(coding) => coding.coverage.skips(men | others),
            None => entry.place == Place::Nowhere(FolderKind::Results),
        };
        if is_left_out {
            match left_out {
                LeftOut::LookAhead => self.result_ahead(position),
                LeftOut::Unknown => Ok(None),
            }
        } else if entry.place.is_derived() {
            let mut values = self.turn_values(position)?.into_iter().map(|(_, value)| value);
            Ok(best_of(self.rules(), &mut values))
        } else {
            let row = match row {
                Some(row) if row.men == men => row,
                _ => row.insert(Row::of(self.rules(), men)),
            };
            match reader.value(entry, row, position) {
                Ok(value) => Ok(Some(value)),
                Err(error) => self.forgive(reader, error),
            }
        }
    }

    /// Whether `position` has a slot of its own, and so needs no look ahead.
    pub(crate) fn is_stored(&self, position: &Position) -> bool {
        let Some((_, entry)) = self.find(Slice::of(position)) else { return false };
        match entry.place.coding() {
            Some(coding) => !coding.coverage.skips(PointSet::all(self.rules()) - position.empty()),
            None => !matches!(entry.place, Place::Nowhere(_)),
        }
    }

    /// What a table of progress says of a position that is stored, with this `outcome` alone.
    pub(super) fn stored_span(
        &self,
        position: &Position,
        outcome: Outcome,
    ) -> Result<Option<Span>, TableError> {
        let slice = Slice::of(position);
        let row = Row::of(self.rules(), position.men(position.mover()));
        for (reader, entry) in self.listings(slice) {
            let stage = reader.stage(entry, &row, position);
            if let Some(stage) = stage.or_else(|error| self.forgive(reader, error))? {
                return Ok(span_of(slice, outcome, stage));
            }
        }
        Ok(None)
    }

    /// What the mover gets by each legal turn.
    pub(crate) fn turn_values(
        &self,
        position: &Position,
    ) -> Result<Vec<(Turn, Option<Value>)>, TableError> {
        if let Some(values) = self.excerpts.iter().find_map(|known| known.turn_values(position)) {
            return Ok(values);
        }
        let mut values = Vec::with_capacity(32);
        let mut failure = Failure::default();
        let mut row = None;
        position.each_successor(|turn, next| {
            let value = failure.note(self.value_in(&mut row, &next, LeftOut::LookAhead));
            values.push((turn, value.flatten().map(Value::before_move)));
        });
        failure.or(values)
    }

    /// The result of a position that a results table leaves out. The first win settles it.
    fn result_ahead(&self, position: &Position) -> Result<Option<Value>, TableError> {
        let mut best = Outcome::Loss;
        let mut has_unknown = false;
        let mut failure = Failure::default();
        let mut row = None;
        let mut turns = Vec::new();
        let is_last = Slice::of(position).is_last_placement(self.rules());
        position.each_turn(|turn| turns.push(turn));
        // The quiet turns share a row, so they are the cheap ones to try.
        for takes in [false, true] {
            // Any other quiet turn leads to a stored result, so no table can make this loop.
            let left_out = if takes || is_last { LeftOut::LookAhead } else { LeftOut::Unknown };
            for &turn in turns.iter().filter(|turn| turn.takes() == takes) {
                let value = self.value_in(&mut row, &position.after(turn), left_out);
                let Some(value) = failure.note(value).flatten() else {
                    has_unknown = true;
                    continue;
                };
                best = best.max(value.before_move().outcome());
                if best == Outcome::Win {
                    return Ok(Some(Value::WinWithoutDistance));
                }
            }
        }
        failure.or(if has_unknown { None } else { Some(best.into()) })
    }
}
