//! `solver theory`

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use morris::Rules;
use morris::theory::{Example, Theory};
use morris::words::Worded;
use serde_json::json;

use crate::advice;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// The ids of games
    #[arg(required = true, value_name = "GAME")]
    games: Vec<Rules>,
    /// In how many games the sayings are tested
    #[arg(long, default_value_t = 4000, value_name = "N")]
    sample: u16,
    /// The seed of those games, and of the endgames' examples
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: Args, folder: &Path, output: &mut Output) -> Result<()> {
    for game in args.games {
        let tables = advice::require(folder, game)?;
        let theory = Theory::mine(tables.tablebase(), args.sample.into(), args.seed)?;
        output.report(&json!(theory), |out| write(&theory, out))?;
    }
    Ok(())
}

fn write(theory: &Theory, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", theory.rules())?;
    for trap in theory.traps() {
        writeln!(out, "\nA trap")?;
        write_example(trap, out)?;
    }
    for chapter in theory.chapters() {
        writeln!(out, "\n{}\n  {}", chapter.title(), chapter.lesson())?;
        if let Some((formation, words)) = chapter.formation().zip(chapter.formation_words()) {
            writeln!(out, "  {}: {words}", spaced(&formation.points(theory.rules())))?;
        }
        chapter.method().map_or(Ok(()), |method| write_example(method, out))?;
    }
    for finding in theory.findings() {
        writeln!(out, "\n{}\n  {}", finding.saying().message(), finding.message())?;
        finding.example().map_or(Ok(()), |example| write_example(example, out))?;
    }
    Ok(())
}

fn write_example(example: &Example, out: &mut dyn Write) -> io::Result<()> {
    match example.moves() {
        [] => writeln!(out, "  {}", example.start())?,
        moves => writeln!(out, "  {}", spaced(moves))?,
    }
    writeln!(out, "  {}\n  {}", example.why(), spaced(example.line()))
}

fn spaced(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
