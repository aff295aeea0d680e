//! `solver probe`

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use morris::json::Probe;
use morris::{Analysis, Position, RankedTurn, TableError, Tablebase, Value};
use serde_json::json;

use crate::advice;
use crate::lines::Lines;
use crate::output::{Output, describe};
use crate::place::Place;

const LINE_BYTES: u64 = 4096;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    place: Place,
    /// Rank the draws of a 24-point game by their traps, which reads about twenty times as much
    #[arg(long)]
    traps: bool,
}

pub fn run(args: Args, folder: &Path, output: &mut Output) -> Result<()> {
    let Place { game, position, .. } = &args.place;
    if position.as_deref() == Some("-") {
        return stream(&args, advice::open(folder, *game)?.tablebase(), output);
    }
    let position = args.place.reach(position.as_deref())?;
    let analysis = analyse(advice::open(folder, *game)?.tablebase(), &position, args.traps)?;
    output.report(&json!(Probe::new(&position, &analysis)), |out| {
        write_table(out, &position, &analysis)
    })
}

pub fn analyse(
    table: &Tablebase,
    position: &Position,
    traps: bool,
) -> Result<Analysis, TableError> {
    if traps {
        table.analyse_with_traps(position)
    } else {
        table.measure(position, table.analyse(position)?)
    }
}

/// Answers each line as it comes. A damaged table is an answer too, and a failure at the end.
fn stream(args: &Args, table: &Tablebase, output: &mut Output) -> Result<()> {
    let mut damage = Ok(());
    for line in Lines::new(io::stdin().lock(), LINE_BYTES) {
        let position = match line?.and_then(|text| args.place.reach(Some(&text))) {
            Ok(position) => position,
            Err(error) => {
                report_error(&error, output)?;
                continue;
            }
        };
        match analyse(table, &position, args.traps) {
            Ok(analysis) => {
                let json = json!(Probe::new(&position, &analysis));
                output.report(&json, |out| write_line(out, &position, &analysis))?;
            }
            Err(error) => {
                report_error(&error.clone().into(), output)?;
                damage = Err(error);
            }
        }
    }
    Ok(damage?)
}

fn report_error(error: &anyhow::Error, output: &mut Output) -> Result<()> {
    let cause = format!("{error:#}");
    output.report(&json!({ "error": cause }), |out| writeln!(out, "error: {cause}"))
}

fn write_table(out: &mut dyn Write, position: &Position, analysis: &Analysis) -> io::Result<()> {
    let remark = match position.end() {
        Some(end) => format!(" (the game is over: {end})"),
        None if analysis.value().and_then(Value::plies).is_some() && !analysis.is_exact() => {
            ", or faster".into()
        }
        None => String::new(),
    };
    writeln!(out, "{}: {position}", position.rules())?;
    writeln!(out, "{} to move: {}{remark}", position.mover(), describe(analysis.value()))?;
    for RankedTurn { turn, value, trap, .. } in analysis.turns() {
        write!(out, "  {:<10}{}", turn.to_string(), describe(*value))?;
        if let Some(trap) = trap {
            write!(out, "; {} of {} replies lose", trap.losing_replies(), trap.replies())?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// The position, its value and its moves, between tabs: `W7`, `D`, `L28` or `?`.
fn write_line(out: &mut dyn Write, position: &Position, analysis: &Analysis) -> io::Result<()> {
    let short = |value: Option<Value>| match value {
        Some(Value::WinWithoutDistance) => "W".into(),
        Some(Value::LossWithoutDistance) => "L".into(),
        Some(Value::Win(plies)) => format!("W{plies}"),
        Some(Value::Draw) => "D".into(),
        Some(Value::Loss(plies)) => format!("L{plies}"),
        None => "?".into(),
    };
    let turn = |ranked: &RankedTurn| format!("{}={}", ranked.turn, short(ranked.value));
    let turns: Vec<String> = analysis.turns().iter().map(turn).collect();
    writeln!(out, "{position}\t{}\t{}", short(analysis.value()), turns.join(" "))
}
