//! Checks the slices that have only results, or whose turns lead to such slices.
//!
//! Results that all agree with their turns may still be wrong together, round a cycle. Only
//! distances rule that out: those of the folder's progress, or else of the full tables.

use morris::internal::{BLOCK_SLOTS, Entry, Layout, PointSet, widen_caches};
use morris::table::Slice;
use morris::{Analysis, Position, Value};
use rayon::prelude::*;

use super::tables::Tables;
use crate::error::SolveError;

/// About 3 GB of rows. The turns of one row lead all over the next slice.
const CACHED_ROWS: usize = 250_000;
/// The plies from a position that is checked to the furthest result that it reads.
const LOOK_AHEAD: u8 = 3;

impl Tables {
    /// Checks each position of a slice through the probe, and returns how many could be.
    /// With few `spare` bytes it is slower.
    pub(super) fn check_by_probing(&self, entry: &Entry, spare: u64) -> Result<u64, SolveError> {
        // The other half is for the rows of earlier slices, which may be wider.
        let rows = (spare / 2) as usize / self.widest_row(entry.slice, LOOK_AHEAD);
        widen_caches(self.tablebase(), rows.min(CACHED_ROWS));
        let layout = Layout::new(self.rules(), entry.slice);
        let check_row = |&men: &PointSet| -> Result<u64, SolveError> {
            let mut checked = 0;
            for position in layout.positions(men) {
                if self.check_position(&position)? {
                    checked += 1;
                }
            }
            Ok(checked)
        };
        layout.rows().par_iter().map(check_row).sum()
    }

    /// The most bytes that a probe keeps as one piece, in `slice` or within so many plies of it.
    fn widest_row(&self, slice: Slice, plies: u8) -> usize {
        let mut widest = match self.entry_with_distances(slice) {
            Ok(_) => BLOCK_SLOTS,
            Err(_) => Layout::new(self.rules(), slice).width(),
        };
        if plies > 0 {
            for next in slice.successors(self.rules()) {
                widest = widest.max(self.widest_row(next, plies - 1));
            }
        }
        widest
    }

    /// Checks that the value of `position` is that of its best turn, as far as both are known.
    /// `false` where a results folder leaves one of them out, since no game gets there.
    pub(super) fn check_position(&self, position: &Position) -> Result<bool, SolveError> {
        let Some(stored) = self.tablebase().value(position)? else { return Ok(false) };
        let analysis = self.tablebase().analyse_without_traps(position)?;
        let values = analysis.turns().iter().map(|ranked| ranked.value);
        let Some(derived) = values.collect::<Option<Vec<Value>>>() else { return Ok(false) };
        let is_bare = derived.iter().chain([&stored]).any(|value| value.lacks_distance());
        let derived = derived.into_iter().max().or(position.final_value());
        if derived == Some(stored)
            || is_bare && derived.map(Value::outcome) == Some(stored.outcome())
        {
            self.check_progress(position, analysis)?;
            Ok(true)
        } else {
            Err(SolveError::WrongValue { position: *position, stored: Some(stored), derived })
        }
    }

    /// Checks that the progress of `position` follows from that of its turns. Where men slide
    /// that is exact, and so rules out a wrong cycle too.
    fn check_progress(&self, position: &Position, analysis: Analysis) -> Result<(), SolveError> {
        let Some(stored) = self.tablebase().span(position)? else { return Ok(()) };
        let Some(derived) = self.tablebase().measure(position, analysis)?.span() else {
            return Ok(());
        };
        if stored.least() <= derived.most() && derived.least() <= stored.most() {
            Ok(())
        } else {
            Err(SolveError::WrongProgress(*position))
        }
    }
}
