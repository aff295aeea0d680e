use crate::game::{Outcome, Position, Turn, Value};
use crate::message;
use crate::play::instinct::most_natural;
use crate::record::Played;
use crate::table::{Analysis, RankedTurn, TableError, Tablebase};
use crate::words::{Language, Message};

/// What the tables say about one turn that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    played: Played,
    pub(super) findings: Findings,
}

/// The part of a judgement that is the same wherever the position comes up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Findings {
    pub value: Option<Value>,
    pub had: Option<Outcome>,
    pub best: Option<Turn>,
    pub better: Option<(Turn, Outcome)>,
    pub mistake: Option<bool>,
    pub has_bad_turn: bool,
    /// Whether every turn had a value, so that more tables would change no verdict.
    pub is_final: bool,
}

impl Findings {
    /// Judges `turn` by `before`, the analysis of `position`.
    pub fn new(
        table: &Tablebase,
        position: &Position,
        turn: Turn,
        before: &Analysis,
    ) -> Result<Findings, TableError> {
        let value = before.value_of(turn);
        let had = before.value().map(Value::outcome);
        let got = value.map(Value::outcome);
        let top = before.turns().first().and_then(|first| first.value).map(Value::outcome);
        // Even where the position is unknown, a turn that is known to draw beats one that loses.
        let better = match (top, got) {
            (Some(top), Some(got)) if got < top => {
                natural_choice(table, position, before, top)?.map(|turn| (turn, top))
            }
            _ => None,
        };
        let mistake = match (had, got) {
            (Some(had), Some(got)) => Some(got < had),
            _ if better.is_some() => Some(true),
            _ => None,
        };
        let worst = before.turns().last().and_then(|last| last.value).map(Value::outcome);
        let best = had.or(top);
        let has_bad_turn = mistake == Some(true) || worst.is_some() && worst < best;
        let is_final = before.turns().iter().all(|ranked| ranked.value.is_some());
        Ok(Findings { value, had, best: before.best(), better, mistake, has_bad_turn, is_final })
    }
}

/// The most natural of the turns that get `outcome`. A slow win may only mark time, so wins are
/// narrowed to the fastest first.
fn natural_choice(
    table: &Tablebase,
    position: &Position,
    analysis: &Analysis,
    outcome: Outcome,
) -> Result<Option<Turn>, TableError> {
    if outcome != Outcome::Win {
        let turns = analysis.turns_with(Some(outcome)).map(|ranked| ranked.turn);
        return Ok(most_natural(position, turns));
    }
    let wins = |ranked: &RankedTurn| ranked.value.map(Value::outcome) == Some(Outcome::Win);
    let measured = table.measure_some(position, analysis.clone(), wins)?;
    let best = measured.turns()[0].merit();
    let fastest = measured.turns().iter().filter(|ranked| ranked.merit() == best);
    Ok(most_natural(position, fastest.map(|ranked| ranked.turn)))
}

impl Judgement {
    pub(super) fn new(played: Played, findings: Findings) -> Judgement {
        Judgement { played, findings }
    }

    /// Judges one turn.
    ///
    /// # Errors
    ///
    /// The table is for another game, or a block of it cannot be read.
    pub fn of(table: &Tablebase, played: Played) -> Result<Judgement, TableError> {
        let position = played.position();
        let findings = Findings::new(table, &position, played.turn(), &table.analyse(&position)?)?;
        Ok(Judgement::new(played, findings))
    }

    /// The turn, and where it was played.
    pub fn played(&self) -> Played {
        self.played
    }

    /// What the mover got by it; `None` where the tables cannot tell.
    pub fn value(&self) -> Option<Value> {
        self.findings.value
    }

    /// The result that the mover had; `None` where the tables cannot tell.
    pub fn had(&self) -> Option<Outcome> {
        self.findings.had
    }

    /// A turn that keeps that result.
    pub fn best(&self) -> Option<Turn> {
        self.findings.best
    }

    /// For a mistake: the most natural turn that is known to get a better result, and that result.
    /// Where [`Judgement::had`] is unknown, another turn may be better still.
    pub fn better(&self) -> Option<(Turn, Outcome)> {
        self.findings.better
    }

    /// Whether the result got worse; `None` where the tables cannot tell.
    pub fn mistake(&self) -> Option<bool> {
        self.findings.mistake
    }

    /// Whether the result is known to have got worse.
    pub fn is_mistake(&self) -> bool {
        self.mistake() == Some(true)
    }

    /// Whether the turn could be judged, and the mover could have made a mistake there.
    pub fn was_a_test(&self) -> bool {
        self.mistake().is_some() && self.findings.has_bad_turn
    }

    /// For a mistake, what it did: "gives up the draw".
    pub fn deed(&self) -> Option<&'static str> {
        if !self.is_mistake() {
            return None;
        }
        let deed = match self.had() {
            Some(Outcome::Win) if self.value() == Some(Value::Draw) => message!("deed-win"),
            Some(Outcome::Win) => message!("deed-win-to-loss"),
            Some(_) => message!("deed-draw"),
            None => message!("deed-unknown"),
        };
        Some(Language::english().plain(&deed))
    }

    /// For a mistake, what should have been played: "e1 would have won".
    pub fn advice(&self) -> Option<String> {
        Some(self.advice_message()?.to_string())
    }

    /// The same, for any language.
    pub fn advice_message(&self) -> Option<Message> {
        let (better, outcome) = self.better()?;
        let gain = match outcome {
            Outcome::Win => "win",
            _ if self.had() == Some(outcome) => "hold",
            _ => "at-least-draw",
        };
        Some(message!("advice", better, gain))
    }
}
