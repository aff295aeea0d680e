//! A score, as Sanmill's clients read it.

use morris::play::forced_value;
use morris::{Side, Value};

/// They count a man as 5, where our search counts him as 100.
const HUNDREDTHS_IN_A_POINT: i32 = 20;
/// They take more than this for a forced win.
const MOST_POINTS: i32 = 48;
/// The score of a win whose distance is not known.
const BARE_WIN: i32 = 10_000;

/// What the mover gets.
#[derive(Clone, Copy)]
pub enum Score {
    Exact(Value),
    /// In hundredths of a man.
    Estimate(i32),
}

/// Orders scores: by the value, and among draws and estimates by the hundredths of a man.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    value: Value,
    hundredths: i32,
}

/// A score in a client's terms, for the mover.
struct Amount {
    unit: &'static str,
    number: i32,
}

impl Score {
    /// Greater is better.
    pub fn rank(self) -> Merit {
        match self {
            Score::Exact(value) => Merit { value, hundredths: 0 },
            Score::Estimate(hundredths) => match forced_value(hundredths) {
                Some(value) => Merit { value, hundredths: 0 },
                None => Merit { value: Value::Draw, hundredths },
            },
        }
    }

    /// Like `score mate -12`, from White's side.
    pub fn text(self, mover: Side) -> String {
        let Amount { unit, number } = self.for_mover();
        format!("score {unit} {}", if mover == Side::White { number } else { -number })
    }

    /// Whether it reads the same from either side.
    pub fn is_level(self) -> bool {
        self.for_mover().number == 0
    }

    fn for_mover(self) -> Amount {
        let Merit { value, hundredths } = self.rank();
        if value == Value::Draw {
            let points = (hundredths as f32 / HUNDREDTHS_IN_A_POINT as f32).round() as i32;
            return Amount { unit: "cp", number: points.clamp(-MOST_POINTS, MOST_POINTS) };
        }
        let sign = if value > Value::Draw { 1 } else { -1 };
        match value.plies() {
            Some(plies) => Amount { unit: "mate", number: sign * i32::from(plies) },
            None => Amount { unit: "cp", number: sign * BARE_WIN },
        }
    }

    pub fn remark(self) -> &'static str {
        if matches!(self, Score::Exact(_)) { "string exact" } else { "string estimate" }
    }
}

#[cfg(test)]
mod tests {
    use morris::Outcome;

    use super::*;

    #[test]
    fn a_man_is_five_and_only_a_forced_win_is_above_forty_eight() {
        for (score, text) in [
            (Score::Estimate(71), "score cp -4"),
            (Score::Estimate(-100), "score cp 5"),
            (Score::Estimate(2000), "score cp -48"),
            (Score::Exact(Outcome::Win.into()), "score cp -10000"),
            (Score::Exact(Value::Loss(12)), "score mate 12"),
        ] {
            assert_eq!(score.text(Side::Black), text);
        }
    }
}
