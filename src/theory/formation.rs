//! The arrangement of one side's men that does best, wherever the other side's stand.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::point::PointSet;
use crate::game::{Point, Rules};
use crate::table::layout::Layout;
use crate::table::{Counts, Slice, TableError, Tablebase};

/// Where one side's men stand, and how it then fares with the other side to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Formation {
    points: Vec<String>,
    pub(super) counts: Counts,
}

impl Formation {
    /// That of the side that waits in `slice`. It goes through all of the slice.
    pub(super) fn best(table: &Tablebase, slice: Slice) -> Result<Option<Formation>, TableError> {
        let board = table.rules().board();
        let symmetries = board.symmetries();
        let layout = Layout::new(table.rules(), slice);
        // The outer loop is over the side whose men pick the table's row.
        let is_turned = slice.may_look_ahead(table.rules());
        let rows = if is_turned { slice.turned() } else { slice };
        let inner = PointSet::subsets(board.size(), rows.other_men());
        let inner: Vec<_> = inner.map(|men| (men, symmetries.least(men).0)).collect();
        let mut by_class = BTreeMap::<PointSet, Counts>::new();
        for &outer in symmetries.classes(rows.mover_men()) {
            let images = symmetries.orbit(&[outer]);
            for &(men, class) in inner.iter().filter(|(men, _)| (*men & outer).is_empty()) {
                let position = if is_turned {
                    layout.position(men, outer)
                } else {
                    layout.position(outer, men)
                };
                let Some(value) = table.value(&position)? else { return Ok(None) };
                let waiting = if is_turned { outer } else { class };
                by_class.entry(waiting).or_default().add(value.before_move(), images);
            }
        }
        let best = by_class.into_iter().max_by(|a, b| lead(a.1).total_cmp(&lead(b.1)));
        Ok(best.map(|(men, counts)| {
            let points = board.points_in(men).map(|point| point.to_string()).collect();
            Formation { points, counts }
        }))
    }

    /// Its points, on the board of `rules`.
    pub fn points(&self, rules: Rules) -> Vec<Point> {
        self.points.iter().filter_map(|name| rules.board().point(name)).collect()
    }
}

fn lead(counts: Counts) -> f64 {
    (counts.wins() as f64 - counts.losses() as f64) / counts.total() as f64
}
