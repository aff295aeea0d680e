//! Solves a game that fits in memory, into one table file.

use std::collections::BTreeMap;

use morris::Rules;
use morris::internal::{InMemory, Layout, Packed, TableFile, write_table};
use morris::table::{Slice, main_file};
use rayon::prelude::*;

use crate::error::SolveError;
use crate::kernel::{Job, RowKernel};
use crate::values::Values;

/// Solves a 9- or 16-point game, and returns the bytes of its table file.
/// `progress` is told the share of the work that is done.
///
/// ```
/// use morris::{Position, Tablebase, Value};
///
/// let three = "three".parse()?;
/// let table = Tablebase::from_bytes(three, morris_solver::solve(three, |_| {})?)?;
/// assert_eq!(table.value(&Position::start(three))?, Some(Value::Win(9)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// The game has 24 points: those are solved into a folder.
pub fn solve(rules: Rules, mut progress: impl FnMut(f32)) -> Result<Vec<u8>, SolveError> {
    table_of(rules, &solve_all(rules, &mut progress)?)
}

fn solve_all(
    rules: Rules,
    progress: &mut dyn FnMut(f32),
) -> Result<BTreeMap<Slice, Values>, SolveError> {
    if !rules.is_small() {
        return Err(SolveError::TooLargeForMemory(rules));
    }
    Ok(solve_slices(&RowKernel::new(rules)?, &Slice::all(rules), progress))
}

/// Solves a small game again, and returns how many stored values of `table` agree: all of them.
///
/// # Errors
///
/// Names the first slice that differs.
pub fn check(rules: Rules, table: &[u8], mut progress: impl FnMut(f32)) -> Result<u64, SolveError> {
    let storage = InMemory(table);
    let directory = TableFile::new(&storage, rules, main_file(rules)).check()?;
    let mut compared = 0;
    for (slice, values) in solve_all(rules, &mut progress)? {
        let entry = directory.entry(slice).ok_or(SolveError::Differs(slice))?;
        if entry.counts != values.counts() {
            return Err(SolveError::Differs(slice));
        }
        if !entry.place.is_derived() {
            if Values::load(&storage, rules, entry)? != values {
                return Err(SolveError::Differs(slice));
            }
            compared += values.bytes.len() as u64;
        }
    }
    Ok(compared)
}

/// Solves `slices`, which must include all that their turns lead to.
pub fn solve_slices(
    kernel: &RowKernel,
    slices: &[Slice],
    progress: &mut dyn FnMut(f32),
) -> BTreeMap<Slice, Values> {
    let slots = |slice: Slice| Layout::new(kernel.rules(), slice).slots();
    let total: u64 = slices.iter().copied().map(slots).sum();
    let jobs = Job::all(kernel.rules(), slices);
    let tier = |job: &Job| job.first().tier(kernel.rules());
    let mut solved = BTreeMap::new();
    let mut done = 0;
    // Jobs of one tier need nothing from each other, and most are too small to share out.
    for tier in jobs.chunk_by(|a, b| tier(a) == tier(b)) {
        let results: Vec<_> = tier.par_iter().map(|&job| kernel.solve(job, &solved)).collect();
        for values in results.into_iter().flatten() {
            done += slots(values.slice);
            solved.insert(values.slice, values);
        }
        progress(done as f32 / total as f32);
    }
    solved
}

/// The bytes of a table file that holds `solved`.
pub fn table_of(rules: Rules, solved: &BTreeMap<Slice, Values>) -> Result<Vec<u8>, SolveError> {
    let all: Vec<&Values> = solved.values().collect();
    let packed = all.par_iter().map(|values| values.deflate()).collect::<Result<_, _>>()?;
    file_of(rules, packed)
}

/// The same for slices that are packed already.
pub fn file_of(rules: Rules, slices: Vec<Packed>) -> Result<Vec<u8>, SolveError> {
    let mut file = Vec::new();
    let name = main_file(rules);
    write_table(rules, slices, &mut file).map_err(SolveError::io("write", name.as_ref()))?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::Instructions;

    /// The portable one first. Rows have no kernel for AVX-512.
    fn kernels(rules: Rules, testable: &[Instructions]) -> Vec<RowKernel> {
        let distinct = testable.iter().filter(|&&instructions| instructions != Instructions::Tuned);
        distinct.map(|&instructions| RowKernel::with(rules, instructions).unwrap()).collect()
    }

    /// The portable kernel always has the shipped table to answer to, which it did not make now.
    #[test]
    fn each_kernel_gives_the_shipped_values() {
        let assets = morris::table::Folder::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../assets"));
        let testable = Instructions::testable();
        for game in ["five-flying", "six"] {
            let rules: Rules = game.parse().unwrap();
            let main = TableFile::new(&assets, rules, main_file(rules)).check().unwrap();
            let slices = Slice::all(rules);
            for kernel in &kernels(rules, &testable) {
                for (slice, values) in solve_slices(kernel, &slices, &mut |_| {}) {
                    let entry = main.entry(slice).unwrap();
                    assert_eq!(values.counts(), entry.counts, "{game} {slice}");
                    let is_stored = !entry.place.is_derived();
                    assert!(!is_stored || Values::load(&assets, rules, entry).unwrap() == values);
                }
            }
        }
    }

    #[test]
    fn each_kernel_gives_what_the_portable_one_does() {
        let testable = Instructions::testable();
        for game in ["three", "five-flying-take-unmilled"] {
            let rules: Rules = game.parse().unwrap();
            let slices = Slice::all(rules);
            let kernels = kernels(rules, &testable);
            let portable = solve_slices(&kernels[0], &slices, &mut |_| {});
            assert_eq!(portable.len(), slices.len());
            for tuned in &kernels[1..] {
                assert!(solve_slices(tuned, &slices, &mut |_| {}) == portable, "{game}");
            }
        }
    }
}
