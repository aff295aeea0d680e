use serde::Serialize;

use super::text::Text;
use super::verdict::Verdict;
use crate::game::{Position, Rules, Turn, Value};
use crate::record::{Record, Score};
use crate::review::{Judgement, Refutation, Review, Why};

/// A game, with the judgement of each turn.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reviewed {
    #[cfg_attr(test, ts(type = "string"))]
    game: Rules,
    #[cfg_attr(test, ts(type = "string"))]
    position: Text<Position>,
    white: Option<String>,
    black: Option<String>,
    #[cfg_attr(test, ts(type = "string | null"))]
    score: Option<Text<Score>>,
    termination: Option<String>,
    summary: String,
    moves: Vec<JudgedTurn>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "JudgedMove"))]
pub(super) struct JudgedTurn {
    #[cfg_attr(test, ts(type = "string"))]
    r#move: Text<Turn>,
    result: Verdict,
    plies: Option<u16>,
    #[cfg_attr(test, ts(type = "string | null"))]
    best: Option<Text<Turn>>,
    mistake: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = "string"))]
    better: Option<Text<Turn>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    why: Option<Reason>,
    // The npm package makes no estimates.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(skip))]
    estimated_better: Option<Text<Turn>>,
}

/// Why a move is a mistake.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Why"))]
pub(super) struct Reason {
    idea: &'static str,
    text: String,
    #[cfg_attr(test, ts(type = "Array<string>"))]
    line: Vec<Text<Turn>>,
    kept: usize,
    legal: usize,
}

impl Reason {
    fn new(why: &Why) -> Reason {
        let refutation = why.refutation();
        let line = refutation.map_or(&[][..], Refutation::line);
        Reason {
            idea: refutation.map_or("unknown", |refutation| refutation.idea().id()),
            text: why.to_string(),
            line: line.iter().copied().map(Text).collect(),
            kept: why.kept(),
            legal: why.legal(),
        }
    }
}

impl Reviewed {
    /// From the `review` of the main line of `record`. `estimates` may hold, for each turn, one
    /// that [a search prefers](crate::play::likely_improvement).
    pub fn new(record: &Record, review: &Review, estimates: &[Option<Turn>]) -> Reviewed {
        let turn = |(nth, judgement): (usize, &Judgement)| JudgedTurn {
            r#move: Text(judgement.played().turn()),
            result: Verdict::of(judgement.value()),
            plies: judgement.value().and_then(Value::plies),
            best: judgement.best().map(Text),
            mistake: judgement.mistake(),
            better: judgement.better().map(|(better, _)| Text(better)),
            why: None,
            estimated_better: estimates.get(nth).copied().flatten().map(Text),
        };
        Reviewed {
            game: record.start().rules(),
            position: Text(record.end().position()),
            white: record.tag("White").map(String::from),
            black: record.tag("Black").map(String::from),
            score: record.score().map(Text),
            termination: record.tag("Termination").map(String::from),
            summary: review.summary(),
            moves: review.judgements().iter().enumerate().map(turn).collect(),
        }
    }

    /// The same, with the [`reasons`](Review::reasons) for its mistakes.
    #[must_use]
    pub fn with_reasons(mut self, reasons: &[Option<Why>]) -> Reviewed {
        for (turn, why) in self.moves.iter_mut().zip(reasons) {
            turn.why = why.as_ref().map(Reason::new);
        }
        self
    }
}
