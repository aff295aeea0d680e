//! Runs a net over one position after another. Those of a search are much alike, so only the rows
//! of the patterns that have changed are taken out of the sum, and put in.

use wide::{i16x8, i32x4, u8x16};

use super::patterns::{MOST_PATTERNS, Stance, States};
use super::weights::{Row, STACK_UNITS, STEPS, WIDTH, Weights};
use crate::game::Position;

/// A score counts so many for each unit of the net's own scale, which is one of log-odds.
const SCORE_PER_LOGIT: i32 = 20;

pub struct Reading<'a> {
    weights: &'a Weights,
    /// For the last position with White to move, and with Black.
    sums: [Sum; 2],
}

#[derive(Clone, Copy)]
struct Sum {
    states: States,
    lanes: Row,
}

impl<'a> Reading<'a> {
    pub fn new(weights: &'a Weights) -> Reading<'a> {
        let mut lanes = [i16x8::ZERO; WIDTH / 8];
        for pattern in 0..weights.patterns.count() {
            for (lane, &weight) in lanes.iter_mut().zip(weights.state(pattern, 0)) {
                *lane += weight;
            }
        }
        Reading { weights, sums: [Sum { states: [0; MOST_PATTERNS], lanes }; 2] }
    }

    /// The lead of the side to move.
    pub fn score(&mut self, position: &Position) -> i32 {
        let stance = Stance::of(position);
        let sum = &mut self.sums[position.mover() as usize];
        sum.follow(self.weights, self.weights.patterns.states(&stance));
        let active = sum.lanes.map(|lane| lane.max(i16x8::ZERO));
        let (pros, cons) = self.weights.stack(stance.stack()).split_at(STACK_UNITS / 2);
        let lead = voices(pros, &active) - voices(cons, &active);
        (lead * i64::from(SCORE_PER_LOGIT) / i64::from(STEPS * STEPS)) as i32
    }
}

impl Sum {
    #[inline]
    fn follow(&mut self, weights: &Weights, states: States) {
        let mut changed = differences(&self.states, &states);
        let mut lanes = self.lanes;
        while changed != 0 {
            let pattern = changed.trailing_zeros() as usize;
            let old = weights.state(pattern, self.states[pattern]);
            let new = weights.state(pattern, states[pattern]);
            for nth in 0..WIDTH / 8 {
                lanes[nth] += new[nth] - old[nth];
            }
            changed &= changed - 1;
        }
        *self = Sum { states, lanes };
    }
}

/// A bit for each pattern whose states differ.
#[inline]
fn differences(a: &States, b: &States) -> u64 {
    let mut bits = 0;
    for (nth, (&a, &b)) in a.as_chunks().0.iter().zip(b.as_chunks().0).enumerate() {
        bits |= u64::from(u8x16::from_array(a).simd_ne(u8x16::from_array(b)).to_bitmask())
            << (16 * nth);
    }
    bits
}

/// The sum of what `units` say, where that is above zero. Four at a time share each load.
#[inline]
fn voices(units: &[Row], active: &Row) -> i64 {
    let mut sum = 0;
    for [a, b, c, d] in units.as_chunks().0 {
        let mut dots = [i32x4::ZERO; 4];
        for (nth, &lane) in active.iter().enumerate() {
            dots[0] += lane.dot(a[nth]);
            dots[1] += lane.dot(b[nth]);
            dots[2] += lane.dot(c[nth]);
            dots[3] += lane.dot(d[nth]);
        }
        let [a, b, c, d] = i32x4::transpose(dots);
        sum += i64::from((a + b + c + d).max(i32x4::ZERO).reduce_add());
    }
    sum
}
