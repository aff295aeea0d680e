//! `solver export`

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use morris::table::Slice;
use morris::{Outcome, Rules};
use morris_solver::Selection;

use crate::advice;
use crate::output::Output;
use crate::plies::Plies;
use crate::progress::{Progress, say};

#[derive(clap::Args)]
pub struct Args {
    /// A game's id, like six, nine or five-flying
    game: Rules,
    /// The mover's men, the other's men and their hands, like 5-4-1-1; or 5-4 with empty hands
    /// [default: every slice]
    slice: Option<Slice>,
    /// Only positions with this result for the side to move
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(["win", "draw", "loss"]).map(outcome))]
    result: Option<Outcome>,
    #[command(flatten)]
    plies: Plies,
    /// Only endgames where the side to move would get a better result if the other had to move
    #[arg(long)]
    zugzwang: bool,
    /// At most so many rows, chosen at random
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    sample: Option<u32>,
    /// The seed of the sample
    #[arg(long, default_value_t = 1, value_name = "N", requires = "sample")]
    seed: u64,
}

fn outcome(name: String) -> Outcome {
    match name.to_lowercase().as_str() {
        "win" => Outcome::Win,
        "draw" => Outcome::Draw,
        _ => Outcome::Loss,
    }
}

impl Args {
    fn selection(&self) -> Result<Selection> {
        let mut selection = Selection::all().slices(self.slice);
        if let Some(result) = self.result {
            selection = selection.result(result);
        }
        if let Some(plies) = self.plies.range()? {
            ensure!(self.result != Some(Outcome::Draw), "a draw has no plies to choose by");
            selection = selection.plies(plies);
        }
        if self.zugzwang {
            selection = selection.zugzwangs();
        }
        if let Some(count) = self.sample {
            selection = selection.sample(count as usize, self.seed);
        }
        Ok(selection)
    }
}

pub fn run(args: Args, folder: &Path, output: &mut Output) -> Result<()> {
    let out = output.raw("tab-separated text")?;
    let selection = args.selection()?;
    let tables = advice::require(folder, args.game)?;
    if args.slice.is_none() && !tables.tablebase().is_complete() {
        say(format_args!("note: these are only the slices of {} that are solved", args.game));
    }
    // A bar among the rows on a terminal would garble them, and small tables are read in a moment.
    let is_shown = args.slice.is_none()
        && !args.game.is_small()
        && (args.sample.is_some() || !io::stdout().is_terminal());
    let progress = if is_shown { Some(Progress::new("read")) } else { None };
    let classes = tables.select(&selection, move |event| {
        if let Some(progress) = &progress {
            progress.show(event);
        }
    })?;
    writeln!(out, "position\tresult\tplies\tarrangements")?;
    for class in classes {
        let class = class?;
        let position = class.position();
        let value = class.value();
        let plies = value.plies().map_or(String::new(), |n| n.to_string());
        writeln!(out, "{position}\t{}\t{plies}\t{}", value.outcome(), class.arrangements())?;
    }
    Ok(out.flush()?)
}
