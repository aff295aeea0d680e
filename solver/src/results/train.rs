//! Fits a net to a slice, by gradient descent on a sample of its rows.

use fastrand::Rng;
use morris::Outcome;
use morris::internal::{FEATURES, OUTPUT_SHIFT, UNITS, Weights};

/// A stored weight of a feature counts steps of one in so many.
const FEATURE_STEPS: f32 = 32.0;
/// The same for an output, so that the net's logits are in sixteenths of a bit.
const OUTPUT_STEPS: f32 = (16 << OUTPUT_SHIFT) as f32 / FEATURE_STEPS * std::f32::consts::LOG2_E;

/// No slot has more features, those of its row included.
const MOST_FEATURES: usize = 31;

type Units = [f32; UNITS];

/// A slot to learn from.
#[derive(Clone, Copy)]
pub struct Example {
    features: [u16; MOST_FEATURES],
    count: u8,
    lesson: Lesson,
}

/// What the net is to say about a slot.
#[derive(Clone, Copy)]
pub enum Lesson {
    /// Whether it is a win, and if not, whether it is a loss.
    Result(Outcome),
    /// At one output, a chance of so many in 255.
    Level { output: u8, level: u8 },
}

impl Lesson {
    /// The chance that each output should give, where it is asked.
    #[inline(always)]
    fn answers(self) -> [Option<f32>; 2] {
        match self {
            Lesson::Result(Outcome::Win) => [Some(1.0), None],
            Lesson::Result(other) => [Some(0.0), Some(f32::from(other == Outcome::Loss))],
            Lesson::Level { output: 0, level } => [Some(f32::from(level) / 255.0), None],
            Lesson::Level { level, .. } => [None, Some(f32::from(level) / 255.0)],
        }
    }
}

impl Example {
    #[inline(always)]
    pub fn new(of_row: &[u16], of_slot: &[u16], lesson: Lesson) -> Example {
        let mut features = [0; MOST_FEATURES];
        let count = of_row.len() + of_slot.len();
        features[..of_row.len()].copy_from_slice(of_row);
        features[of_row.len()..count].copy_from_slice(of_slot);
        Example { features, count: count as u8, lesson }
    }
}

/// The net in floating point.
pub struct Learner {
    features: Vec<Units>,
    outputs: [Units; 2],
}

impl Learner {
    pub fn new(rng: &mut Rng) -> Learner {
        // Features start from zero, so that those which never come up cost nothing to store.
        let outputs = [(); 2].map(|()| std::array::from_fn(|_| rng.f32() - 0.5));
        Learner { features: vec![[0.0; UNITS]; FEATURES], outputs }
    }

    /// One step down the slope of the bits that `example` would cost.
    #[inline(always)]
    pub fn learn(&mut self, example: &Example, rate: f32) {
        let features = &example.features[..example.count.into()];
        // A little above zero, so that units learn before they have any weights.
        let mut sums = [0.01; UNITS];
        for &feature in features {
            add(&mut sums, &self.features[usize::from(feature)], 1.0);
        }
        let active = sums.map(|sum| sum.max(0.0));
        let mut slope = [0.0; UNITS];
        for (output, answer) in self.outputs.iter_mut().zip(example.lesson.answers()) {
            let Some(answer) = answer else { continue };
            let logit: f32 = output.iter().zip(active).map(|(weight, unit)| weight * unit).sum();
            let error = answer - 1.0 / (1.0 + (-logit.clamp(-20.0, 20.0)).exp());
            add(&mut slope, output, error * rate);
            add(output, &active, error * rate / 4.0);
        }
        let slope: Units = std::array::from_fn(|n| if sums[n] > 0.0 { slope[n] } else { 0.0 });
        for &feature in features {
            add(&mut self.features[usize::from(feature)], &slope, 1.0);
        }
    }

    /// Brings the weights within what a byte holds, and rounds them.
    pub fn weights(&mut self) -> Weights {
        let features = self.features.iter_mut().map(|units| (units, FEATURE_STEPS));
        let rows = features.chain(self.outputs.iter_mut().map(|units| (units, OUTPUT_STEPS)));
        let mut weights = [0; size_of::<Weights>()];
        for ((units, steps), stored) in rows.zip(weights.as_chunks_mut().0) {
            *units = units.map(|weight| weight.clamp(-127.0 / steps, 127.0 / steps));
            *stored = units.map(|weight| (weight * steps).round() as i8 as u8);
        }
        weights
    }
}

#[inline(always)]
fn add(sums: &mut Units, units: &Units, times: f32) {
    *sums = std::array::from_fn(|unit| sums[unit] + units[unit] * times);
}
