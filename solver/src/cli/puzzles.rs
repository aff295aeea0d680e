//! `solver puzzles`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use morris::puzzle::{Miner, Puzzle, Theme, excerpt};
use morris::{Rules, Tablebase};
use morris_solver::write_excerpt;
use serde_json::json;

use crate::advice;
use crate::input::Input;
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
    /// How many more to look for, in which a man is to be placed
    #[arg(long, default_value_t = 0, value_name = "N")]
    placements: u16,
    /// Start with the puzzles that `--json` has written to this file, and look only for the rest
    #[arg(long, value_name = "FILE")]
    keep: Option<PathBuf>,
    /// The seed of the games that are played
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Write the values that a 24-point game's puzzles need to this folder, as GAME.excerpt
    #[arg(long, value_name = "DIR")]
    excerpt: Option<PathBuf>,
}

pub fn run(args: Args, folder: &Path, output: &mut Output) -> Result<()> {
    let mut miner = Miner::new(args.seed);
    let kept = args.keep.as_deref().map(read).transpose()?.unwrap_or_default();
    miner.avoid(&kept);
    for &game in &args.games {
        let tables = advice::require(folder, game)?;
        let mut puzzles = kept.clone();
        puzzles.retain(|puzzle| puzzle.position().rules() == game);
        args.fill(&mut puzzles, &mut miner, tables.tablebase())?;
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

impl Args {
    /// Mines until there are as many `puzzles` as are asked for.
    fn fill(&self, puzzles: &mut Vec<Puzzle>, miner: &mut Miner, table: &Tablebase) -> Result<()> {
        let report = || {
            let progress = Progress::new("mined");
            move |share| progress.reach(share, None)
        };
        let is_placement = |puzzle: &&Puzzle| puzzle.themes().contains(&Theme::Placement);
        let placements = puzzles.iter().filter(is_placement).count();
        let lacking = usize::from(self.count).saturating_sub(puzzles.len() - placements);
        if lacking > 0 {
            puzzles.extend(miner.mine(table, lacking, report())?);
        }
        let lacking = usize::from(self.placements).saturating_sub(placements);
        if lacking > 0 {
            puzzles.extend(miner.mine_placements(table, lacking, report())?);
        }
        Ok(())
    }
}

fn read(file: &Path) -> Result<Vec<Puzzle>> {
    let Input { name, text } = Input::read(file)?;
    let rows = serde_json::Deserializer::from_str(&text).into_iter();
    rows.collect::<Result<_, _>>().with_context(|| format!("{name} is no list of puzzles"))
}
