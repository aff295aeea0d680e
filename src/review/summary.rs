//! A game's mistakes, in a sentence.

use super::judgement::Judgement;
use crate::game::{Outcome, Value};
use crate::message;
use crate::words::Message;

/// The summary names this many mistakes, and counts the rest.
const NAMED_MISTAKES: usize = 6;

pub fn of(judgements: &[Judgement]) -> Message {
    let all = judgements.len();
    let unknown = judgements.iter().filter(|judgement| judgement.mistake().is_none()).count();
    if all == 0 {
        return message!("summary-no-moves");
    }
    if unknown == all {
        return message!("summary-all-unknown");
    }
    let found = match story(judgements) {
        Some(story) => message!("summary-story", story),
        None if unknown == 0 => message!("summary-no-mistake"),
        None => message!("summary-no-known-mistake"),
    };
    if unknown == 0 { found } else { found.then(message!("summary-some-unknown", unknown, all)) }
}

/// A clause for each mistake.
fn story(judgements: &[Judgement]) -> Option<Message> {
    let mut mistakes = (0..judgements.len()).filter(|&nth| judgements[nth].is_mistake());
    let mut clauses = Vec::new();
    for nth in mistakes.by_ref().take(NAMED_MISTAKES) {
        clauses.push(clause(&judgements[nth], &judgements[..nth]));
    }
    let more = mistakes.count();
    if more > 0 {
        clauses.push(message!("summary-more", more));
    }
    clauses.into_iter().reduce(Message::and)
}

fn clause(mistake: &Judgement, earlier: &[Judgement]) -> Message {
    let at = mistake.played().number();
    let side = at.side();
    let turn = mistake.played().turn();
    // A turn that cannot be judged may itself have changed the result.
    let latest = earlier.iter().rfind(|judgement| judgement.mistake() != Some(false));
    let was_a_gift = latest.is_some_and(|latest| {
        latest.is_mistake() && latest.had().is_some() && latest.played().number().side() != side
    });
    let is_drawn = mistake.value() == Some(Value::Draw);
    match mistake.had() {
        Some(Outcome::Win) if is_drawn && was_a_gift => {
            message!("summary-gave-back", side, at, turn)
        }
        Some(Outcome::Win) if is_drawn => message!("summary-let-slip", side, at, turn),
        Some(Outcome::Win) => message!("summary-win-to-loss", side, at, turn),
        Some(_) => message!("summary-lost-draw", side, at, turn),
        None => {
            let better = mistake.better().map(|(better, _)| better);
            message!("summary-chose-loss", side, at, turn, better)
        }
    }
}
