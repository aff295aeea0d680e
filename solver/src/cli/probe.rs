//! `solver probe`

use std::io::{self, BufRead, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use morris::record::{read_moves, read_position};
use morris::{Analysis, Position, RankedTurn, Rules, Tablebase, Value};
use serde_json::{Value as Json, json};

use crate::advice;
use crate::output::{Output, describe, result};
use crate::progress::say;

const LINE_BYTES: u64 = 4096;

#[derive(clap::Args)]
pub struct Args {
    /// A game's id, like six, nine or five-flying
    game: Rules,
    /// A position like "W../.../..../.../... b 5 6", or - to read one from each line of
    /// standard input [default: the start]
    #[arg(allow_hyphen_values = true, value_parser = not_a_flag)]
    position: Option<String>,
    /// Turns to play from the position first, like "a5 b2"
    #[arg(long)]
    moves: Option<String>,
}

/// Malom's positions start with `-1`, so a misspelt flag has to be told from them here.
fn not_a_flag(text: &str) -> Result<String, &'static str> {
    let is_flag = text.starts_with('-') && text.len() > 1 && !text.starts_with("-1");
    if is_flag { Err("there is no such option") } else { Ok(text.into()) }
}

pub fn run(args: Args, folder: &Path, output: &mut Output) -> Result<()> {
    if args.position.as_deref() == Some("-") {
        return stream(&args, advice::open(folder, args.game)?.tablebase(), output);
    }
    let position = args.reach(args.position.as_deref())?;
    let analysis = advice::open(folder, args.game)?.tablebase().analyse(&position)?;
    output.report(&to_json(&position, &analysis), |out| write_table(out, &position, &analysis))
}

impl Args {
    fn reach(&self, position: Option<&str>) -> Result<Position> {
        let start = position.map(|text| read_position(self.game, text)).transpose()?;
        let start = start.unwrap_or(Position::start(self.game));
        let reading = read_moves(start, self.moves.as_deref().unwrap_or(""));
        for note in reading.notes() {
            say(format_args!("note: {note}"));
        }
        Ok(reading.into_record().context("--moves")?.end().position())
    }
}

/// Answers each line as it comes. A damaged table is an answer too, and a failure at the end.
fn stream(args: &Args, table: &Tablebase, output: &mut Output) -> Result<()> {
    let (mut input, mut damage) = (io::stdin().lock(), Ok(()));
    loop {
        let mut line = Vec::new();
        let length = input.by_ref().take(LINE_BYTES).read_until(b'\n', &mut line)?;
        let text = encoding_rs::UTF_8.decode_with_bom_removal(&line).0;
        let is_too_long = length as u64 == LINE_BYTES && !line.ends_with(b"\n");
        let position = if length == 0 {
            return Ok(damage?);
        } else if is_too_long {
            Err(anyhow!("the line is longer than the limit of {LINE_BYTES} bytes"))
        } else if text.trim().is_empty() {
            continue;
        } else {
            args.reach(Some(&text))
        };
        let answer = position.and_then(|position| {
            let analysis = table.analyse(&position).inspect_err(|e| damage = Err(e.clone()));
            Ok((position, analysis?))
        });
        match answer {
            Ok((position, analysis)) => output.report(&to_json(&position, &analysis), |out| {
                write_line(out, &position, &analysis)
            }),
            Err(error) => output.report(&json!({ "error": format!("{error:#}") }), |out| {
                writeln!(out, "error: {error:#}")
            }),
        }?;
        // The line has had its answer, so it no longer matters if it never ends.
        if is_too_long {
            input.skip_until(b'\n')?;
        }
    }
}

fn to_json(position: &Position, analysis: &Analysis) -> Json {
    let turn = |ranked: &RankedTurn| {
        let mut json = json!({
            "move": ranked.turn.to_string(),
            "result": result(ranked.value),
            "plies": ranked.value.and_then(Value::plies),
        });
        if let Some(trap) = ranked.trap {
            json["replies"] = trap.replies().into();
            json["losing_replies"] = trap.losing_replies().into();
        }
        json
    };
    json!({
        "game": position.rules().to_string(),
        "position": position.to_string(),
        "result": result(analysis.value()),
        "plies": analysis.value().and_then(Value::plies),
        "exact": analysis.is_exact(),
        "end": position.end().map(|end| end.to_string()),
        "moves": analysis.turns().iter().map(turn).collect::<Vec<_>>(),
    })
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
        let trap =
            trap.map(|t| format!("; {} of {} replies lose", t.losing_replies(), t.replies()));
        writeln!(
            out,
            "  {:<10}{}{}",
            turn.to_string(),
            describe(*value),
            trap.unwrap_or_default()
        )?;
    }
    Ok(())
}

/// The position, its value and its moves, between tabs: `W7`, `D`, `L28` or `?`.
fn write_line(out: &mut dyn Write, position: &Position, analysis: &Analysis) -> io::Result<()> {
    let short = |value: Option<Value>| match value {
        Some(Value::Win(Value::NO_DISTANCE)) => "W".into(),
        Some(Value::Loss(Value::NO_DISTANCE)) => "L".into(),
        Some(Value::Win(plies)) => format!("W{plies}"),
        Some(Value::Draw) => "D".into(),
        Some(Value::Loss(plies)) => format!("L{plies}"),
        None => "?".into(),
    };
    let turns = analysis.turns().iter().map(|r| format!("{}={}", r.turn, short(r.value)));
    writeln!(
        out,
        "{position}\t{}\t{}",
        short(analysis.value()),
        turns.collect::<Vec<_>>().join(" ")
    )
}
