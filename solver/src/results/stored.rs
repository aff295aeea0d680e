//! Which results are stored. Of any two positions a quiet turn apart, one is enough.

use std::collections::BTreeMap;

use morris::Rules;
use morris::game::LEAST_MEN;
use morris::internal::{Coverage, PointSet};
use morris::table::Slice;

use super::reach::reachable;

/// The slices that store results, and of which positions. The others look ahead.
pub fn stored(rules: Rules) -> BTreeMap<Slice, Coverage> {
    let reachable = reachable(rules);
    let colour = one_colour(rules);
    let mut stored = BTreeMap::new();
    for slice in Slice::all(rules) {
        if !stores_results(slice) {
            continue;
        }
        let mut coverage = reachable.get(&slice).copied().unwrap_or_default();
        let leads_to_itself = slice.is_endgame() && slice.mover_men() == slice.other_men();
        let flies = rules.flying() && slice.mover_men() == LEAST_MEN;
        if leads_to_itself
            && !flies
            && let Some(half) = colour
        {
            coverage = coverage.halved(half);
        }
        stored.insert(slice, coverage);
    }
    stored
}

fn stores_results(slice: Slice) -> bool {
    if slice.is_endgame() {
        // The side with more men mostly wins when it is to move, which takes few bits to say.
        slice.mover_men() >= slice.other_men()
    } else {
        slice.mover_hand() == slice.other_hand()
    }
}

/// Half of the points, such that every slide leads into them or out of them, if the board has that.
fn one_colour(rules: Rules) -> Option<PointSet> {
    let mut colour = PointSet(1);
    for _ in 0..PointSet::all(rules).len() {
        colour = colour.neighbours(rules).neighbours(rules);
    }
    let has_slide_within = !(colour & colour.neighbours(rules)).is_empty();
    if has_slide_within { None } else { Some(colour) }
}
