//! `solver review`

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use morris::internal::{
    Judgement, MAX_BYTES, NodeId, REVIEW_DEPTH, Reading, Record, Search, check_size, read_records,
    summary,
};
use morris::{Rules, Turn, Value};
use rustc_hash::FxHashMap;
use serde_json::json;

use crate::folder::Folder;
use crate::output::{Output, describe, result};
use crate::tables::Tables;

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
    /// Search for likely mistakes where the tables cannot tell
    #[arg(long)]
    estimate: bool,
}

pub fn run(args: Args, folder: &Folder, output: &mut Output) -> Result<()> {
    let is_stdin = args.file.as_os_str() == "-";
    let given = args.file.to_string_lossy();
    let record = if is_stdin {
        decode(io::stdin()).and_then(|text| pick(&args, &text)).context("standard input")?
    } else if given.starts_with("http://") || given.starts_with("https://") {
        pick(&args, &given).context("the link")?
    } else {
        let text = File::open(&args.file).map_err(Into::into).and_then(decode);
        text.and_then(|text| pick(&args, &text)).with_context(|| given.to_string())?
    };
    let table = Tables::probe(folder, record.start().rules())?;

    let line = record.line_through(NodeId::ROOT);
    let (mut judgements, mut estimates) = (Vec::new(), Vec::new());
    let mut analyses = FxHashMap::default();
    for (&before, turn) in line.iter().zip(record.turns(&line)) {
        let position = record[before].position;
        let analysis = analyses.entry(position).or_insert_with(|| table.analyse(&position));
        let analysis = analysis.as_ref().map_err(Clone::clone)?;
        let judgement = Judgement::new(record.number_at(before), turn, analysis);
        let search = || {
            Search::new(Some(&table), &[], &mut || false).improvement(&position, turn, REVIEW_DEPTH)
        };
        estimates.push((args.estimate && judgement.mistake.is_none()).then(search).flatten());
        judgements.push(judgement);
    }

    let last = line.last().map_or(record.start(), |&last| record[last].position);
    let judged = || judgements.iter().zip(estimates.iter().copied());
    let turn = |(judgement, estimate): (&Judgement, Option<Turn>)| {
        let mut json = json!({
            "move": judgement.turn.to_string(),
            "result": result(judgement.value),
            "plies": judgement.value.and_then(Value::plies),
            "best": judgement.best.map(|best| best.to_string()),
            "mistake": judgement.mistake,
        });
        if let Some((better, _)) = judgement.better {
            json["better"] = better.to_string().into();
        }
        if let Some(better) = estimate {
            json["estimated_better"] = better.to_string().into();
        }
        json
    };
    let report = json!({
        "game": last.rules().to_string(),
        "position": last.to_string(),
        "summary": summary(&judgements),
        "moves": judged().map(turn).collect::<Vec<_>>(),
    });
    output.report(&report, |out| {
        for (judgement, estimate) in judged() {
            let remark = match (judgement.advice(), estimate) {
                (Some(advice), _) => format!("mistake: {advice}"),
                _ if judgement.is_mistake() => "mistake".into(),
                (_, Some(better)) => format!("estimate: {better} looks better"),
                _ => String::new(),
            };
            let (number, turn) = (judgement.number.to_string(), judgement.turn.to_string());
            let text = format!("{number:>5} {turn:<10}{:<20}{remark}", describe(judgement.value));
            writeln!(out, "{}", text.trim_end())?;
        }
        writeln!(out, "{}: {last}\n{}", last.rules(), summary(&judgements))
    })
}

fn decode(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len())?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// The game of `text` that was asked for, or its only one.
fn pick(args: &Args, text: &str) -> Result<Record> {
    let games = || read_records(text, args.game);
    let count = games()?.count();
    let chosen = args.pick.map(|pick| pick as usize).or((count == 1).then_some(1));
    let Some(reading) = chosen.and_then(|number| games().ok()?.nth(number - 1)) else {
        let row = |(number, game): (usize, Reading)| format!("\n{number:>4}  {}", game.title());
        let mut list: String = (1..=LISTED_GAMES).zip(games()?).map(row).collect();
        if count > LISTED_GAMES {
            list += &format!("\n      and {} more", count - LISTED_GAMES);
        }
        bail!("choose one of its {count} games with --pick N:{list}");
    };
    for note in reading.notes() {
        eprintln!("note: {note}");
    }
    Ok(reading.into_record()?)
}
