//! The tuned solver for one slice, or for a pair that lead to each other.
//!
//! A table keeps a slice in rows by the mover's men. The kernel works on it in rows by the
//! *waiting* side's men, which a quiet turn leaves alone: such a work row has the shape of the
//! stored row that its quiet turns lead to. Only decided values are carried to the stored slice.

mod classes;
mod lines;
mod movement;
mod placement;
mod removals;
mod slots;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use morris::Rules;
use morris::internal::PointSet;
use morris::internal::{DRAW, Layout, Scale};
use morris::table::Slice;

use self::classes::Classes;
use self::lines::Lines;
use super::{Instructions, Job};
use crate::error::SolveError;
use crate::platform::{Cpu, Portable, Tuned};
use crate::values::Values;

/// The look-up tables for one game, and the choice of instructions.
pub struct Kernel {
    rules: Rules,
    tuned: Option<Tuned>,
    lines: Lines,
    classes: Vec<OnceLock<Classes>>,
    /// For the byte of a position, the byte of the turn that led to it.
    before: [u8; 256],
}

impl Kernel {
    /// A kernel with the [chosen](Instructions::chosen) instructions.
    pub fn new(rules: Rules) -> Result<Kernel, SolveError> {
        Kernel::with(rules, Instructions::chosen()?)
    }

    pub fn with(rules: Rules, instructions: Instructions) -> Result<Kernel, SolveError> {
        let tuned = match instructions {
            Instructions::Portable => None,
            Instructions::Tuned => Some(Tuned::detect().ok_or(SolveError::NoTunedKernel)?),
        };
        let scale = Scale::of(rules);
        // `Values::counts` refuses the last byte on each side, the only ones with no step back.
        let before = |byte| scale.byte(scale.value(byte as u8).before_move()).unwrap_or(DRAW);
        Ok(Kernel {
            rules,
            tuned,
            lines: Lines::new(rules),
            classes: (0..=rules.men()).map(|_| OnceLock::new()).collect(),
            before: std::array::from_fn(before),
        })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The slices of `job`, given those that its turns lead to.
    pub fn solve(&self, job: Job, solved: &BTreeMap<Slice, Values>) -> Vec<Values> {
        match self.tuned {
            Some(cpu) => self.solve_with(cpu, job, solved),
            None => self.solve_with(Portable::new(), job, solved),
        }
    }

    fn solve_with(&self, cpu: impl Cpu, job: Job, solved: &BTreeMap<Slice, Values>) -> Vec<Values> {
        let slice = job.first();
        let is_full = slice.men() == PointSet::all(self.rules).len();
        if !slice.is_endgame() {
            vec![placement::solve(self, cpu, slice, solved)]
        } else if is_full || self.rules.placing_only() {
            job.slices().map(|slice| self.finished(slice)).collect()
        } else {
            movement::solve(self, cpu, job, solved)
        }
    }

    /// A slice whose numbers alone end the game.
    fn finished(&self, slice: Slice) -> Values {
        let layout = Layout::new(self.rules, slice);
        let value = layout.positions(layout.rows()[0]).next().and_then(|any| any.final_value());
        let byte = value.and_then(|value| Scale::of(self.rules).byte(value));
        Values::filled(self.rules, slice, byte.expect("a finished game has a value"))
    }

    fn classes(&self, size: u8) -> &Classes {
        self.classes[usize::from(size)].get_or_init(|| Classes::new(self.rules, size))
    }
}
