//! A game's mistakes, in a sentence.

use super::judgement::Judgement;
use crate::game::{Outcome, Value};
use crate::message;
use crate::words::Message;

/// The summary names this many mistakes before the deciding one, and counts the rest.
const NAMED_MISTAKES: usize = 3;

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
        Some(story) => story,
        None if unknown == 0 => message!("summary-no-mistake"),
        None => message!("summary-no-known-mistake"),
    };
    if unknown == 0 { found } else { found.then(message!("summary-some-unknown", unknown, all)) }
}

/// The last mistake, which left the result as it stayed, and then those that led up to it.
fn story(judgements: &[Judgement]) -> Option<Message> {
    let mistakes: Vec<usize> =
        (0..judgements.len()).filter(|&nth| judgements[nth].is_mistake()).collect();
    let (last, earlier) = mistakes.split_last()?;
    let (counted, named) = earlier.split_at(earlier.len().saturating_sub(NAMED_MISTAKES));
    let first = named.first().unwrap_or(last);
    let clause_of = |&nth: &usize| clause(&judgements[nth], &judgements[*first..nth]);
    let Some(story) = named.iter().map(clause_of).reduce(Message::and) else {
        return Some(message!("summary-story", story = clause_of(last)));
    };
    let is_last_word = judgements[*last..].iter().all(|later| later.mistake().is_some());
    let outcome = judgements[*last].value().map(Value::outcome).filter(|_| is_last_word);
    // It comes first, so no gift has been named that it could give back.
    let lead = message!("summary-decided", story = clause(&judgements[*last], &[]), outcome);
    Some(lead.then(message!("summary-earlier", story, more = counted.len())))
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
