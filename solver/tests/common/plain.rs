//! A second solver, as plain as can be: every arrangement, no symmetry, one thread.

use morris::internal::{Layout, PointSet};
use morris::table::Slice;
use morris::{Position, Rules, Value};
use rustc_hash::FxHashMap;

type Key = (Slice, PointSet, PointSet);

fn key(position: &Position) -> Key {
    (
        Slice::of(position),
        PointSet::men(position, position.mover()),
        PointSet::men(position, !position.mover()),
    )
}

fn positions(rules: Rules, slice: Slice) -> impl Iterator<Item = Position> {
    let sets = move |size| PointSet::subsets(PointSet::all(rules).len(), size);
    sets(slice.mover_men()).flat_map(move |mover| {
        let others = sets(slice.other_men()).filter(move |&other| (mover & other).is_empty());
        others.map(move |other| Layout::new(rules, slice).position(mover, other))
    })
}

/// The value of every position that is in a slice.
pub fn solve(rules: Rules) -> impl Iterator<Item = (Position, Value)> {
    let mut values = FxHashMap::<Key, Value>::default();
    let mut longest = 0;
    for slice in Slice::all(rules) {
        let reply = slice.turned();
        if slice.slides(rules) && reply < slice {
            continue;
        }
        let pair = (slice.slides(rules) && reply != slice).then_some(reply);
        let all: Vec<Position> =
            [slice].into_iter().chain(pair).flat_map(|s| positions(rules, s)).collect();
        let places: FxHashMap<Key, usize> = all.iter().map(key).zip(0..).collect();

        // For each position: its best turn out of these slices, and where its other turns lead.
        let split = |position: &Position| {
            let mut best = position.final_value();
            let mut within = Vec::new();
            position.each_successor(|_, next| match places.get(&key(&next)) {
                Some(&place) => within.push(place),
                None => {
                    best = best.max(Some(
                        next.final_value().unwrap_or_else(|| values[&key(&next)]).before_move(),
                    ))
                }
            });
            (best, within)
        };
        let turns: Vec<(Option<Value>, Vec<usize>)> = all.iter().map(split).collect();

        // Sweep n decides the positions that end in n plies. What is never decided is a draw.
        let mut found = vec![Value::Draw; all.len()];
        let mut open = Vec::from_iter(0..all.len());
        let mut plies = 0;
        while plies <= longest + 1 {
            open.retain(|&place| {
                let (out, within) = &turns[place];
                let best =
                    within.iter().map(|&next| found[next].before_move()).chain(*out).max().unwrap();
                let is_decided = best.plies() == Some(plies) || within.is_empty();
                if is_decided {
                    found[place] = best;
                    longest = longest.max(best.plies().unwrap_or(0));
                }
                !is_decided
            });
            plies += 1;
        }
        values.extend(all.iter().map(key).zip(found));
    }
    values.into_iter().map(move |((slice, mover, other), value)| {
        (Layout::new(rules, slice).position(mover, other), value)
    })
}
