//! A search's scores: hundredths of a man, or far beyond those a win or a loss that is proven.

use crate::game::{Outcome, Value};

/// The worth of a man. By a net, it is the lead that is as likely to win as not.
pub const MAN: i32 = 100;
/// After a search that lead is greater, since the search seeks out what the net overrates.
pub const DECISIVE: i32 = 130;
/// The odds of a win grow by a factor of e with so much more of a search's score.
const SCORE_PER_LOGIT: f32 = 30.0;
/// The score of a game that is already won. Each ply until the win takes off one.
pub const WON: i32 = 30_000;
/// Scores beyond this are proven wins or losses.
pub const PROVEN: i32 = WON - 1_000;

/// The win or the loss that a search's `score` stands for, if it is one. A faster win may exist.
pub fn forced_value(score: i32) -> Option<Value> {
    let plies = u16::try_from(WON.checked_sub_unsigned(score.unsigned_abs())?).ok()?;
    if score > PROVEN {
        Some(Value::Win(plies))
    } else if score < -PROVEN {
        Some(Value::Loss(plies))
    } else {
        None
    }
}

/// The score that stands for `value`. A result with no distance is as far off as can be.
pub fn score_of(value: Value) -> i32 {
    let size = value.plies().map_or(PROVEN, |plies| WON - i32::from(plies));
    match value.outcome() {
        Outcome::Win => size,
        Outcome::Draw => 0,
        Outcome::Loss => -size,
    }
}

/// What a side with this score of a search may expect from perfect play: 1 for a win, ½ for a draw and 0 for
/// a loss.
pub fn prospect(score: i32) -> f32 {
    let chance = |lead: i32| 1.0 / (1.0 + ((DECISIVE - lead) as f32 / SCORE_PER_LOGIT).exp());
    (1.0 + chance(score) - chance(-score)) / 2.0
}
