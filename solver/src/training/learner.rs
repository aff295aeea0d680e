//! The net in floating point, which learns from batches of examples.
//!
//! A batch first goes through the net, example by example. Then each pattern and each stack gathers
//! its own slopes. So no two threads add to one sum, and the seed alone decides the net.

use fastrand::Rng;
use morris::Rules;
use morris::internal::{
    MOST_PATTERNS, NetWeights, Patterns, STACK_UNITS, STACKS, Stance, States, Symmetries, WIDTH,
};
use rayon::prelude::*;

use super::example::Example;
use super::rows::{Row, Rows};
use crate::error::SolveError;
use crate::kernel::Vectors;

const BATCH: usize = 4096;
/// A thread takes so many examples at a time.
const TASK: usize = 128;
/// The rate of learning rises to this over the first few batches, and then falls to nothing.
const TOP_RATE: f32 = 0.007;
const RISING_BATCHES: f32 = 100.0;
/// The stacks learn at this share of that rate.
const STACK_RATE: f32 = 0.5;

pub struct Learner {
    rules: Rules,
    patterns: Patterns,
    by_pattern: Vec<Rows>,
    by_stack: Vec<Rows>,
    vectors: Vectors,
}

/// One example's way through the net, and back.
#[derive(Clone)]
struct Trace {
    states: States,
    stack: usize,
    active: Row,
    /// How the cost grows with each unit of the stack, and with each lane of the sum.
    unit_slopes: [f32; STACK_UNITS],
    lane_slopes: Row,
}

impl Learner {
    pub fn new(rules: Rules, rng: &mut Rng) -> Result<Learner, SolveError> {
        let patterns = Patterns::new(rules);
        let by_pattern = (0..patterns.count())
            .map(|nth| Rows::new(patterns.rows(nth).len(), 0.1, rng))
            .collect();
        let by_stack = (0..STACKS).map(|_| Rows::new(STACK_UNITS, 0.2, rng)).collect();
        Ok(Learner { rules, patterns, by_pattern, by_stack, vectors: Vectors::chosen()? })
    }

    /// Learns from so many `lessons`, each one of `examples` in a random mirroring. After each batch
    /// `report` gets the share that is done.
    pub fn learn(
        &mut self,
        examples: &mut [Example],
        lessons: usize,
        rng: &mut Rng,
        mut report: impl FnMut(f32),
    ) {
        let symmetries = Symmetries::of(self.rules).all();
        let batches = lessons.div_ceil(BATCH);
        let mut traces = vec![Trace::EMPTY; BATCH];
        let mut batch = Vec::with_capacity(BATCH);
        let mut next = examples.len();
        for number in 0..batches {
            batch.clear();
            while batch.len() < BATCH {
                if next == examples.len() {
                    rng.shuffle(examples);
                    next = 0;
                }
                let mut example = examples[next];
                let symmetry = &symmetries[rng.usize(..symmetries.len())];
                example.stance.men = example.stance.men.map(|men| symmetry.apply(men));
                batch.push(example);
                next += 1;
            }
            let done = number as f32 / batches as f32;
            let rate = TOP_RATE * (1.0 - done).min((number + 1) as f32 / RISING_BATCHES);
            self.trace_all(&batch, &mut traces);
            self.descend(&traces, rate);
            report(done);
        }
    }

    /// The net's file.
    pub fn file(&self) -> Vec<u8> {
        let all = self.by_pattern.iter().chain(&self.by_stack);
        NetWeights::write(self.rules, &Vec::from_iter(all.flat_map(Rows::rounded)))
    }

    fn trace_all(&self, batch: &[Example], traces: &mut [Trace]) {
        traces.par_chunks_mut(TASK).zip(batch.par_chunks(TASK)).for_each(|(traces, examples)| {
            self.vectors.run(
                #[inline(always)]
                || {
                    for (trace, example) in traces.iter_mut().zip(examples) {
                        self.trace(example, trace);
                    }
                },
            );
        });
    }

    #[inline(always)]
    fn trace(&self, example: &Example, trace: &mut Trace) {
        let stance: &Stance = &example.stance;
        trace.states = self.patterns.states(stance);
        trace.stack = stance.stack();
        let mut sum = Row::ZERO;
        for (rows, &state) in self.by_pattern.iter().zip(&trace.states) {
            sum.add(&rows.weights[usize::from(state)]);
        }
        for nth in 0..WIDTH {
            trace.active.0[nth] = sum.0[nth].max(0.0);
        }

        let units = &self.by_stack[trace.stack].weights;
        let mut output = 0.0;
        let mut signs = [0.0; STACK_UNITS];
        for (nth, unit) in units.iter().enumerate() {
            let voice = unit.dot(&trace.active);
            let sign = if nth < STACK_UNITS / 2 { 1.0 } else { -1.0 };
            signs[nth] = sign * f32::from(voice > 0.0);
            output += signs[nth] * voice;
        }
        let slope = example.slope(output);

        let mut slopes = Row::ZERO;
        for (nth, unit) in units.iter().enumerate() {
            trace.unit_slopes[nth] = signs[nth] * slope;
            slopes.add_times(unit, trace.unit_slopes[nth]);
        }
        for nth in 0..WIDTH {
            trace.lane_slopes.0[nth] = if sum.0[nth] > 0.0 { slopes.0[nth] } else { 0.0 };
        }
    }

    fn descend(&mut self, traces: &[Trace], rate: f32) {
        let vectors = self.vectors;
        self.by_pattern.par_chunks_mut(8).enumerate().for_each(|(group, all)| {
            vectors.run(
                #[inline(always)]
                || descend_patterns(all, 8 * group, traces, rate),
            );
        });
        self.by_stack.par_iter_mut().enumerate().for_each(|(stack, rows)| {
            vectors.run(
                #[inline(always)]
                || descend_stack(rows, stack, traces, rate),
            );
        });
    }
}

/// For some patterns from the `first` on, which share one reading of the traces.
#[inline(always)]
fn descend_patterns(patterns: &mut [Rows], first: usize, traces: &[Trace], rate: f32) {
    let zeros = |rows: &Rows| vec![Row::ZERO; rows.weights.len()];
    let mut slopes: Vec<Vec<Row>> = patterns.iter().map(zeros).collect();
    for trace in traces {
        let lane_slopes = trace.lane_slopes;
        for (slopes, &state) in slopes.iter_mut().zip(&trace.states[first..]) {
            slopes[usize::from(state)].add(&lane_slopes);
        }
    }
    for (rows, slopes) in patterns.iter_mut().zip(&slopes) {
        rows.descend(slopes, rate);
    }
}

#[inline(always)]
fn descend_stack(rows: &mut Rows, stack: usize, traces: &[Trace], rate: f32) {
    let mut slopes = [Row::ZERO; STACK_UNITS];
    for trace in traces {
        if trace.stack == stack {
            let active = trace.active;
            for (slopes, &slope) in slopes.iter_mut().zip(&trace.unit_slopes) {
                slopes.add_times(&active, slope);
            }
        }
    }
    rows.descend(&slopes, rate * STACK_RATE);
}

impl Trace {
    const EMPTY: Trace = Trace {
        states: [0; MOST_PATTERNS],
        stack: 0,
        active: Row::ZERO,
        unit_slopes: [0.0; STACK_UNITS],
        lane_slopes: Row::ZERO,
    };
}
