//! `solver verify`

use std::path::Path;

use anyhow::Result;
use morris::Rules;
use morris::table::Slice;
use morris_solver::Verify;
use serde_json::json;

use crate::advice;
use crate::output::{Output, grouped};
use crate::progress::Progress;

#[derive(clap::Args)]
pub struct Args {
    /// A game's id, like six, nine or five-flying
    game: Rules,
    /// Check only this slice, like 5-4 or 5-4-1-1; may be repeated
    #[arg(long)]
    slice: Vec<Slice>,
    /// Check only this many positions, chosen at random
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    sample: Option<u64>,
    /// The seed of the sample
    #[arg(long, default_value_t = 1, requires = "sample")]
    seed: u64,
}

pub fn run(
    Args { game, slice, sample, seed }: Args,
    folder: &Path,
    output: &mut Output,
) -> Result<()> {
    let tables = advice::require(folder, game)?;
    let mut verify = Verify::all().slices(slice);
    if let Some(count) = sample {
        verify = verify.sample(count, seed);
    }
    // All of a small game is checked in a second.
    let is_shown = !game.is_small() || sample.is_some();
    let progress = if is_shown { Some(Progress::new("checked")) } else { None };
    let verified = tables.verify(&verify, move |event| {
        if let Some(progress) = &progress {
            progress.show(event);
        }
    })?;

    let slices = verified.slices();
    let unchecked = verified.slices_without_successors();
    let report = json!({
        "game": game,
        "ok": true,
        "positions": verified.positions(),
        "slices": slices,
        "slices_without_successors": unchecked,
    });
    output.report(&report, |out| {
        let positions = grouped(verified.positions());
        writeln!(out, "{game}: {positions} values in {slices} slices agree with their successors")?;
        if unchecked > 0 {
            writeln!(out, "{unchecked} slices lead outside these tables, and are not checked")?;
        }
        Ok(())
    })
}
