//! The sum of one player's games.

use std::io::{self, Write};

use anyhow::Result;
use morris::Side;
use morris::record::Record;
use morris::review::{Mistake, Phase, Report, Review, Share};
use morris::text::excerpt;
use serde_json::{Value as Json, json};

use crate::output::Output;
use crate::shelf::Shelf;

pub fn add(report: &mut Report, number: usize, record: &Record, shelf: &mut Shelf) -> Result<()> {
    if Side::BOTH.into_iter().any(|side| report.plays(record, side)) {
        let mut review = Review::quick();
        review.follow(shelf.table(record.start().rules())?, record.main_line())?;
        report.add(number, record, &review);
    }
    Ok(())
}

pub fn show(player: &str, report: &Report, output: &mut Output) -> Result<()> {
    output.report(&report_json(player, report), |out| write_report(out, player, report))
}

fn report_json(player: &str, report: &Report) -> Json {
    let share = |share: Share| json!({ "mistakes": share.mistakes(), "chances": share.chances() });
    let phases = Phase::ALL.iter().map(|&phase| (phase.to_string(), share(report.share(phase))));
    let mut recurring = Vec::new();
    for same in report.recurring() {
        recurring.push(same.iter().map(to_json).collect::<Json>());
    }
    json!({
        "player": player,
        "games": report.games(),
        "total": share(report.total()),
        "phases": phases.collect::<Json>(),
        "unjudged": report.unjudged(),
        "wins_missed": report.wins_missed().map(to_json).collect::<Json>(),
        "recurring": recurring,
    })
}

fn write_report(out: &mut dyn Write, player: &str, report: &Report) -> io::Result<()> {
    writeln!(out, "Games of {}: {}", excerpt(player), report.games())?;
    writeln!(out, "Mistakes, of the positions where one was possible: {}", report.total())?;
    for &phase in Phase::ALL.iter() {
        writeln!(out, "  {phase:<9}{}", report.share(phase))?;
    }
    if report.unjudged() > 0 {
        writeln!(out, "Moves that the tables cannot judge: {}", report.unjudged())?;
    }
    writeln!(out, "Wins missed: {}", report.wins_missed().count())?;
    for miss in report.wins_missed() {
        writeln!(out, "  game {}, {}", miss.game(), in_words(miss))?;
    }
    let recurring = report.recurring();
    writeln!(out, "Mistakes that recur: {}", recurring.len())?;
    for same in &recurring {
        let games: Vec<String> = same.iter().map(|mistake| mistake.game().to_string()).collect();
        writeln!(out, "  games {}: {}", games.join(", "), in_words(&same[0]))?;
    }
    Ok(())
}

fn to_json(mistake: &Mistake) -> Json {
    let played = mistake.judgement().played();
    let better = mistake.judgement().better();
    json!({
        "number": mistake.game(),
        "game": played.position().rules(),
        "position": played.position().to_string(),
        "move": played.turn().to_string(),
        "better": better.map(|(turn, _)| turn.to_string()),
    })
}

fn in_words(mistake: &Mistake) -> String {
    let played = mistake.judgement().played();
    let advice = mistake.judgement().advice();
    format!(
        "{} {} in {}; {}",
        played.number(),
        played.turn(),
        played.position(),
        advice.unwrap_or_default()
    )
}
