//! `solver review`

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use morris::play::likely_improvement;
use morris::record::{MAX_BYTES, Reading, Record, check_size, read_records};
use morris::review::{Judgement, Review};
use morris::{Rules, Tablebase, Turn, Value};
use serde_json::json;

use crate::advice;
use crate::output::{Output, describe, result};
use crate::progress::{Progress, say};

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

pub fn run(args: Args, folder: &Path, output: &mut Output) -> Result<()> {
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
    let tables = advice::open(folder, record.start().rules())?;
    let review = Review::of(tables.tablebase(), &record)?;
    let (judgements, last) = (review.judgements(), record.end().position());
    let estimates = if args.estimate {
        estimate(tables.tablebase(), judgements)
    } else {
        vec![None; judgements.len()]
    };

    let judged = || judgements.iter().zip(estimates.iter().copied());
    let turn = |(judgement, estimate): (&Judgement, Option<Turn>)| {
        let mut json = json!({
            "move": judgement.played().turn().to_string(),
            "result": result(judgement.value()),
            "plies": judgement.value().and_then(Value::plies),
            "best": judgement.best().map(|best| best.to_string()),
            "mistake": judgement.mistake(),
        });
        if let Some((better, _)) = judgement.better() {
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
        "white": record.tag("White"),
        "black": record.tag("Black"),
        "score": record.score().map(|score| score.to_string()),
        "termination": record.tag("Termination"),
        "summary": review.summary(),
        "moves": judged().map(turn).collect::<Vec<_>>(),
    });
    output.report(&report, |out| {
        record.heading().into_iter().try_for_each(|heading| writeln!(out, "{heading}"))?;
        for (judgement, estimate) in judged() {
            let remark = match (judgement.advice(), estimate) {
                (Some(advice), _) => format!("mistake: {advice}"),
                _ if judgement.is_mistake() => "mistake".into(),
                (_, Some(better)) => format!("estimate: {better} looks better"),
                _ => String::new(),
            };
            let (number, turn) =
                (judgement.played().number().to_string(), judgement.played().turn().to_string());
            let text = format!("{number:>5} {turn:<10}{:<20}{remark}", describe(judgement.value()));
            writeln!(out, "{}", text.trim_end())?;
        }
        writeln!(out, "{}: {last}\n{}", last.rules(), review.summary())
    })
}

/// For each turn that the tables cannot judge, one that a search finds clearly better.
fn estimate(table: &Tablebase, judgements: &[Judgement]) -> Vec<Option<Turn>> {
    let progress = Progress::new("searched");
    let search = |(nth, judgement): (usize, &Judgement)| {
        let is_open = judgement.mistake().is_none();
        let better = is_open.then(|| likely_improvement(table, judgement.played(), || false));
        progress.reach((nth + 1) as f32 / judgements.len() as f32, None);
        better.flatten()
    };
    judgements.iter().enumerate().map(search).collect()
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
    for note in reading.notes().iter().filter(|_| reading.error().is_none()) {
        say(format_args!("note: {note}"));
    }
    Ok(reading.into_record()?)
}
