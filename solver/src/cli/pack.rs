//! `solver pack`

use std::path::{Path, PathBuf};

use anyhow::Result;
use morris::Rules;
use morris_solver::Packing;
use serde_json::json;

use crate::advice;
use crate::output::{Output, grouped};
use crate::progress::{Progress, say};

#[derive(clap::Args)]
pub struct Args {
    /// A game's id, like nine
    game: Rules,
    /// The folder to add the slices to
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Write the result and the progress of every position, in a folder of its own. The slices that --plies and
    /// --max-men name keep their distances [default for nine: 8 and 9]
    #[arg(long)]
    results: bool,
    /// Take the positions after up to this many plies
    #[arg(long, value_name = "N")]
    plies: Option<u8>,
    /// Take the endgames of up to this many men in all
    #[arg(long, value_name = "N")]
    max_men: Option<u8>,
}

impl Args {
    fn packing(&self) -> Packing {
        let mut packing = if self.results { Packing::cheap(self.game) } else { Packing::default() };
        if let Some(plies) = self.plies {
            packing = packing.opening(plies);
        }
        if let Some(men) = self.max_men {
            packing = packing.endgames(men);
        }
        packing
    }
}

pub fn run(args: Args, folder: &Path, output: &mut Output) -> Result<()> {
    let rules = args.game;
    let names_slices = args.results || args.plies.is_some() || args.max_men.is_some();
    if !rules.is_small() && !names_slices {
        let missing = "say what to take of a 24-point game: --results, --plies or --max-men\n";
        clap::Error::raw(clap::error::ErrorKind::MissingRequiredArgument, missing).exit();
    }
    let packing = args.packing();
    let progress = Progress::new("packed");
    let tables = advice::require(folder, rules)?;
    let report = move |event| progress.show(event);
    let packed = if args.results {
        tables.pack_results(packing, &args.out, report)?
    } else {
        tables.pack(packing, &args.out, report)?
    };
    if !args.results && packed.written() < packed.slices() {
        say(format_args!("note: {} has more of {rules} already, and keeps it", args.out.display()));
    }

    let slices = packed.slices();
    let bytes = packed.bytes();
    output.report(&json!({ "game": rules, "slices": slices, "bytes": bytes }), |text| {
        writeln!(text, "{}: {slices} slices, {} bytes", args.out.display(), grouped(bytes))
    })
}
