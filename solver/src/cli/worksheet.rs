//! `solver worksheet`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use morris::diagram::Worksheet;
use morris::record::read_position;
use morris::{Position, Rules};

use crate::input::Input;
use crate::output::Output;
use crate::shelf::Shelf;

const MOST_POSITIONS: usize = 6000;

#[derive(clap::Args)]
pub struct Args {
    /// A file with a position on each line, or what puzzles, drills or export has printed; or -
    /// for standard input
    file: PathBuf,
    /// The game, where a line does not name it
    #[arg(long)]
    game: Option<Rules>,
}

pub fn run(Args { file, game }: Args, folder: &Path, output: &mut Output) -> Result<()> {
    let out = output.raw("HTML")?;
    let Input { name, text } = Input::read(&file)?;
    let is_wanted = |(_, line): &(usize, &str)| !line.is_empty() && !line.starts_with("position\t");
    let lines = (1..).zip(text.lines().map(str::trim)).filter(is_wanted);
    let count = lines.clone().count();
    ensure!(count > 0, "{name} holds no position");
    ensure!(
        count <= MOST_POSITIONS,
        "{name} has more than the limit of {MOST_POSITIONS} positions"
    );
    let mut sheet = Worksheet::default();
    let mut shelf = Shelf::new(folder);
    for (number, line) in lines {
        let position = position(game, line).with_context(|| format!("{name}, line {number}"))?;
        sheet.add(shelf.table(position.rules())?, position)?;
    }
    writeln!(
        out,
        "<!doctype html><html lang=en><meta charset=utf-8><title>Worksheet</title>{sheet}</html>"
    )?;
    Ok(out.flush()?)
}

fn position(game: Option<Rules>, line: &str) -> Result<Position> {
    if line.starts_with('{') {
        return Ok(serde_json::from_str(line)?);
    }
    let mut fields = line.split('\t');
    let first = fields.next().unwrap_or(line);
    let named: Option<Rules> = first.parse().ok();
    let field = if named.is_some() { fields.next().unwrap_or(line) } else { first };
    // A position may well be valid in several games, with another answer in each.
    let game = named.or(game).context("it does not name its game: give that with --game")?;
    match read_position(game, field) {
        Ok(position) => Ok(position),
        // Tabs may also stand between the parts of a position.
        Err(error) => Ok(read_position(game, line).map_err(|_| error)?),
    }
}
