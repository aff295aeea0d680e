//! `solver drills`

use std::path::Path;

use anyhow::{Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use morris::puzzle::{Drills, Goal};
use morris::table::Slice;
use morris::{Rules, Value};
use serde_json::json;

use crate::advice;
use crate::output::{Output, describe};
use crate::plies::Plies;

#[derive(clap::Args)]
pub struct Args {
    /// A game's id, like six, nine or five-flying
    game: Rules,
    /// The men of the side to move and of the other, like 5-4
    men: Slice,
    /// Whether the side to move is to win, or to hold the draw
    #[arg(long, default_value = "win", ignore_case = true, value_parser = PossibleValuesParser::new(["win", "draw"]).map(goal))]
    goal: Goal,
    #[command(flatten)]
    plies: Plies,
    /// How many to draw
    #[arg(long, default_value_t = 6, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    count: u16,
    /// The seed of the choice
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
}

fn goal(name: String) -> Goal {
    if name.eq_ignore_ascii_case("win") { Goal::Win } else { Goal::Draw }
}

pub fn run(args: Args, folder: &Path, output: &mut Output) -> Result<()> {
    let Args { game, men, goal, .. } = args;
    let tables = advice::require(folder, game)?;
    let table = tables.tablebase();
    ensure!(Drills::endgames(table).contains(&men), "the tables of {game} have no endgame {men}");
    let plies = args.plies.range()?.unwrap_or(0..=u16::MAX);
    let mut drills = Drills::new(men, goal, args.seed).plies(plies);
    for _ in 0..args.count {
        let Some(position) = drills.find(table, || false)? else {
            bail!(
                "such endgames are too rare to hit on, or there are none: `solver export` lists all"
            );
        };
        let value = table.measure(&position, table.analyse_without_traps(&position)?)?.value();
        let report = json!({
            "game": game,
            "position": position.to_string(),
            "goal": goal,
            "plies": value.and_then(Value::plies),
        });
        output.report(&report, |out| writeln!(out, "{game}\t{position}\t{}", describe(value)))?;
    }
    Ok(())
}
