//! Gives the chances of each stage in a row of progress.
//!
//! ```text
//! model:  the net's weights | the level of a draw | for wins, and then losses: a table
//! table:  the level of each stage | for each forecast: how common each stage is
//! ```

use std::sync::OnceLock;

use constriction::stream::model::ContiguousCategoricalEntropyModel;

use super::nearby::{Nearby, Standing};
use super::stage::STAGES;
use crate::game::Outcome;
use crate::table::results::net::{Logits, Net, Weights};
use crate::table::results::odds::chance;
use crate::table::results::row::Slots;

/// The net's logit is cut into so many bands, each so many sixteenths of a bit wide.
const BANDS: i32 = 64;
const BAND_WIDTH: i32 = 3;
/// A forecast is a band, and where the level of the last slot lies: far or a little below what the
/// net expects of this one, or above it.
pub const FORECASTS: usize = 4 * BANDS as usize;
const FAR_LEVELS: i32 = 25;
const TABLE_BYTES: usize = STAGES + FORECASTS * STAGES;
/// The bytes of a model.
pub const MODEL_BYTES: usize = size_of::<Weights>() + 1 + 2 * TABLE_BYTES;

/// The chance of each stage.
pub type Chances = ContiguousCategoricalEntropyModel<u16, Vec<u16>, 16>;

/// How good each result and stage is among those of a slice, from 0 to 255.
#[derive(Clone)]
pub struct Levels {
    /// That of a draw.
    pub draw: u8,
    /// Those of wins, and of losses, by the stage.
    pub decided: [[u8; STAGES]; 2],
}

/// How common each stage is: a byte of 0 for never, and 4 more for each doubling.
pub type Frequencies = [u8; STAGES];

/// A slot whose stage is asked for.
#[derive(Clone, Copy)]
pub struct Asked<'a> {
    /// Its place in the row.
    pub column: usize,
    /// What the net was told.
    pub features: &'a [u16],
    /// 0 for a win, and 1 for a loss.
    pub side: usize,
    /// What the net made of it.
    pub forecast: usize,
}

/// All of a model but its frequencies.
pub struct Forecaster {
    net: Net,
    levels: Levels,
}

impl Forecaster {
    /// The one with a net of these `weights`.
    pub fn new(weights: &Weights, levels: Levels) -> Forecaster {
        Forecaster { net: Net::new(weights), levels }
    }

    /// Asks `stage` about each win and loss of a row in order, and learns from its answers.
    #[inline(always)]
    pub fn walk(
        &self,
        slots: &Slots,
        mix: u8,
        outcome: impl Fn(usize) -> Outcome,
        mut stage: impl FnMut(Asked) -> u8,
    ) {
        let mut last = 128;
        slots.walk::<Nearby>(
            &self.net,
            mix,
            #[inline(always)]
            |column, features, Logits { win, loss }| {
                let (side, logit) = match outcome(column) {
                    Outcome::Win => (0, win),
                    Outcome::Loss => (1, loss),
                    Outcome::Draw => return Standing { level: self.levels.draw, surprise: 0 },
                };
                let expected = (chance(logit) >> 8) as i32;
                let forecast = forecast(logit, last - expected);
                let stage = stage(Asked { column, features, side, forecast });
                let level = self.levels.decided[side][usize::from(stage) % STAGES];
                last = level.into();
                Standing { level, surprise: ((last - expected) / 4) as i8 }
            },
        );
    }
}

#[inline(always)]
fn forecast(logit: i32, lead_of_last: i32) -> usize {
    let band = (logit / BAND_WIDTH + BANDS / 2).clamp(0, BANDS - 1);
    let passed = [-FAR_LEVELS, 0, FAR_LEVELS].map(|edge| i32::from(lead_of_last > edge));
    (band + BANDS * passed.iter().sum::<i32>()) as usize
}

/// A model, as it is read.
pub struct Model<'a> {
    /// What leads to a forecast.
    pub forecaster: Forecaster,
    /// For wins and for losses, by the forecast.
    frequencies: [&'a [Frequencies]; 2],
    /// The same as chances. One row needs few of them.
    chances: Vec<OnceLock<Chances>>,
}

impl<'a> Model<'a> {
    /// A model's bytes. `frequencies` are for wins and then losses, by the forecast.
    pub fn write(weights: &Weights, levels: &Levels, frequencies: &[Frequencies]) -> Vec<u8> {
        let mut bytes = weights.to_vec();
        bytes.push(levels.draw);
        for (levels, frequencies) in levels.decided.iter().zip(frequencies.chunks(FORECASTS)) {
            bytes.extend(levels);
            bytes.extend(frequencies.as_flattened());
        }
        bytes
    }

    /// `None` unless there are just the bytes of one.
    pub fn read(bytes: &'a [u8]) -> Option<Model<'a>> {
        let (weights, rest) = bytes.split_first_chunk()?;
        let (&draw, tables) = rest.split_first()?;
        let ([wins, losses], []) = tables.as_chunks::<TABLE_BYTES>() else { return None };
        let [wins, losses] = [wins, losses].map(|table| table.as_chunks::<STAGES>().0);
        let levels = Levels { draw, decided: [wins[0], losses[0]] };
        Some(Model {
            forecaster: Forecaster::new(weights, levels),
            frequencies: [&wins[1..], &losses[1..]],
            chances: vec![OnceLock::new(); 2 * FORECASTS],
        })
    }

    /// The chances for a slot.
    #[inline(always)]
    pub fn chances(&self, Asked { side, forecast, .. }: Asked) -> &Chances {
        let kept = &self.chances[side * FORECASTS + forecast];
        kept.get_or_init(|| chances(&self.frequencies[side][forecast]))
    }
}

/// Every stage gets at least one chance in 65,536, and the commonest what is left over.
fn chances(frequencies: &Frequencies) -> Chances {
    // Sixteen times 2^(n/4).
    const QUARTERS: [u64; 4] = [16, 19, 23, 27];
    let weights = frequencies.map(|byte| match byte {
        0 => 0,
        _ => QUARTERS[usize::from(byte % 4)] << (byte / 4).min(32),
    });
    let spare = (1 << 16) - STAGES as u64;
    let scale = (spare << 40) / weights.iter().sum::<u64>().max(1);
    let mut shares = weights.map(|weight| 1 + ((weight * scale) >> 40));
    let commonest = (0..STAGES).max_by_key(|&stage| weights[stage]).unwrap_or(0);
    shares[commonest] += (1 << 16) - shares.iter().sum::<u64>();
    Chances::from_nonzero_fixed_point_probabilities(shares.map(|share| share as u16), false)
        .expect("they are above zero, and add up")
}
