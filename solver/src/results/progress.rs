//! Codes how long the wins and losses of a slice of results take.

use constriction::stream::Encode;
use fastrand::Rng;
use morris::internal::{
    Asked, Coder, Coverage, DRAW, Encoding, Entry, FAR_LOSS, FAR_WIN, FORECASTS, Forecaster,
    Frequencies, Levels, Model, Packed, STAGES, Scale, stage_of, uniform,
};
use rayon::prelude::*;

use super::rows::{Course, Rows, outcome, stored_row};
use super::train::{Example, Lesson};
use crate::error::SolveError;
use crate::kernel::Vectors;
use crate::values::Values;

const COURSE: Course = Course { rounds: 32, first_rate: 0.02 };
/// How common each stage is, is counted in about so many slots.
const COUNTED_SLOTS: usize = 4_000_000;

struct Stages<'a> {
    rows: Rows<'a>,
    /// The stage of each byte of the slice's values.
    by_byte: [u8; 256],
    levels: Levels,
}

/// The progress for the positions of `coverage`, from the slice that is `listed`.
pub fn encode(
    vectors: Vectors,
    listed: &Entry,
    values: &Values,
    coverage: Coverage,
) -> Result<Packed, SolveError> {
    if !values.slots_with([FAR_LOSS, FAR_WIN]).is_empty() {
        return Err(SolveError::DistanceTooLong(values.rules, values.slice));
    }
    let stages = Stages::new(values, coverage);
    let bytes = vectors.run(
        #[inline(always)]
        || stages.model(),
    );
    let model = Model::read(&bytes).expect("it was made here");
    let code = |row| {
        vectors.run(
            #[inline(always)]
            || stages.code(row, &model),
        )
    };
    let coded: Vec<Vec<u8>> = (0..stages.rows.mixes.len()).into_par_iter().map(code).collect();
    Ok(Packed::coded(values.rules, listed, Encoding::Progress(coverage.into()), &bytes, &coded))
}

impl<'a> Stages<'a> {
    fn new(values: &'a Values, coverage: Coverage) -> Stages<'a> {
        let plies = |byte: usize| Scale::of(values.rules).value(byte as u8).plies().unwrap_or(0);
        let by_byte = std::array::from_fn(|byte| stage_of(values.slice, plies(byte)));
        let levels = levels(values, &by_byte);
        let level_by_byte: [u8; 256] = std::array::from_fn(|byte| match byte as u8 {
            DRAW => levels.draw,
            other => levels.decided[side(other)][usize::from(by_byte[byte])],
        });
        let layout = values.layout();
        let mix = |(bytes, &men): (&[u8], _)| {
            let is_reached = coverage.reaches_row(Coverage::mills(values.rules, men));
            if is_reached { mix(bytes, &level_by_byte) } else { 0 }
        };
        let mixes = values.bytes.par_chunks(layout.width()).zip(layout.rows()).map(mix).collect();
        Stages { rows: Rows { values, coverage, mixes }, by_byte, levels }
    }

    #[inline(always)]
    fn model(&self) -> Vec<u8> {
        let weights = self.rows.train(
            COURSE,
            |weights| Forecaster::new(weights, self.levels.clone()),
            #[inline(always)]
            |row, forecaster, examples| self.add_examples(row, forecaster, examples),
        );
        let frequencies = self.frequencies(&Forecaster::new(&weights, self.levels.clone()));
        Model::write(&weights, &self.levels, &frequencies)
    }

    #[inline(always)]
    fn add_examples(&self, row: usize, forecaster: &Forecaster, examples: &mut Vec<Example>) {
        let of_row = self.rows.slots(row).features(self.rows.mixes[row]);
        self.walk(row, forecaster, |asked, stage| {
            let level = self.levels.decided[asked.side][usize::from(stage)];
            let lesson = Lesson::Level { output: asked.side as u8, level };
            examples.push(Example::new(&of_row, asked.features, lesson));
        });
    }

    #[inline(always)]
    fn frequencies(&self, forecaster: &Forecaster) -> Vec<Frequencies> {
        let mut counts = vec![[0_u32; STAGES]; 2 * FORECASTS];
        let mut rows = self.rows.mixed();
        Rng::with_seed(2).shuffle(&mut rows);
        let mut counted = 0;
        for row in rows {
            self.walk(row, forecaster, |asked, stage| {
                counts[asked.side * FORECASTS + asked.forecast][usize::from(stage)] += 1;
                counted += 1;
            });
            if counted >= COUNTED_SLOTS {
                break;
            }
        }
        let frequency = |count: u32| match count {
            0 => 0,
            _ => 1 + (u128::from(count).pow(4).ilog2()) as u8,
        };
        counts.into_iter().map(|counts| counts.map(frequency)).collect()
    }

    #[inline(always)]
    fn code(&self, row: usize, model: &Model) -> Vec<u8> {
        let mix = self.rows.mixes[row];
        if uniform(mix).is_some() {
            return vec![mix];
        }
        let mut predicted = Vec::with_capacity(self.rows.values.layout().width());
        self.walk(row, &model.forecaster, |asked, stage| {
            predicted.push((stage, model.chances(asked)));
        });
        // The coder is a stack, so the last stage goes in first.
        let mut coder = Coder::new();
        for (stage, chances) in predicted.into_iter().rev() {
            coder.encode_symbol(usize::from(stage), chances).expect("every stage has a chance");
        }
        stored_row(mix, coder)
    }

    /// Shows `visit` each win and loss of a row, with its stage.
    #[inline(always)]
    fn walk(&self, row: usize, forecaster: &Forecaster, mut visit: impl FnMut(Asked, u8)) {
        let bytes = self.rows.values.row(row);
        forecaster.walk(
            &self.rows.slots(row),
            self.rows.mixes[row],
            |column| outcome(bytes[column]),
            #[inline(always)]
            |asked| {
                let stage = self.by_byte[usize::from(bytes[asked.column])];
                visit(asked, stage);
                stage
            },
        );
    }
}

/// 0 for the byte of a win, and 1 for that of a loss.
fn side(byte: u8) -> usize {
    usize::from(byte < DRAW)
}

/// The level of a stage is the share of the slice's wins and losses that are worse, with half of
/// those that are as good. So the levels are far apart where the stages are common.
fn levels(values: &Values, by_byte: &[u8; 256]) -> Levels {
    let mut counts = [[0_u64; STAGES]; 2];
    for &byte in values.bytes.iter().step_by(61).filter(|&&byte| byte != DRAW) {
        counts[side(byte)][usize::from(by_byte[usize::from(byte)])] += 1;
    }
    let all = counts.as_flattened().iter().sum::<u64>().max(1);
    let mut worse = 0;
    let mut level_of_next = |count: u64| {
        worse += count;
        (255 * (2 * worse - count) / (2 * all)) as u8
    };
    let [wins, losses] = counts;
    let losses = losses.map(&mut level_of_next);
    let draw = level_of_next(0);
    let mut won = [0; STAGES];
    for stage in (0..STAGES).rev() {
        won[stage] = level_of_next(wins[stage]);
    }
    Levels { draw, decided: [won, losses] }
}

/// A row's first byte: 0 if it has only draws, and else the mean level of its wins in the high
/// half and of its losses in the low, each from 1 to 14.
fn mix(bytes: &[u8], level_by_byte: &[u8; 256]) -> u8 {
    if bytes.iter().all(|&byte| byte == DRAW) {
        return 0;
    }
    let mut sums = [0; 2];
    let mut counts = [0; 2];
    for &byte in bytes.iter().step_by(7).filter(|&&byte| byte != DRAW) {
        sums[side(byte)] += u32::from(level_by_byte[usize::from(byte)]);
        counts[side(byte)] += 1;
    }
    let [wins, losses] = [0, 1].map(|side| 1 + sums[side] / counts[side].max(1) * 14 / 256);
    (wins << 4 | losses) as u8
}
