//! Judges the turns of a game against the tables.

use crate::game::turn::Turn;
use crate::game::value::{Outcome, Value};
use crate::record::MoveNumber;
use crate::table::analysis::Analysis;

/// The summary names this many mistakes, and counts the rest.
const NAMED_MISTAKES: usize = 6;

/// What the tables say about one turn that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub number: MoveNumber,
    pub turn: Turn,
    /// What the mover got by it.
    pub value: Option<Value>,
    /// The result that the mover had; `None` where the tables cannot tell.
    pub had: Option<Outcome>,
    /// A turn that keeps that result.
    pub best: Option<Turn>,
    /// For a mistake: a turn that is known to get a better result, and that result. Where `had`
    /// is unknown, another turn may be better still.
    pub better: Option<(Turn, Outcome)>,
    /// Whether the result got worse; `None` where the tables cannot tell.
    pub mistake: Option<bool>,
}

impl Judgement {
    /// Judges `turn`, given the analysis of the position before it.
    pub fn new(number: MoveNumber, turn: Turn, before: &Analysis) -> Judgement {
        let turns = before.turns();
        let value = turns.iter().find(|ranked| ranked.turn == turn).and_then(|ranked| ranked.value);
        let (had, got) = (before.value().map(Value::outcome), value.map(Value::outcome));
        // Even where the position is unknown, a turn that is known to draw beats one that loses.
        let first = turns.first().and_then(|first| Some((first.turn, first.value?.outcome())));
        let better = first.filter(|&(_, outcome)| got.is_some_and(|got| got < outcome));
        let mistake = had.zip(got).map(|(had, got)| got < had).or(better.map(|_| true));
        Judgement { number, turn, value, had, best: before.best(), better, mistake }
    }

    pub fn is_mistake(&self) -> bool {
        self.mistake == Some(true)
    }

    /// Whether this turn is known to get a better result than `other`, in the same position.
    pub fn beats(&self, other: &Judgement) -> bool {
        self.value.zip(other.value).is_some_and(|(own, other)| own.outcome() > other.outcome())
    }

    /// For a mistake, what should have been played: "e1 would have won".
    pub fn advice(&self) -> Option<String> {
        let (turn, outcome) = self.better?;
        Some(match outcome {
            Outcome::Win => format!("{turn} would have won"),
            _ if self.had == Some(outcome) => format!("{turn} would have held"),
            _ => format!("{turn} at least draws"),
        })
    }
}

/// Sums up a game: "Black lost the draw at 4… c2; White gave it back at 9. b4."
pub fn summary(judgements: &[Judgement]) -> String {
    let mistakes: Vec<usize> =
        (0..judgements.len()).filter(|&nth| judgements[nth].is_mistake()).collect();
    let mut clauses = Vec::new();
    for &nth in mistakes.iter().take(NAMED_MISTAKES) {
        let Judgement { number, turn, value, had, .. } = judgements[nth];
        // A turn that cannot be judged may itself have changed the result.
        let latest = judgements[..nth].iter().rfind(|earlier| earlier.mistake != Some(false));
        let was_a_gift = latest.is_some_and(|earlier| {
            earlier.is_mistake() && earlier.had.is_some() && earlier.number.side != number.side
        });
        let deed = match (had, value) {
            (Some(Outcome::Win), Some(Value::Draw)) if was_a_gift => "gave it back",
            (Some(Outcome::Win), Some(Value::Draw)) => "let the win slip",
            (Some(Outcome::Win), _) => "turned a win into a loss",
            (Some(_), _) => "lost the draw",
            (None, _) => "chose a losing move",
        };
        let bound = judgements[nth].advice().filter(|_| had.is_none());
        let bound = bound.map(|advice| format!(", where {advice}")).unwrap_or_default();
        clauses.push(format!("{} {deed} at {number} {turn}{bound}", number.side));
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
