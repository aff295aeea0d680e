//! Solves a game that fits in memory, into one table file.

use std::collections::BTreeMap;

use crate::threads::*;
use morris::internal::{
    Encoding, InMemory, Layout, RulesExt, Slice, TableFile, main_file, write_table,
};
use morris::{Rules, TableError};

use crate::kernel::{Job, Kernel};
use crate::values::{SolveError, Values};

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
/// The game has 24 points: only the `solver` command solves those.
pub fn solve(rules: Rules, mut progress: impl FnMut(f32)) -> Result<Vec<u8>, SolveError> {
    if !rules.is_small() {
        return Err(SolveError(format!("{rules} is too large to solve in memory")));
    }
    let solved = solve_slices(&Kernel::new(rules), &Slice::all(rules), &mut progress);
    table_of(rules, &solved)
}

/// Solves a small game again, and returns how many stored values of `table` agree: all of them.
///
/// # Errors
///
/// Names the first slice that differs.
pub fn check(rules: Rules, table: &[u8], mut progress: impl FnMut(f32)) -> Result<u64, SolveError> {
    let unreadable = |error: TableError| SolveError(error.to_string());
    let storage = InMemory(table);
    let directory =
        TableFile::new(&storage, rules, main_file(rules)).check().map_err(unreadable)?;
    let mut compared = 0;
    for (slice, values) in solve_slices(&Kernel::new(rules), &Slice::all(rules), &mut progress) {
        let differs =
            || SolveError(format!("slice {slice} of the table differs from the solver's"));
        let counts = values.counts()?;
        let entry =
            directory.entry(slice).filter(|entry| entry.counts == counts).ok_or_else(differs)?;
        if entry.encoding != Encoding::LookAhead {
            if Values::load(&storage, rules, entry).map_err(unreadable)? != values {
                return Err(differs());
            }
            compared += values.bytes.len() as u64;
        }
    }
    Ok(compared)
}

/// Solves `slices`, which must include all that their turns lead to.
pub fn solve_slices(
    kernel: &Kernel,
    slices: &[Slice],
    progress: &mut dyn FnMut(f32),
) -> BTreeMap<Slice, Values> {
    let slots = |slice: Slice| Layout::new(kernel.rules(), slice).slots();
    let total: u64 = slices.iter().copied().map(slots).sum();
    let jobs = Job::all(slices);
    let (mut solved, mut done) = (BTreeMap::new(), 0);
    // Jobs of one tier need nothing from each other, and most are too small to share out.
    for tier in jobs.chunk_by(|a, b| a.tier() == b.tier()) {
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
    let packed = all.par_iter().map(|values| values.pack()).collect::<Result<_, _>>()?;
    let mut file = Vec::new();
    write_table(rules, packed, &mut file).map_err(|error| SolveError(error.to_string()))?;
    Ok(file)
}
