use serde::Serialize;

use crate::game::{Outcome, Value};

/// For the side to move.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Result"))]
#[serde(rename_all = "lowercase")]
pub(super) enum Verdict {
    Win,
    Draw,
    Loss,
    Unknown,
}

impl Verdict {
    pub fn of(value: Option<Value>) -> Verdict {
        match value.map(Value::outcome) {
            Some(Outcome::Win) => Verdict::Win,
            Some(Outcome::Draw) => Verdict::Draw,
            Some(Outcome::Loss) => Verdict::Loss,
            None => Verdict::Unknown,
        }
    }
}

/// `win`, `draw`, `loss` or `unknown`.
pub fn result(value: Option<Value>) -> String {
    value.map_or("unknown".into(), |value| value.outcome().to_string())
}
