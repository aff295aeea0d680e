//! A small neural net in whole numbers, so that every platform gets the same odds.

use super::features::FEATURES;

/// The units of the one hidden layer.
pub const UNITS: usize = 16;
/// An output is shifted right by this much to make a logit.
pub const OUTPUT_SHIFT: u32 = 6;

/// The weights as they are stored, a signed byte for each unit: every feature's, and then the two
/// outputs'.
pub type Weights = [u8; UNITS * (FEATURES + 2)];

/// The input of each unit, four to a word, so that one addition serves four without SIMD.
/// Each lane of 16 bits starts from its middle, and no slot has the 256 features to leave it.
#[derive(Clone, Copy)]
pub(super) struct Sums([u64; UNITS / 4]);

impl Sums {
    pub const ZERO: Sums = Sums([0x8000_8000_8000_8000; UNITS / 4]);
}

/// The two outputs, in sixteenths of a bit.
#[derive(Clone, Copy)]
pub(crate) struct Logits {
    pub win: i32,
    pub loss: i32,
}

/// Says from a slot's features how it is likely to come out.
pub struct Net {
    features: Vec<Sums>,
    /// For each unit, its weight for a win in the low half and for a loss in the high half.
    outputs: [i64; UNITS],
}

impl Net {
    /// The net with these weights.
    pub fn new(weights: &Weights) -> Net {
        let weight = |row: usize, unit: usize| i64::from(weights[row * UNITS + unit] as i8);
        let mut features = vec![Sums([0; UNITS / 4]); FEATURES];
        let mut outputs = [0; UNITS];
        for (unit, output) in outputs.iter_mut().enumerate() {
            for (feature, Sums(words)) in features.iter_mut().enumerate() {
                let lane = weight(feature, unit) << (16 * (unit % 4));
                words[unit / 4] = words[unit / 4].wrapping_add_signed(lane);
            }
            *output = weight(FEATURES, unit) + (weight(FEATURES + 1, unit) << 32);
        }
        Net { features, outputs }
    }

    #[inline(always)]
    pub(super) fn add(&self, Sums([a, b, c, d]): Sums, feature: u16) -> Sums {
        let Sums([e, f, g, h]) = self.features[usize::from(feature)];
        Sums([a.wrapping_add(e), b.wrapping_add(f), c.wrapping_add(g), d.wrapping_add(h)])
    }

    #[inline(always)]
    pub(super) fn logits(&self, Sums(words): Sums) -> Logits {
        let mut both = 0;
        for (word, outputs) in words.into_iter().zip(self.outputs.as_chunks::<4>().0) {
            // A lane's top bit is set unless it is negative, and then the unit is silent.
            let tops = word & Sums::ZERO.0[0];
            let active = word & (tops - (tops >> 15));
            let unit = |lane: usize| i64::from((active >> (16 * lane)) as u16) * outputs[lane];
            both += unit(0) + unit(1) + unit(2) + unit(3);
        }
        let win = both as i32;
        let loss = ((both - i64::from(win)) >> 32) as i32;
        Logits { win: win >> OUTPUT_SHIFT, loss: loss >> OUTPUT_SHIFT }
    }
}
