use serde::Serialize;

use super::text::Text;
use super::verdict::Verdict;
use crate::game::{End, Position, Rules, Turn, Value};
use crate::table::{Analysis, RankedTurn, Trap};

/// The value of a position and of each of its turns.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Probe {
    #[cfg_attr(test, ts(type = "string"))]
    game: Rules,
    #[cfg_attr(test, ts(type = "string"))]
    position: Text<Position>,
    #[cfg_attr(test, ts(type = "string"))]
    key: Text<Position>,
    result: Verdict,
    plies: Option<u16>,
    exact: bool,
    end: Option<End>,
    moves: Vec<ProbedTurn>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ProbedMove"))]
pub(super) struct ProbedTurn {
    #[cfg_attr(test, ts(type = "string"))]
    r#move: Text<Turn>,
    result: Verdict,
    plies: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    replies: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    losing_replies: Option<usize>,
    // Only the analysis of another position has a turn that leads nowhere.
    #[cfg_attr(test, ts(type = "string"))]
    position: Option<Text<Position>>,
}

impl Probe {
    /// From the `analysis` of `position`.
    pub fn new(position: &Position, analysis: &Analysis) -> Probe {
        let turn = |ranked: &RankedTurn| ProbedTurn {
            r#move: Text(ranked.turn),
            result: Verdict::of(ranked.value),
            plies: ranked.value.and_then(Value::plies),
            replies: ranked.trap.map(Trap::replies),
            losing_replies: ranked.trap.map(Trap::losing_replies),
            position: position.play(ranked.turn).ok().map(Text),
        };
        Probe {
            game: position.rules(),
            position: Text(*position),
            key: Text(position.key()),
            result: Verdict::of(analysis.value()),
            plies: analysis.value().and_then(Value::plies),
            exact: analysis.is_exact(),
            end: position.end(),
            moves: analysis.turns().iter().map(turn).collect(),
        }
    }
}
