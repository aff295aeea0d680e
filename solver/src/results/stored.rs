//! Which results are stored. Of any two positions a quiet turn apart, one is enough.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use morris::Rules;
use morris::internal::{Coverage, PointSet};
use morris::table::Slice;

use super::reach::reachable;

/// The slices that store results, and of which positions. The others look ahead.
pub fn stored(rules: Rules) -> BTreeMap<Slice, Coverage> {
    let reachable = reachable(rules);
    let colour = one_colour(rules);
    let coverage = |slice: Slice| {
        let all = reachable.get(&slice).copied().unwrap_or_default();
        if !slice.is_endgame() {
            return (slice.mover_hand() == slice.other_hand()).then_some(all);
        }
        let flies = rules.flying() && slice.mover_men() == 3;
        // The side with more men mostly wins when it is to move, which takes few bits to say.
        match slice.mover_men().cmp(&slice.other_men()) {
            Ordering::Greater => Some(all),
            Ordering::Equal => Some(colour.filter(|_| !flies).map_or(all, |half| all.halved(half))),
            Ordering::Less => None,
        }
    };
    Slice::all(rules).into_iter().filter_map(|slice| Some((slice, coverage(slice)?))).collect()
}

/// Half of the points, such that every slide leads into them or out of them, if the board has that.
fn one_colour(rules: Rules) -> Option<PointSet> {
    let spread = |colour: PointSet, _| colour.neighbours(rules).neighbours(rules);
    let colour = PointSet::all(rules).bits().fold(PointSet(1), spread);
    (colour & colour.neighbours(rules)).is_empty().then_some(colour)
}
