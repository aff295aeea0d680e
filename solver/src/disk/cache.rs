//! Which slices a solve keeps in memory from one job to the next.

use std::collections::{BTreeMap, BTreeSet};

use morris::Rules;
use morris::internal::Layout;
use morris::table::Slice;

use super::job_order::is_fleeting;
use super::stage::Stage;
use crate::kernel::{Job, Tiled};

/// When a slice in memory is read next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum NextRead {
    ByJob(usize),
    Never,
}

/// Plays through what is in memory. To make room, the slice that is needed last goes first.
pub struct Cache {
    rules: Rules,
    /// The numbers of the jobs that have yet to read a slice, the last first.
    readers: BTreeMap<Slice, Vec<usize>>,
    /// What a slice takes, by the mover's men and the other side's.
    bytes: BTreeMap<(u8, u8), u64>,
}

impl Cache {
    pub fn new(rules: Rules, jobs: &[Job]) -> Cache {
        let mut cache = Cache { rules, readers: BTreeMap::new(), bytes: BTreeMap::new() };
        for (number, job) in jobs.iter().enumerate().rev() {
            for input in job.inputs() {
                cache.readers.entry(input).or_default().push(number);
            }
            for slice in job.inputs().chain(job.slices()) {
                let men = (slice.mover_men(), slice.other_men());
                cache.bytes.entry(men).or_insert_with(|| Tiled::bytes(rules, slice));
            }
        }
        cache
    }

    fn bytes(&self, slice: Slice) -> u64 {
        self.bytes[&(slice.mover_men(), slice.other_men())]
    }

    /// What a job takes beside its inputs: to read them, to solve it, or to write it.
    fn room_for(&self, job: Job) -> u64 {
        let slots = |slice| Layout::new(self.rules, slice).slots();
        let tiled: u64 = job.slices().map(|slice| self.bytes(slice)).sum();
        let first = job.first();
        let floors = if first.slides(self.rules) {
            self.bytes(first) + self.bytes(first.turned())
        } else {
            0
        };
        let reading = job.inputs().map(slots).max().unwrap_or(0);
        let solving = tiled + floors;
        let writing = tiled + job.slices().map(slots).max().unwrap_or(0) * 3 / 2;
        reading.max(solving).max(writing)
    }

    /// Those of `held` that may be forgotten before the job of this `number`, the least needed last.
    fn spare(&self, held: &BTreeSet<Slice>, number: usize) -> Vec<(NextRead, Slice)> {
        let mut spare = Vec::new();
        for &slice in held {
            match self.readers.get(&slice).and_then(|readers| readers.last()) {
                None => spare.push((NextRead::Never, slice)),
                // A fleeting slice has no file to be read from again.
                Some(&next) if next > number && !is_fleeting(self.rules, slice) => {
                    spare.push((NextRead::ByJob(next), slice))
                }
                Some(_) => {}
            }
        }
        spare.sort();
        spare
    }

    /// Says what each stage forgets so as to stay within `budget`, and returns the peak.
    pub fn run(mut self, stages: &mut [Stage], budget: u64) -> u64 {
        let mut held = BTreeSet::new();
        let mut peak = 0;
        for (number, stage) in stages.iter_mut().enumerate() {
            held.extend(stage.job.inputs());
            let held_bytes: u64 = held.iter().map(|&slice| self.bytes(slice)).sum();
            let mut bytes = self.room_for(stage.job) + held_bytes;
            stage.forgotten.clear();
            for (next_read, slice) in self.spare(&held, number).into_iter().rev() {
                if next_read != NextRead::Never && bytes <= budget {
                    break;
                }
                bytes -= self.bytes(slice);
                held.remove(&slice);
                stage.forgotten.push(slice);
            }
            peak = peak.max(bytes);
            held.extend(stage.job.slices());
            for input in stage.job.inputs() {
                if let Some(readers) = self.readers.get_mut(&input) {
                    readers.pop();
                }
            }
        }
        peak
    }
}
