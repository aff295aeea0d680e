use morris::internal::{PointSet, Symmetries};
use morris::table::Counts;
use morris::{Position, Side, Value};
use rustc_hash::FxHashSet;

use super::tables::Tables;
use crate::error::SolveError;

/// The classes that were seen and those of two plies take up to about this much for each slot.
const BYTES_A_SLOT: u64 = 40;

/// The positions of a game that can be reached from its start, finished ones included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Census {
    counts: Counts,
    classes: u64,
    longest_win_at: Option<Position>,
    longest_loss: Option<(u16, Position)>,
}

impl Census {
    /// Their results, with no reduction for symmetry.
    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// One of the longest wins that lie nearest to the start.
    pub fn longest_win_at(&self) -> Option<Position> {
        self.longest_win_at
    }

    /// The plies of the longest loss, and one of those that lie nearest to the start.
    pub fn longest_loss(&self) -> Option<(u16, Position)> {
        self.longest_loss
    }

    /// How many there are, if those that are alike by symmetry count once.
    pub fn classes(&self) -> u64 {
        self.classes
    }
}

impl Tables {
    /// Walks one position of each symmetry class, and counts it for all its images.
    ///
    /// # Errors
    ///
    /// These are not the whole tables of a 9- or 16-point game, they cannot be read, or the
    /// memory is too small.
    pub fn census(&self) -> Result<Census, SolveError> {
        let table = self.tablebase();
        let rules = self.rules();
        if !rules.is_small() || !table.is_complete() || table.lacks_distances() {
            return Err(SolveError::NotWhole(rules));
        }
        let slots: u64 = self.entries.iter().map(|entry| self.slots(entry.slice)).sum();
        self.check_room(slots * BYTES_A_SLOT)?;
        let symmetries = Symmetries::of(rules);
        let men = |position: &Position| Side::BOTH.map(|side| PointSet::men(position, side));
        let class = |position: &Position| {
            // A small board's sets have 16 bits, which halves the millions of classes in memory.
            let men = men(position);
            let images =
                symmetries.all().iter().map(|s| men.map(|men| s.apply(men).0 as u16).into());
            let least: Option<(u16, u16)> = images.min();
            (
                least.unwrap_or_default(),
                Side::BOTH.map(|side| position.hand(side)),
                position.mover(),
            )
        };
        let mut census = Census {
            counts: Counts::default(),
            classes: 0,
            longest_win_at: None,
            longest_loss: None,
        };
        let mut seen = FxHashSet::default();
        let mut frontier = vec![Position::start(rules)];
        while !frontier.is_empty() {
            let mut next = Vec::new();
            for position in frontier {
                let value = table.value(&position)?.ok_or(SolveError::NotWhole(rules))?;
                let longest = census.longest_win_at.map(|_| census.counts.longest_win());
                if matches!(value, Value::Win(plies) if Some(plies) > longest) {
                    census.longest_win_at = Some(position);
                }
                if let Value::Loss(plies) = value
                    && census.longest_loss.is_none_or(|(longest, _)| plies > longest)
                {
                    census.longest_loss = Some((plies, position));
                }
                census.classes += 1;
                census.counts.add(value, symmetries.orbit(&men(&position)));
                position.each_successor(|_, after| {
                    if seen.insert(class(&after)) {
                        next.push(after);
                    }
                });
            }
            frontier = next;
        }
        Ok(census)
    }
}
