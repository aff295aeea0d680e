//! The order of the jobs that are left, and which slices stay in memory between them.

use std::collections::BTreeSet;

use morris::Rules;
use morris::internal::Layout;
use morris::table::Slice;

use crate::kernel::Job;

/// A stored slice is read again later, unless one of the next so many jobs needs it.
const LOOK_AHEAD_JOBS: usize = 2;

pub struct Plan {
    pub jobs: Vec<Job>,
}

impl Plan {
    /// Solves `missing`, which is in the order of [`Slice::all`].
    pub fn new(missing: &[Slice]) -> Plan {
        // The last placement's slices are never stored, so each is solved just before its use.
        let (unstored, stored): (Vec<Slice>, _) =
            missing.iter().partition(|slice| slice.is_last_placement());
        let mut jobs = Vec::new();
        for job in stored.into_iter().chain(unstored).map(Job::of) {
            let first = job.inputs().filter(|input| input.is_last_placement()).map(Job::of);
            for job in first.chain([job]) {
                if !jobs.contains(&job) {
                    jobs.push(job);
                }
            }
        }
        Plan { jobs }
    }

    /// Whether `slice` stays in memory after the job numbered `done`.
    pub fn keeps(&self, slice: Slice, done: usize) -> bool {
        let horizon = if slice.is_last_placement() { usize::MAX } else { LOOK_AHEAD_JOBS };
        let mut later = self.jobs[done + 1..].iter().take(horizon);
        later.any(|job| job.inputs().any(|input| input == slice))
    }

    /// The most bytes of slices that are in memory at once.
    pub fn peak(&self, rules: Rules) -> u64 {
        let (mut held, mut peak) = (BTreeSet::new(), 0);
        for (number, job) in self.jobs.iter().enumerate() {
            held.extend(job.inputs());
            let bytes: u64 = held.iter().map(|&slice| Layout::new(rules, slice).slots()).sum();
            peak = peak.max(bytes + job.memory(rules));
            held.extend(job.slices());
            held.retain(|&slice| self.keeps(slice, number));
        }
        peak
    }
}
