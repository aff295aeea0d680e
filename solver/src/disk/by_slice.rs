//! Solves a game slice by slice, each safe on disk before the next begins.

use std::collections::btree_map::{BTreeMap, Entry};

use morris::table::{Folder, Slice};

use super::event::Event;
use super::needs::{Needs, work};
use super::plan::Plan;
use super::store::{SliceStore, Solved};
use crate::error::SolveError;
use crate::kernel::{Job, Kernel};

pub fn solve(
    kernel: &Kernel,
    folder: &Folder,
    wanted: &[Slice],
    memory: Option<u64>,
    report: &mut dyn FnMut(Event),
) -> Result<Solved, SolveError> {
    let rules = kernel.rules();
    let mut store = SliceStore::open(folder, rules, wanted, report)?;
    let missing: Vec<Slice> = wanted.iter().copied().filter(|s| !store.holds(s)).collect();
    let plan = Plan::new(&missing);
    if !missing.is_empty() {
        Needs::new(rules, &missing, plan.peak(rules)).check(folder, memory, report)?;
    }
    store.write_main_file()?;

    let weight = |job: &Job| job.slices().map(|slice| work(rules, slice)).sum::<u64>();
    let (total, mut done): (u64, u64) = (plan.jobs.iter().map(weight).sum(), 0);
    let mut held = BTreeMap::new();
    for (number, job) in plan.jobs.iter().enumerate() {
        for input in job.inputs() {
            if let Entry::Vacant(place) = held.entry(input) {
                place.insert(store.load(input)?);
            }
        }
        for values in rayon::scope(|_| kernel.solve(*job, &held)) {
            store.store(values.pack()?)?;
            held.insert(values.slice, values);
        }
        held.retain(|&slice, _| plan.keeps(slice, number));
        done += weight(job);
        report(Event::Progress(done as f32 / total as f32, Some(job.first())));
    }
    Ok(Solved { slices: wanted.len(), written: missing.len(), bytes: store.bytes() })
}

#[cfg(test)]
mod tests {
    use morris::Rules;
    use morris::internal::{Encoding, TableFile};
    use morris::table::main_file;

    use super::*;
    use crate::in_memory::solve_slices;
    use crate::values::Values;

    #[test]
    fn a_small_game_solved_slice_by_slice_is_the_same_wherever_it_was_stopped() {
        for game in ["five", "four-flying-take-any", "four-placing-only"] {
            let rules: Rules = game.parse().unwrap();
            let (kernel, all) = (Kernel::new(rules).unwrap(), Slice::all(rules));
            let at_once = solve_slices(&kernel, &all, &mut |_| {});
            let order: Vec<Slice> =
                Plan::new(&all).jobs.iter().flat_map(|job| job.slices()).collect();
            for stopped in (0..order.len()).step_by(7) {
                let place = tempfile::tempdir().unwrap();
                let folder = Folder::new(place.path());
                let mut store = SliceStore::open(&folder, rules, &[], &mut |_| {}).unwrap();
                for slice in &order[..stopped] {
                    store.store(at_once[slice].pack().unwrap()).unwrap();
                }
                drop(store);

                let solved = solve(&kernel, &folder, &all, None, &mut |_| {}).unwrap();
                assert_eq!(solved.written(), all.len() - stopped);
                let main = TableFile::new(&folder, rules, main_file(rules)).check().unwrap();
                assert_eq!(main.entries().len(), all.len());
                for entry in main.entries() {
                    let wanted = &at_once[&entry.slice];
                    assert_eq!(Ok(entry.counts), wanted.counts());
                    if entry.encoding != Encoding::LookAhead {
                        assert!(Values::load(&folder, rules, entry).unwrap() == *wanted);
                    }
                }
            }
        }
    }
}
