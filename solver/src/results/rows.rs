//! What the coders of results and of progress share: a slice's rows, and a net that learns from them.

use fastrand::Rng;
use morris::Outcome;
use morris::internal::{Coder, Coverage, DRAW, Slots, Weights, uniform};

use super::train::{Example, Learner};
use crate::values::Values;

/// A round has an example for every so many slots, within these bounds.
const SLOTS_PER_EXAMPLE: usize = 256;
const FEWEST_EXAMPLES: usize = 2_000;
const MOST_EXAMPLES: usize = 250_000;

/// How a net is trained.
pub struct Course {
    /// Some features depend on the net, so the examples are made afresh for each of so many rounds.
    pub rounds: usize,
    /// The rate of learning falls from this to nothing.
    pub first_rate: f32,
}

/// The rows of the slice that is being coded.
pub struct Rows<'a> {
    pub values: &'a Values,
    pub coverage: Coverage,
    /// The first byte of each.
    pub mixes: Vec<u8>,
}

impl Rows<'_> {
    pub fn slots(&self, row: usize) -> Slots {
        let Values { rules, slice, .. } = *self.values;
        Slots::new(rules, self.coverage, self.values.layout().rows()[row], slice.other_men())
    }

    /// Those that need coding.
    pub fn mixed(&self) -> Vec<usize> {
        (0..self.mixes.len()).filter(|&row| uniform(self.mixes[row]).is_none()).collect()
    }

    /// Trains a net. `prepare` turns its weights into what `add_examples` needs for a row.
    #[inline(always)]
    pub fn train<N>(
        &self,
        Course { rounds, first_rate }: Course,
        prepare: impl Fn(&Weights) -> N,
        add_examples: impl Fn(usize, &N, &mut Vec<Example>),
    ) -> Weights {
        let mut rng = Rng::with_seed(1);
        let mut learner = Learner::new(&mut rng);
        let mut examples = Vec::new();
        let mut mixed = self.mixed();
        let slots = mixed.len() * self.values.layout().width();
        let wanted = (slots / SLOTS_PER_EXAMPLE).clamp(FEWEST_EXAMPLES, MOST_EXAMPLES);
        for round in 0..rounds {
            let net = prepare(&learner.weights());
            rng.shuffle(&mut mixed);
            for &row in &mixed {
                add_examples(row, &net, &mut examples);
                if examples.len() >= wanted {
                    break;
                }
            }
            rng.shuffle(&mut examples);
            let rate = first_rate * (1.0 - round as f32 / rounds as f32);
            for example in examples.drain(..) {
                learner.learn(&example, rate);
            }
        }
        learner.weights()
    }
}

/// A row as it is stored, with all that has gone into `coder`.
pub fn stored_row(mix: u8, coder: Coder) -> Vec<u8> {
    let Ok(words) = coder.into_compressed();
    let count = u16::try_from(words.len()).expect("even noise fits, in the widest row");
    let mut coded = Vec::with_capacity(3 + 2 * words.len());
    coded.push(mix);
    coded.extend(count.to_le_bytes());
    coded.extend(words.into_iter().flat_map(u16::to_le_bytes));
    coded
}

#[inline(always)]
pub fn outcome(byte: u8) -> Outcome {
    // A look-up, since a branch on the result could not be foreseen.
    let index = usize::from(byte >= DRAW) + usize::from(byte > DRAW);
    [Outcome::Loss, Outcome::Draw, Outcome::Win][index]
}
