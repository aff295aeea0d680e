//! The kernel for the small boards, which works backwards from the ends of the game.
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
mod steps;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use morris::Rules;
use morris::internal::{DRAW, Scale};
use morris::table::Slice;

use self::classes::Classes;
use self::lines::Lines;
use super::{Instructions, Job};
use crate::error::SolveError;
use crate::platform::{Avx2, Cpu, Portable};
use crate::values::Values;

/// The look-up tables for one game, and the choice of instructions.
pub struct RowKernel {
    rules: Rules,
    tuned: Option<Avx2>,
    lines: Lines,
    classes: Vec<OnceLock<Classes>>,
    /// For the byte of a position, the byte of the turn that led to it.
    before: [u8; 256],
}

impl RowKernel {
    /// A kernel with the [chosen](Instructions::chosen) instructions.
    pub fn new(rules: Rules) -> Result<RowKernel, SolveError> {
        RowKernel::with(rules, Instructions::chosen()?)
    }

    pub fn with(rules: Rules, instructions: Instructions) -> Result<RowKernel, SolveError> {
        let tuned = match instructions {
            Instructions::Portable => None,
            _ => Some(Avx2::detect().ok_or(SolveError::NoTunedKernel)?),
        };
        let scale = Scale::of(rules);
        // `Values::deflate` refuses the last byte on each side, the only ones with no step back.
        let before = |byte| scale.byte(scale.value(byte as u8).before_move()).unwrap_or(DRAW);
        Ok(RowKernel {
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
        if let Some(bytes) = job.final_bytes() {
            bytes.map(|(slice, byte)| Values::filled(self.rules, slice, byte)).collect()
        } else if job.first().is_endgame() {
            movement::solve(self, cpu, job, solved)
        } else {
            vec![placement::solve(self, cpu, job.first(), solved)]
        }
    }

    fn classes(&self, size: u8) -> &Classes {
        self.classes[usize::from(size)].get_or_init(|| Classes::new(self.rules, size))
    }
}
