//! A position to learn from, and what the net is asked about it.
//!
//! The net has one output. Each *hurdle* on its scale asks a question, such as "is this won within
//! 24 plies of the last placement?", and the output less the hurdle is the log-odds of a yes. The
//! same hurdles below zero ask about losses.

use morris::internal::Stance;
use morris::{Outcome, Value};

struct Hurdle {
    /// A win clears it if it takes at most so many plies after the last placement.
    plies: u16,
    logit: f32,
    /// How much the answer matters.
    weight: f32,
}

const HURDLES: [Hurdle; 5] = [
    Hurdle { plies: u16::MAX, logit: 5.0, weight: 1.0 },
    Hurdle { plies: 48, logit: 7.0, weight: 0.25 },
    Hurdle { plies: 24, logit: 10.0, weight: 0.2 },
    Hurdle { plies: 12, logit: 14.0, weight: 0.15 },
    Hurdle { plies: 4, logit: 19.0, weight: 0.1 },
];

#[derive(Clone, Copy)]
pub struct Example {
    pub stance: Stance,
    /// How many hurdles it clears as a win; below zero, as a loss.
    grade: i8,
}

impl Example {
    pub fn new(stance: Stance, value: Value) -> Example {
        let placements = u16::from(stance.hands[0] + stance.hands[1]);
        let plies = value.plies().map_or(u16::MAX, |plies| plies.saturating_sub(placements));
        let cleared = HURDLES.iter().filter(|hurdle| plies <= hurdle.plies).count() as i8;
        let grade = match value.outcome() {
            Outcome::Win => cleared,
            Outcome::Draw => 0,
            Outcome::Loss => -cleared,
        };
        Example { stance, grade }
    }

    /// How the cost of an `output` grows with it.
    #[inline(always)]
    pub fn slope(&self, output: f32) -> f32 {
        let odds = output.clamp(-40.0, 40.0).exp();
        let mut slope = 0.0;
        for (hurdle, needed) in HURDLES.iter().zip(1..) {
            let bar = hurdle.logit.exp();
            let win = odds / (odds + bar);
            let loss = 1.0 / (1.0 + odds * bar);
            let win_error = win - f32::from(self.grade >= needed);
            let loss_error = loss - f32::from(self.grade <= -needed);
            slope += hurdle.weight * (win_error - loss_error);
        }
        slope
    }
}
