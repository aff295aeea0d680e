//! `solver review`

mod game;
mod player;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use morris::Rules;
use morris::record::{Reading, Record, read_records};
use morris::review::{Report, Review};
use morris::text::excerpt;
use serde_json::json;

use crate::input::Input;
use crate::output::{Output, without_controls};
use crate::progress::say;
use crate::shelf::Shelf;

const LISTED_GAMES: usize = 50;

#[derive(clap::Args)]
pub struct Args {
    /// A file with a record or a position, a link from the page, or - for standard input
    file: PathBuf,
    /// The game, where the record does not name it
    #[arg(long, default_value_t)]
    game: Rules,
    /// Which game of a file that holds several, from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pick: Option<u32>,
    /// Every game of the file
    #[arg(long, conflicts_with = "pick")]
    all: bool,
    /// Write PGN, with each mistake marked, its reason, and the better line as a variation
    #[arg(long, conflicts_with = "estimate")]
    pgn: bool,
    /// Sum up all the games of this player; White or Black is whoever has that side
    #[arg(long, value_name = "NAME", conflicts_with_all = ["pick", "pgn", "estimate"])]
    player: Option<String>,
    /// Search for likely mistakes where the tables cannot tell
    #[arg(long)]
    estimate: bool,
}

pub fn run(args: Args, folder: &Path, output: &mut Output) -> Result<()> {
    let Input { name, text } = Input::read(&args.file)?;
    let shelf = &mut Shelf::new(folder);
    if !args.all && args.player.is_none() {
        let record = pick(&args, &text).context(name)?;
        return show(&args, None, &record, shelf, output);
    }
    let mut report = args.player.as_deref().map(Report::new);
    let mut failed = 0;
    for (number, reading) in (1..).zip(read_records(&text, args.game).context(name.clone())?) {
        match (record_of(reading, &format!("game {number}: ")), &mut report) {
            (Ok(record), Some(report)) => player::add(report, number, &record, shelf)?,
            (Ok(record), None) => show(&args, Some(number), &record, shelf, output)?,
            (Err(error), _) => {
                failed += 1;
                say(format_args!("error: {name}: game {number}: {error}"));
                if report.is_none() && !args.pgn {
                    let line = json!({ "number": number, "error": error.to_string() });
                    output.report(&line, |_| Ok(()))?;
                }
            }
        }
    }
    if let Some((report, player)) = report.zip(args.player) {
        ensure!(report.games() > 0, "{name}: no game has a player named \"{}\"", excerpt(&player));
        player::show(&player, &report, output)?;
    }
    ensure!(failed == 0, "{name}: {failed} of its games could not be read");
    Ok(())
}

fn show(
    args: &Args,
    number: Option<usize>,
    record: &Record,
    shelf: &mut Shelf,
    output: &mut Output,
) -> Result<()> {
    let table = shelf.table(record.start().rules())?;
    let review = Review::of(table, record)?;
    if args.pgn {
        let out = output.raw("PGN")?;
        let pgn = review.annotate(table, record)?.to_string();
        writeln!(out, "{}", without_controls(&pgn))?;
        return Ok(out.flush()?);
    }
    let estimates = if args.estimate { game::estimates(table, &review) } else { Vec::new() };
    game::show(number, record, &review, &review.reasons(table)?, &estimates, output)
}

/// The game of `text` that was asked for, or its only one.
fn pick(args: &Args, text: &str) -> Result<Record> {
    let games = || read_records(text, args.game);
    let count = games()?.count();
    let chosen = match args.pick {
        Some(number) => games()?.nth(number as usize - 1),
        None if count == 1 => games()?.next(),
        None => None,
    };
    let Some(reading) = chosen else {
        let row = |(number, game): (usize, Reading)| format!("\n{number:>4}  {}", game.title());
        let mut list: String = (1..=LISTED_GAMES).zip(games()?).map(row).collect();
        if count > LISTED_GAMES {
            list += &format!("\n      and {} more", count - LISTED_GAMES);
        }
        bail!("take them --all, or choose one of its {count} games with --pick N:{list}");
    };
    record_of(reading, "")
}

fn record_of(reading: Reading, which: &str) -> Result<Record> {
    if reading.error().is_none() {
        for note in reading.notes() {
            say(format_args!("note: {which}{note}"));
        }
    }
    Ok(reading.into_record()?)
}
