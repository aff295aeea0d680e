//! The review of one game.

use anyhow::Result;
use morris::json::Reviewed;
use morris::play::likely_improvement;
use morris::record::Record;
use morris::review::{Judgement, Review, Why};
use morris::{Tablebase, Turn};
use serde_json::json;

use crate::output::{Output, describe};
use crate::progress::Progress;

/// `number` is its place in a file of which all the games are shown.
pub fn show(
    number: Option<usize>,
    record: &Record,
    review: &Review,
    reasons: &[Option<Why>],
    estimates: &[Option<Turn>],
    output: &mut Output,
) -> Result<()> {
    let mut report = json!(Reviewed::new(record, review, estimates).with_reasons(reasons));
    let last = record.end().position();
    if let Some(number) = number {
        report["number"] = number.into();
    }
    output.report(&report, |out| {
        if let Some(number) = number {
            let gap = if number > 1 { "\n" } else { "" };
            writeln!(out, "{gap}Game {number}")?;
        }
        if let Some(heading) = record.heading() {
            writeln!(out, "{heading}")?;
        }
        for (nth, judgement) in review.judgements().iter().enumerate() {
            let estimate = estimates.get(nth).copied().flatten();
            writeln!(out, "{}", line(judgement, estimate).trim_end())?;
            if let Some(why) = &reasons[nth] {
                writeln!(out, "{:6}{why}", "")?;
            }
        }
        writeln!(out, "{}: {last}\n{}", last.rules(), review.summary())
    })
}

fn line(judgement: &Judgement, estimate: Option<Turn>) -> String {
    let remark = if let Some(advice) = judgement.advice() {
        format!("mistake: {advice}")
    } else if judgement.is_mistake() {
        "mistake".into()
    } else if let Some(better) = estimate {
        format!("estimate: {better} looks better")
    } else {
        String::new()
    };
    let number = judgement.played().number().to_string();
    let turn = judgement.played().turn().to_string();
    format!("{number:>5} {turn:<10}{:<20}{remark}", describe(judgement.value()))
}

/// For each turn that the tables cannot judge, one that a search finds clearly better.
pub fn estimates(table: &Tablebase, review: &Review) -> Vec<Option<Turn>> {
    let progress = Progress::new("searched");
    let judgements = review.judgements();
    let mut estimates = Vec::new();
    for judgement in judgements {
        let better = match judgement.mistake() {
            Some(_) => None,
            None => likely_improvement(table, judgement.played(), || false),
        };
        estimates.push(better);
        progress.reach(estimates.len() as f32 / judgements.len() as f32, None);
    }
    estimates
}
