//! A net's weights, and its file.
//!
//! ```text
//! file:     signature | deflated weights | u32 checksum
//! weights:  a row for each state of each pattern, then for each unit of each stack
//! ```

use wide::i16x8;

use super::patterns::{Patterns, STACKS};
use crate::game::Rules;
use crate::table::Cause;
use crate::table::body::{deflate, inflate};
use crate::table::checksum::{checked, sealed, seed};

const SIGNATURE: &[u8] = b"\x89MORRIS net 1\n";

/// The weights in a row.
pub const WIDTH: usize = 128;
/// The units of a stack. The first half speak for the mover, and the rest against.
pub const STACK_UNITS: usize = 16;
/// A weight is a signed byte, which counts steps of one in so many.
pub const STEPS: i32 = 64;

pub(super) type Row = [i16x8; WIDTH / 8];

/// The net of one game.
pub struct Weights {
    pub(super) patterns: Patterns,
    pub(super) rows: Vec<Row>,
}

impl Weights {
    /// The file of a net of `rules` with these rows.
    pub fn write(rules: Rules, rows: &[[i8; WIDTH]]) -> Vec<u8> {
        let bytes: Vec<u8> = rows.as_flattened().iter().map(|&weight| weight as u8).collect();
        sealed([SIGNATURE, &deflate(&bytes)].concat(), seed(rules))
    }

    pub(crate) fn read(rules: Rules, file: &[u8]) -> Result<Weights, Cause> {
        let patterns = Patterns::new(rules);
        let mut bytes = vec![0; (patterns.all_rows() + STACKS * STACK_UNITS) * WIDTH];
        checked(file, seed(rules))
            .and_then(|content| content.strip_prefix(SIGNATURE))
            .and_then(|deflated| inflate(deflated, &mut bytes))
            .ok_or(Cause::NoNet(rules))?;
        let widen = |eight: [u8; 8]| i16x8::from_array(eight.map(|byte| i16::from(byte as i8)));
        let row = |row: &[u8]| std::array::from_fn(|nth| widen(row.as_chunks().0[nth]));
        Ok(Weights { patterns, rows: bytes.chunks(WIDTH).map(row).collect() })
    }

    #[inline]
    pub(super) fn state(&self, pattern: usize, state: u8) -> &Row {
        &self.rows[self.patterns.rows(pattern).start + usize::from(state)]
    }

    #[inline]
    pub(super) fn stack(&self, stack: usize) -> &[Row] {
        &self.rows[self.patterns.all_rows() + stack * STACK_UNITS..][..STACK_UNITS]
    }
}
