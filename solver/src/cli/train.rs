//! `solver train`

use std::path::{Path, PathBuf};

use anyhow::Result;
use morris::Rules;
use morris_solver::Training;
use serde_json::json;

use crate::advice;
use crate::output::{Output, grouped};
use crate::progress::Progress;

#[derive(clap::Args)]
pub struct Args {
    /// nine, lasker or morabaraba
    game: Rules,
    /// The folder to write the net to
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// How many positions to learn from
    #[arg(long, default_value_t = 30_000_000, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    positions: u32,
    /// How often to go through them
    #[arg(long, default_value_t = 12, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    passes: u16,
    /// The seed of the games and of the first weights
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
}

pub fn run(args: Args, folder: &Path, output: &mut Output) -> Result<()> {
    let rules = args.game;
    let file = args.out.join(Training::file(rules)?);
    let tables = advice::require(folder, rules)?;
    let training = Training::new(args.positions as usize, args.passes.into()).seed(args.seed);
    let progress = Progress::new("trained");
    let bytes = tables.train(training, &args.out, move |event| progress.show(event))?;
    output.report(&json!({ "game": rules, "file": file, "bytes": bytes }), |text| {
        writeln!(text, "{}: {} bytes", file.display(), grouped(bytes))
    })
}
