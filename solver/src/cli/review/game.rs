//! The review of one game.

use anyhow::Result;
use morris::json::Reviewed;
use morris::play::likely_improvement;
use morris::record::Record;
use morris::review::{Judgement, Review};
use morris::{Tablebase, Turn};
use serde_json::json;

use crate::output::{Output, describe};
use crate::progress::Progress;

/// `number` is its place in a file of which all the games are shown.
pub fn show(
    number: Option<usize>,
    record: &Record,
    review: &Review,
    estimates: &[Option<Turn>],
    output: &mut Output,
) -> Result<()> {
    let mut report = json!(Reviewed::new(record, review, estimates));
    let last = record.end().position();
    number.inspect(|&number| report["number"] = number.into());
    output.report(&report, |out| {
        let gap = |number| if number > 1 { "\n" } else { "" };
        number.into_iter().try_for_each(|number| writeln!(out, "{}Game {number}", gap(number)))?;
        record.heading().into_iter().try_for_each(|heading| writeln!(out, "{heading}"))?;
        for (nth, judgement) in review.judgements().iter().enumerate() {
            let remark = match (judgement.advice(), estimates.get(nth)) {
                (Some(advice), _) => format!("mistake: {advice}"),
                _ if judgement.is_mistake() => "mistake".into(),
                (_, Some(Some(better))) => format!("estimate: {better} looks better"),
                _ => String::new(),
            };
            let number = judgement.played().number().to_string();
            let turn = judgement.played().turn().to_string();
            let text = format!("{number:>5} {turn:<10}{:<20}{remark}", describe(judgement.value()));
            writeln!(out, "{}", text.trim_end())?;
        }
        writeln!(out, "{}: {last}\n{}", last.rules(), review.summary())
    })
}

/// For each turn that the tables cannot judge, one that a search finds clearly better.
pub fn estimates(table: &Tablebase, review: &Review) -> Vec<Option<Turn>> {
    let progress = Progress::new("searched");
    let judgements = review.judgements();
    let search = |(nth, judgement): (usize, &Judgement)| {
        let is_open = judgement.mistake().is_none();
        let better = is_open.then(|| likely_improvement(table, judgement.played(), || false));
        progress.reach((nth + 1) as f32 / judgements.len() as f32, None);
        better.flatten()
    };
    judgements.iter().enumerate().map(search).collect()
}
