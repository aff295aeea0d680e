//! The few distances at the end of a byte's scale, where the sweeps leave them all alike.

use std::collections::BTreeMap;

use morris::internal::{FAR_LOSS, FAR_WIN};
use morris::table::Slice;
use morris::{Position, Value};
use rayon::prelude::*;

use super::tiled::Tiled;

/// A position whose distance is open.
struct Node {
    /// Its best turn to a position whose distance is not.
    floor: Option<Value>,
    /// Where its other turns lead.
    open: Vec<usize>,
}

/// Finds the exact distances in the slices of one job, by sweeping those positions alone.
pub fn settle(job: &mut [Tiled], solved: &BTreeMap<Slice, Tiled>) {
    let mut positions: Vec<(u64, Position)> = Vec::new();
    for values in job.iter().filter(|tiled| tiled.reaches_far()).map(Tiled::values) {
        // A loss one step short of the end has the same gain as those beyond it.
        let slots = values.slots_with([FAR_LOSS - 1, FAR_WIN]);
        positions.extend(slots.into_iter().map(|slot| (slot, values.position(slot))));
    }
    let key = |&(slot, position): &(u64, Position)| (Slice::of(&position), slot);
    let numbers: BTreeMap<(Slice, u64), usize> = positions.iter().map(key).zip(0..).collect();
    let node = |(_, position): &(u64, Position)| {
        let mut node = Node { floor: None, open: Vec::new() };
        position.each_successor(|_, next| {
            let slice = Slice::of(&next);
            let tiled = job.iter().find(|tiled| tiled.slice == slice).or(solved.get(&slice));
            let found = tiled.map(|tiled| tiled.value(&next));
            match found.and_then(|(_, slot)| numbers.get(&(slice, slot))) {
                Some(&number) => node.open.push(number),
                None => {
                    let value = found.map(|(value, _)| value).or(next.final_value());
                    node.floor = node.floor.max(value.map(Value::before_move));
                }
            }
        });
        node
    };
    let nodes: Vec<Node> = positions.par_iter().map(node).collect();

    let mut values = vec![Value::Draw; nodes.len()];
    let mut before = Vec::new();
    while values != before {
        before = values;
        let best = |node: &Node| {
            let turns = node.open.iter().map(|&next| before[next].before_move());
            turns.chain(node.floor).max().unwrap_or(Value::Draw)
        };
        values = nodes.iter().map(best).collect();
    }
    for ((slice, slot), number) in numbers {
        let tiled = job.iter_mut().find(|tiled| tiled.slice == slice);
        tiled.map(|tiled| tiled.far.insert(slot, values[number]));
    }
}
