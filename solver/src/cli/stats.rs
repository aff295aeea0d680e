//! `solver stats`

use anyhow::Result;
use morris::internal::Entry;
use morris::{Position, Rules};
use serde_json::json;

use crate::census;
use crate::folder::Folder;
use crate::output::{Output, describe, grouped, result};
use crate::tables::Tables;

#[derive(clap::Args)]
pub struct Args {
    /// A game's id, like six, nine or five-flying
    game: Rules,
}

pub fn run(Args { game }: Args, folder: &Folder, output: &mut Output) -> Result<()> {
    let tables = Tables::require(folder, game)?;
    let table = tables.tablebase()?;
    let start = table.value(&Position::start(game))?;
    let census = tables.is_whole().then(|| census::take(&table)).transpose()?;
    let counts = census.as_ref().map(|census| census.counts);
    let longest_win_at = census.and_then(|census| census.longest_win_at);

    let slice = |Entry { slice, counts, .. }: &Entry| {
        json!({
            "men": [slice.mover_men, slice.other_men],
            "hands": [slice.mover_hand, slice.other_hand],
            "wins": counts.wins,
            "draws": counts.draws,
            "losses": counts.losses,
            "longest_win": counts.longest_win,
        })
    };
    let report = json!({
        "game": game.to_string(),
        "start": result(start),
        "reachable": counts.map(|counts| counts.total()),
        "wins": counts.map(|counts| counts.wins),
        "draws": counts.map(|counts| counts.draws),
        "losses": counts.map(|counts| counts.losses),
        "longest_win": counts.map(|counts| counts.longest_win),
        "longest_win_at": longest_win_at.map(|position| position.to_string()),
        "slices": tables.entries.iter().map(slice).collect::<Vec<_>>(),
    });
    output.report(&report, |out| {
        writeln!(out, "{:<10}{:>16}{:>16}{:>16}  longest win", "slice", "wins", "draws", "losses")?;
        for Entry { slice, counts, .. } in &tables.entries {
            let [wins, draws, losses] = [counts.wins, counts.draws, counts.losses].map(grouped);
            let (slice, longest) = (slice.to_string(), counts.longest_win);
            writeln!(out, "{slice:<10}{wins:>16}{draws:>16}{losses:>16}{longest:>13}")?;
        }
        writeln!(out, "\n{game}: the start is: {}", describe(start))?;
        if let Some(counts) = counts {
            let [all, wins, draws, losses] =
                [counts.total(), counts.wins, counts.draws, counts.losses].map(grouped);
            writeln!(
                out,
                "{all} reachable positions: {wins} wins, {draws} draws, {losses} losses"
            )?;
        }
        if let Some((counts, position)) = counts.zip(longest_win_at) {
            writeln!(out, "longest win: {} plies, at {position}", counts.longest_win)?;
        }
        Ok(())
    })
}
