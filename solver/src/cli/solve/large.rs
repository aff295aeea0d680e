//! Solves a 24-point game slice by slice, each safe on disk before the next begins.

use std::collections::btree_map::{BTreeMap, Entry};

use anyhow::Result;
use bytesize::ByteSize;
use morris::Rules;
use morris::internal::Slice;
use morris_solver::internal::{Job, Kernel};

use super::Outcome;
use super::needs::Needs;
use super::plan::Plan;
use crate::folder::Folder;
use crate::progress::Progress;
use crate::shelf::Shelf;

/// An endgame's slot takes about this many times as long as a placement's.
const ENDGAME_WEIGHT: u64 = 2;

pub fn solve(
    folder: &Folder,
    rules: Rules,
    wanted: &[Slice],
    memory: Option<ByteSize>,
) -> Result<Outcome> {
    let mut shelf = Shelf::open(folder, rules, wanted)?;
    let missing: Vec<Slice> = wanted.iter().copied().filter(|s| !shelf.holds(s)).collect();
    let plan = Plan::new(&missing);
    if !missing.is_empty() {
        Needs::new(rules, &missing, plan.peak(rules)).check(folder, memory)?;
    }
    shelf.write_main_file()?;

    let weight =
        |job: &Job| job.slots(rules) * if job.first().is_endgame() { ENDGAME_WEIGHT } else { 1 };
    let progress = Progress::new(plan.jobs.iter().map(weight).sum());
    let (kernel, mut held) = (Kernel::new(rules), BTreeMap::new());
    for (number, job) in plan.jobs.iter().enumerate() {
        for input in job.inputs() {
            if let Entry::Vacant(place) = held.entry(input) {
                place.insert(shelf.load(input)?);
            }
        }
        for values in rayon::scope(|_| kernel.solve(*job, &held)) {
            shelf.store(values.pack()?)?;
            held.insert(values.slice, values);
        }
        held.retain(|&slice, _| plan.keeps(slice, number));
        progress.advance(weight(job), &format!("solved {}", job.first()));
    }
    Ok(Outcome { solved: missing.len(), bytes: shelf.bytes() })
}
