//! Trains a net on a slice, and codes each row with the odds that it gives.

use constriction::stream::Encode;
use fastrand::Rng;
use morris::Outcome;
use morris::internal::{Coder, Coverage, DRAW, Entry, Net, Packed, Slots, uniform};
use rayon::prelude::*;

use super::train::{Example, Learner};
use crate::error::SolveError;
use crate::kernel::Instructions;
use crate::platform::{Avx2, Cpu};
use crate::values::{Tally, Values, tally};

/// Some features depend on the net, so the examples are made afresh for each of so many rounds.
const ROUNDS: usize = 16;
/// A round has an example for every so many slots, within these bounds.
const SLOTS_PER_EXAMPLE: usize = 256;
const FEWEST_EXAMPLES: usize = 2_000;
const MOST_EXAMPLES: usize = 250_000;
/// The rate of learning falls from this to nothing.
const FIRST_RATE: f32 = 0.015;

/// Codes slices with the instructions that the solver would choose. Both give the same bytes.
#[derive(Clone, Copy)]
pub struct Encoder(Option<Avx2>);

/// The rows of the slice that is being coded.
struct Rows<'a> {
    values: &'a Values,
    coverage: Coverage,
    /// For each row: `share of wins << 4 | share of losses`.
    mixes: Vec<u8>,
}

impl Encoder {
    pub fn new() -> Result<Encoder, SolveError> {
        Ok(Encoder(Instructions::chosen_avx2()?))
    }

    /// The results of the positions of `coverage`, from the slice that is `listed`.
    pub fn encode(self, listed: &Entry, values: &Values, coverage: Coverage) -> Packed {
        let rows = Rows::new(values, coverage);
        let weights = self.run(
            #[inline(always)]
            || rows.train().weights(),
        );
        let net = Net::new(&weights);
        let code = |row| {
            self.run(
                #[inline(always)]
                || rows.code(row, &net),
            )
        };
        let coded: Vec<Vec<u8>> = (0..rows.mixes.len()).into_par_iter().map(code).collect();
        Packed::results(values.rules, listed, coverage, &weights, &coded)
    }

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        match self.0 {
            Some(cpu) => cpu.run(work),
            None => work(),
        }
    }
}

impl<'a> Rows<'a> {
    fn new(values: &'a Values, coverage: Coverage) -> Rows<'a> {
        let layout = values.layout();
        let mix = |(bytes, &men): (&[u8], _)| {
            if !coverage.reaches_row(Coverage::mills(values.rules, men)) {
                return 0;
            }
            let Tally { wins, losses, .. } = tally(bytes);
            let all = bytes.len() as u64;
            share(wins, all) << 4 | share(losses, all)
        };
        let mixes = values.bytes.par_chunks(layout.width()).zip(layout.rows()).map(mix).collect();
        Rows { values, coverage, mixes }
    }

    fn slots(&self, row: usize) -> Slots {
        let Values { rules, slice, .. } = *self.values;
        Slots::new(rules, self.coverage, self.values.layout().rows()[row], slice.other_men())
    }

    #[inline(always)]
    fn train(&self) -> Learner {
        let mut rng = Rng::with_seed(1);
        let mut learner = Learner::new(&mut rng);
        let mut examples = Vec::new();
        let mut mixed: Vec<usize> = (0..self.mixes.len()).collect();
        mixed.retain(|&row| uniform(self.mixes[row]).is_none());
        let slots = mixed.len() * self.values.layout().width();
        let wanted = (slots / SLOTS_PER_EXAMPLE).clamp(FEWEST_EXAMPLES, MOST_EXAMPLES);
        for round in 0..ROUNDS {
            let net = Net::new(&learner.weights());
            rng.shuffle(&mut mixed);
            for &row in &mixed {
                self.add_examples(row, &net, &mut examples);
                if examples.len() >= wanted {
                    break;
                }
            }
            rng.shuffle(&mut examples);
            let rate = FIRST_RATE * (1.0 - round as f32 / ROUNDS as f32);
            for example in examples.drain(..) {
                learner.learn(&example, rate);
            }
        }
        learner
    }

    #[inline(always)]
    fn add_examples(&self, row: usize, net: &Net, examples: &mut Vec<Example>) {
        let slots = self.slots(row);
        let bytes = self.values.row(row);
        let of_row = slots.features(self.mixes[row]);
        slots.predict(net, self.mixes[row], |column, of_slot, _| {
            let outcome = outcome(bytes[column]);
            examples.push(Example::new(&of_row, of_slot, outcome));
            outcome
        });
    }

    #[inline(always)]
    fn code(&self, row: usize, net: &Net) -> Vec<u8> {
        let mix = self.mixes[row];
        let bytes = self.values.row(row);
        if uniform(mix).is_some() {
            return vec![mix];
        }
        let mut predicted = Vec::with_capacity(bytes.len());
        let mut coder = Coder::new();
        self.slots(row).predict(net, mix, |column, _, odds| {
            let outcome = outcome(bytes[column]);
            predicted.push((outcome, odds));
            outcome
        });
        // The coder is a stack, so the last result goes in first.
        for (outcome, odds) in predicted.into_iter().rev() {
            coder.encode_symbol(outcome, odds).expect("every result has a chance");
        }
        let Ok(words) = coder.into_compressed();
        let count = u16::try_from(words.len()).expect("even noise fits, in the widest row");
        let mut coded = Vec::with_capacity(3 + 2 * words.len());
        coded.push(mix);
        coded.extend(count.to_le_bytes());
        coded.extend(words.into_iter().flat_map(u16::to_le_bytes));
        coded
    }
}

#[inline(always)]
fn outcome(byte: u8) -> Outcome {
    // A look-up, since a branch on the result could not be foreseen.
    let index = usize::from(byte >= DRAW) + usize::from(byte > DRAW);
    [Outcome::Loss, Outcome::Draw, Outcome::Win][index]
}

/// 0 for none of `all`, 15 for all, and between them about a step for each doubling of the odds.
fn share(part: u64, all: u64) -> u8 {
    match (part, all - part) {
        (0, _) => 0,
        (_, 0) => 15,
        (_, rest) => ((part << 8) / rest).clamp(2, 1 << 14).ilog2() as u8,
    }
}
