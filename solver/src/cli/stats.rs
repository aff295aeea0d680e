//! `solver stats`

use std::path::Path;

use anyhow::Result;
use morris::table::{Counts, Slice};
use morris::{Position, Rules};
use morris_solver::SolveError;
use serde_json::json;

use crate::advice;
use crate::output::{Output, describe, grouped, result};

#[derive(clap::Args)]
pub struct Args {
    /// A game's id, like six, nine or five-flying
    game: Rules,
}

pub fn run(Args { game }: Args, folder: &Path, output: &mut Output) -> Result<()> {
    let tables = advice::require(folder, game)?;
    let table = tables.tablebase();
    let start = table.value(&Position::start(game))?;
    let census = match tables.census() {
        Err(SolveError::NotWhole(_)) => None,
        census => Some(census?),
    };
    let counts = census.map(|census| census.counts());
    let longest_win_at = census.and_then(|census| census.longest_win_at());

    let slice = |(slice, counts): (Slice, Counts)| {
        json!({
            "men": [slice.mover_men(), slice.other_men()],
            "hands": [slice.mover_hand(), slice.other_hand()],
            "wins": counts.wins(),
            "draws": counts.draws(),
            "losses": counts.losses(),
            "longest_win": counts.longest_win(),
        })
    };
    let report = json!({
        "game": game.to_string(),
        "start": result(start),
        "reachable": counts.map(|counts| counts.total()),
        "wins": counts.map(|counts| counts.wins()),
        "draws": counts.map(|counts| counts.draws()),
        "losses": counts.map(|counts| counts.losses()),
        "longest_win": counts.map(|counts| counts.longest_win()),
        "longest_win_at": longest_win_at.map(|position| position.to_string()),
        "slices": table.slices().map(slice).collect::<Vec<_>>(),
    });
    output.report(&report, |out| {
        writeln!(out, "{:<10}{:>16}{:>16}{:>16}  longest win", "slice", "wins", "draws", "losses")?;
        for (slice, counts) in table.slices() {
            let [wins, draws, losses] =
                [counts.wins(), counts.draws(), counts.losses()].map(grouped);
            let (slice, longest) = (slice.to_string(), counts.longest_win());
            writeln!(out, "{slice:<10}{wins:>16}{draws:>16}{losses:>16}{longest:>13}")?;
        }
        writeln!(out, "\n{game}: the start is: {}", describe(start))?;
        if let Some(counts) = counts {
            let [all, wins, draws, losses] =
                [counts.total(), counts.wins(), counts.draws(), counts.losses()].map(grouped);
            writeln!(
                out,
                "{all} reachable positions: {wins} wins, {draws} draws, {losses} losses"
            )?;
        }
        if let Some((counts, position)) = counts.zip(longest_win_at) {
            writeln!(out, "longest win: {} plies, at {position}", counts.longest_win())?;
        }
        Ok(())
    })
}
