//! The kernel for 24 points, which sweeps a slice until its values settle.
//!
//! A *tile* has a lane for each arrangement of the men on one ring of the board, and the men off
//! that ring, a *frame* for each side, are the same in all its lanes. So a move is a maximum of
//! two tiles, lane by lane, with at most a shuffle between.

mod far;
mod frames;
mod gains;
mod passes;
mod removals;
mod ring;
mod shuffles;
mod solve;
mod steps;
mod store;
#[cfg(test)]
mod tests;
mod tiled;
mod tiling;
mod turns;

use std::collections::BTreeMap;

use morris::Rules;
use morris::table::Slice;

use self::shuffles::Shuffles;
use self::solve::Engine;
pub use self::tiled::Tiled;
use super::{Instructions, Job};
use crate::error::SolveError;
use crate::platform::{Avx2, Avx512, Portable};

/// The look-up tables for one game, and the choice of instructions.
pub struct TileKernel {
    rules: Rules,
    engine: Box<dyn Engine>,
}

impl TileKernel {
    /// A kernel with the [chosen](Instructions::chosen) instructions.
    pub fn new(rules: Rules) -> Result<TileKernel, SolveError> {
        TileKernel::with(rules, Instructions::chosen()?)
    }

    pub fn with(rules: Rules, instructions: Instructions) -> Result<TileKernel, SolveError> {
        let engine: Box<dyn Engine> = match (instructions, Avx2::detect(), Avx512::detect()) {
            (Instructions::Portable, ..) => Box::new(Shuffles::new(rules, Portable::new())),
            (Instructions::Tuned, _, Some(cpu)) => Box::new(Shuffles::new(rules, cpu)),
            (_, Some(cpu), _) => Box::new(Shuffles::new(rules, cpu)),
            _ => return Err(SolveError::NoTunedKernel),
        };
        Ok(TileKernel { rules, engine })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The slices of `job`, given those that its turns lead to.
    pub fn solve(&self, job: Job, solved: &BTreeMap<Slice, Tiled>) -> Vec<Tiled> {
        let rules = self.rules;
        let slice = job.first();
        let mut slices = if let Some(bytes) = job.final_bytes() {
            bytes.map(|(slice, byte)| Tiled::filled(rules, slice, byte)).collect()
        } else if slice.slides(rules) {
            let pair = self.engine.sweep_until_settled(slice, solved);
            pair.into_iter().take(job.slices().count()).collect()
        } else {
            vec![self.engine.sweep_once(slice, solved)]
        };
        far::settle(&mut slices, solved);
        slices
    }

    /// One slice, given all those that its turns lead to.
    pub fn sweep(&self, slice: Slice, solved: &BTreeMap<Slice, Tiled>) -> Tiled {
        let mut ends = Job::of(self.rules, slice).final_bytes().into_iter().flatten();
        let mut tiled = match ends.find(|&(ended, _)| ended == slice) {
            Some((_, byte)) => Tiled::filled(self.rules, slice, byte),
            None => self.engine.sweep_once(slice, solved),
        };
        far::settle(std::slice::from_mut(&mut tiled), solved);
        tiled
    }
}
