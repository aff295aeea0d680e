//! A game's mistakes, in a sentence.

use super::judgement::Judgement;
use crate::game::{Outcome, Value};

/// The summary names this many mistakes, and counts the rest.
const NAMED_MISTAKES: usize = 6;

pub fn of(judgements: &[Judgement]) -> String {
    let mistakes: Vec<usize> =
        (0..judgements.len()).filter(|&nth| judgements[nth].is_mistake()).collect();
    let mut clauses = Vec::new();
    for &nth in mistakes.iter().take(NAMED_MISTAKES) {
        let mistake = judgements[nth];
        let number = mistake.played().number();
        let turn = mistake.played().turn();
        let had = mistake.had();
        // A turn that cannot be judged may itself have changed the result.
        let latest = judgements[..nth].iter().rfind(|earlier| earlier.mistake() != Some(false));
        let was_a_gift = latest.is_some_and(|earlier| {
            earlier.is_mistake()
                && earlier.had().is_some()
                && earlier.played().number().side() != number.side()
        });
        let deed = match (had, mistake.value()) {
            (Some(Outcome::Win), Some(Value::Draw)) if was_a_gift => "gave it back",
            (Some(Outcome::Win), Some(Value::Draw)) => "let the win slip",
            (Some(Outcome::Win), _) => "turned a win into a loss",
            (Some(_), _) => "lost the draw",
            (None, _) => "chose a losing move",
        };
        let bound = mistake.advice().filter(|_| had.is_none());
        let bound = bound.map(|advice| format!(", where {advice}")).unwrap_or_default();
        clauses.push(format!("{} {deed} at {number} {turn}{bound}", number.side()));
    }
    match mistakes.len().saturating_sub(NAMED_MISTAKES) {
        0 => {}
        1 => clauses.push("one more mistake followed".into()),
        more => clauses.push(format!("{more} more mistakes followed")),
    }

    let all = judgements.len();
    let unknown = judgements.iter().filter(|j| j.mistake().is_none());
    let found = match (clauses.join("; "), unknown.count()) {
        _ if all == 0 => return "There are no moves to review.".into(),
        (_, unknown) if unknown == all => return "The tables cannot judge these moves.".into(),
        (story, 0) if story.is_empty() => "No move changed the result".into(),
        (story, 0) => story,
        (story, unknown) => {
            let story = if story.is_empty() { "No mistake is known" } else { &story };
            format!("{story}. The tables cannot judge {unknown} of the {all} moves")
        }
    };
    found + "."
}
