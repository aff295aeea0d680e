//! Checks the slices that have only results, or whose turns lead to such slices.
//!
//! Results that all agree with their turns may still be wrong together, round a cycle. Only the
//! distances of the full tables rule that out.

use morris::internal::{Entry, Layout, PointSet, widen_caches};
use morris::{Position, Value};
use rayon::prelude::*;

use super::tables::Tables;
use crate::error::SolveError;

/// About 3 GB of rows. The turns of one row lead all over the next slice.
const CACHED_ROWS: usize = 250_000;

impl Tables {
    /// Checks each position of a slice through the probe, and returns how many could be.
    pub(super) fn check_by_probing(&self, entry: &Entry) -> Result<u64, SolveError> {
        widen_caches(self.tablebase(), CACHED_ROWS);
        let layout = Layout::new(self.rules(), entry.slice);
        let check_row = |&men: &PointSet| -> Result<u64, SolveError> {
            layout
                .positions(men)
                .map(|position| self.check_position(&position).map(u64::from))
                .sum()
        };
        layout.rows().par_iter().map(check_row).sum()
    }

    /// Checks that the value of `position` is that of its best turn, as far as both are known.
    /// `false` where a results folder leaves one of them out, since no game gets there.
    pub(super) fn check_position(&self, position: &Position) -> Result<bool, SolveError> {
        let Some(stored) = self.tablebase().value(position)? else { return Ok(false) };
        let analysis = self.tablebase().analyse_without_traps(position)?;
        let values = || analysis.turns().iter().map(|ranked| ranked.value);
        let Some(derived) = values().collect::<Option<Vec<Value>>>() else { return Ok(false) };
        let is_bare = derived.iter().chain([&stored]).any(|value| value.lacks_distance());
        let derived = derived.into_iter().max().or(position.final_value());
        if derived == Some(stored)
            || is_bare && derived.map(Value::outcome) == Some(stored.outcome())
        {
            Ok(true)
        } else {
            Err(SolveError::WrongValue { position: *position, stored: Some(stored), derived })
        }
    }
}
