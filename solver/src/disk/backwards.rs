//! Finds the few long wins and losses of a slice that has no file, from those of the slices that
//! its turns lead to. That spares sweeping it, and the slices between.

use std::collections::BTreeSet;

use morris::internal::{Layout, PointSet, Symmetries};
use morris::table::Slice;
use morris::{Outcome, Position};
use rayon::prelude::*;

use super::scan::Scan;
use super::select::{SliceClass, men};
use super::selection::Selection;
use super::tables::Tables;
use crate::error::SolveError;

/// To probe more positions than this would take as long as the sweep.
const MOST: usize = 5000;

impl Tables {
    /// The classes of `slice` that `selection` takes, in the order of a scan; `None` unless it
    /// asks for distances that few have.
    pub(super) fn find_backwards(
        &self,
        selection: &Selection,
        slice: Slice,
    ) -> Result<Option<Vec<SliceClass>>, SolveError> {
        let longest = match selection.result {
            Some(Outcome::Win) => self.counts(slice)?.longest_win(),
            _ => u16::MAX,
        };
        let Some(later) = selection.a_ply_later(longest) else { return Ok(None) };
        let mut found = BTreeSet::new();
        for next in slice.successors(self.rules()) {
            let Some(classes) = self.few(&later, next)? else { return Ok(None) };
            found.extend(classes.iter().flat_map(|class| before(class.position(), slice)));
            if found.len() > MOST {
                return Ok(None);
            }
        }
        let layout = Layout::new(self.rules(), slice);
        let probe = |[mover, other]: [PointSet; 2]| {
            self.probe(selection, layout.position(mover, other)).transpose()
        };
        found.into_par_iter().filter_map(probe).collect::<Result<_, _>>().map(Some)
    }

    fn few(
        &self,
        selection: &Selection,
        slice: Slice,
    ) -> Result<Option<Vec<SliceClass>>, SolveError> {
        let entry = self.entry_with_distances(slice)?;
        if !self.may_have(selection, entry) {
            return Ok(Some(Vec::new()));
        } else if entry.place.is_derived() {
            return self.find_backwards(selection, slice);
        }
        let scan = Scan::new(selection.clone(), self.whole_slice(slice)?, None);
        Ok(Some(scan.flatten().take(MOST + 1).collect::<Vec<_>>()).filter(|all| all.len() <= MOST))
    }
}

/// The men of each class of `slice` that has a turn to `next`.
fn before(next: Position, slice: Slice) -> Vec<[PointSet; 2]> {
    let rules = next.rules();
    let [waiting, moved] = men(&next);
    let points = |set: PointSet| set.bits().map(|bit| PointSet(1 << bit));
    let empty_or_none = || points(PointSet::all(rules) - waiting - moved).chain([PointSet::EMPTY]);
    let mut found = Vec::new();
    for (to, from) in points(moved).flat_map(|to| empty_or_none().map(move |from| (to, from))) {
        for taken in empty_or_none().filter(|&taken| taken.is_empty() || taken != from) {
            let men = [(moved - to) | from, waiting | taken];
            if men.map(PointSet::len) == [slice.mover_men(), slice.other_men()] {
                let mut leads_there = false;
                let position = Layout::new(rules, slice).position(men[0], men[1]);
                position.each_successor(|_, after| {
                    leads_there |= self::men(&after) == [waiting, moved]
                });
                let images =
                    Symmetries::of(rules).all().iter().map(|s| men.map(|men| s.apply(men)));
                found.extend(images.min().filter(|_| leads_there));
            }
        }
    }
    found
}
