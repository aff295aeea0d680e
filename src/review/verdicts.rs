//! A review as text, for the page to keep between visits. Each turn has a line, like `e1 c5 draw loss 28 true`:
//! the best turn, the most natural one, the result that they get, the played turn's result and plies,
//! and whether any was bad.

use super::judgement::Findings;
use super::{Judgement, Review};
use crate::game::{Outcome, Value};
use crate::record::Played;

/// Stands in the text for the plies of a draw, or of a result whose distance is not known.
const NO_PLIES: u16 = u16::MAX;

/// The judgements of `review` as text, to be kept and given to [`read_verdicts`] later.
/// `None` if more tables could tell more.
pub fn write_verdicts(review: &Review) -> Option<String> {
    let mut text = String::new();
    for Judgement { findings, .. } in &review.judgements {
        if !findings.is_final {
            return None;
        }
        let best = findings.best?;
        let better = findings.better.map_or(best, |(better, _)| better);
        let had = findings.had?;
        let value = findings.value?;
        let got = value.outcome();
        let plies = value.plies().unwrap_or(NO_PLIES);
        text.push_str(&format!("{best} {better} {had} {got} {plies} {}\n", findings.has_bad_turn));
    }
    Some(text)
}

/// The review of `line` from what [`write_verdicts`] gave, unless `text` does not fit it.
pub fn read_verdicts(line: &[Played], text: &str) -> Option<Review> {
    if text.lines().count() != line.len() {
        return None;
    }
    let mut judgements = Vec::new();
    for (&played, verdict) in line.iter().zip(text.lines()) {
        judgements.push(Judgement::new(played, findings(played, verdict)?));
    }
    Some(Review { judgements, ..Review::quick() })
}

fn findings(played: Played, text: &str) -> Option<Findings> {
    let [best, better, had, got, plies, has_bad_turn] = text.split(' ').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let outcome = |text| {
        [Outcome::Win, Outcome::Draw, Outcome::Loss]
            .into_iter()
            .find(|outcome| outcome.to_string() == text)
    };
    let best = played.position().parse_turn(best).ok()?;
    let better = played.position().parse_turn(better).ok()?;
    let had = outcome(had)?;
    let got = outcome(got)?;
    let plies = plies.parse().ok()?;
    let value = match got {
        _ if plies == NO_PLIES => Value::from(got),
        Outcome::Win => Value::Win(plies),
        Outcome::Draw => Value::Draw,
        Outcome::Loss => Value::Loss(plies),
    };
    Some(Findings {
        value: Some(value),
        had: Some(had),
        best: Some(best),
        better: if got < had { Some((better, had)) } else { None },
        mistake: Some(got < had),
        has_bad_turn: has_bad_turn.parse().ok()?,
        is_final: true,
    })
}
