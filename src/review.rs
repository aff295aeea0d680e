//! Judges the turns of a game against the tables.

use crate::analysis::Analysis;
use crate::record::MoveNumber;
use crate::turn::Turn;
use crate::value::{Outcome, Value};

/// The summary names this many mistakes, and counts the rest.
const NAMED_MISTAKES: usize = 6;

/// What the tables say about one turn that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub number: MoveNumber,
    pub turn: Turn,
    /// What the mover got by it.
    pub value: Option<Value>,
    /// The best that the mover was known to have.
    pub had: Option<Outcome>,
    pub best: Option<Turn>,
    /// Whether the result got worse; `None` where the tables cannot tell.
    pub mistake: Option<bool>,
}

impl Judgement {
    /// Judges `turn`, given the analysis of the position before it.
    pub fn new(number: MoveNumber, turn: Turn, before: &Analysis) -> Judgement {
        let turns = before.turns();
        let value = turns.iter().find(|ranked| ranked.turn == turn).and_then(|ranked| ranked.value);
        let mut judgement = Judgement {
            number,
            turn,
            value,
            had: before.value().map(Value::outcome),
            best: before.best(),
            mistake: None,
        };
        // Even where the position is unknown, a turn that is known to draw beats one that loses.
        if let (None, Some(Value::Loss(_)), Some(first)) = (judgement.had, value, turns.first())
            && first.value == Some(Value::Draw)
        {
            (judgement.had, judgement.best) = (Some(Outcome::Draw), Some(first.turn));
        }
        judgement.mistake = judgement.had.zip(value).map(|(had, value)| value.outcome() < had);
        judgement
    }

    pub fn is_mistake(&self) -> bool {
        self.mistake == Some(true)
    }
}

/// Sums up a game: "Black lost the draw at 4… c2; White gave it back at 9. b4."
pub fn summary(judgements: &[Judgement]) -> String {
    let mistakes: Vec<&Judgement> = judgements.iter().filter(|j| j.is_mistake()).collect();
    let mut clauses = Vec::new();
    for (nth, mistake) in mistakes.iter().enumerate().take(NAMED_MISTAKES) {
        let side = mistake.number.side;
        let was_a_gift = nth > 0 && mistakes[nth - 1].number.side != side;
        let deed = match (mistake.had, mistake.value) {
            (Some(Outcome::Win), Some(Value::Draw)) if was_a_gift => "gave it back",
            (Some(Outcome::Win), Some(Value::Draw)) => "let the win slip",
            (Some(Outcome::Win), _) => "turned a win into a loss",
            _ => "lost the draw",
        };
        clauses.push(format!("{side} {deed} at {} {}", mistake.number, mistake.turn));
    }
    match mistakes.len().saturating_sub(NAMED_MISTAKES) {
        0 => {}
        1 => clauses.push("one more mistake followed".into()),
        more => clauses.push(format!("{more} more mistakes followed")),
    }

    let (all, unknown) = (judgements.len(), judgements.iter().filter(|j| j.mistake.is_none()));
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
