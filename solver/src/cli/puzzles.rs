//! `solver puzzles`

use std::path::{Path, PathBuf};

use anyhow::Result;
use morris::Rules;
use morris::puzzle::{Miner, excerpt};
use morris_solver::write_excerpt;
use serde_json::json;

use crate::advice;
use crate::output::Output;
use crate::progress::Progress;

#[derive(clap::Args)]
pub struct Args {
    /// The ids of games
    #[arg(required = true, value_name = "GAME")]
    games: Vec<Rules>,
    /// How many puzzles to look for in each game
    #[arg(long, default_value_t = 20, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    count: u16,
    /// The seed of the games that are played
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Write the values that a 24-point game's puzzles need to this folder, as GAME.excerpt
    #[arg(long, value_name = "DIR")]
    excerpt: Option<PathBuf>,
}

pub fn run(args: Args, folder: &Path, output: &mut Output) -> Result<()> {
    let mut miner = Miner::new(args.seed);
    for game in args.games {
        let tables = advice::require(folder, game)?;
        let progress = Progress::new("mined");
        let puzzles = miner.mine(tables.tablebase(), args.count.into(), move |share| {
            progress.reach(share, None)
        })?;
        if let Some(out) = &args.excerpt
            && !game.is_small()
        {
            write_excerpt(game, &excerpt(tables.tablebase(), &puzzles)?, out)?;
        }
        for puzzle in puzzles {
            output.report(&json!(puzzle), |out| {
                let position = puzzle.position();
                let goal = puzzle.goal();
                let difficulty = puzzle.difficulty();
                let themes: Vec<String> = puzzle.themes().iter().map(ToString::to_string).collect();
                writeln!(out, "{game}\t{position}\t{goal:?}\t{difficulty:?}\t{}", themes.join(", "))
            })?;
        }
    }
    Ok(())
}
