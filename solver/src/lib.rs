//! Builds exact tablebases for the mill games by retrograde analysis.
//! `docs/solver.md` explains the method.

#![deny(unsafe_code)]

mod in_memory;
mod kernel;
#[allow(unsafe_code)]
mod platform;
mod threads;
mod values;

pub use in_memory::solve;
pub use values::SolveError;

/// What the `solver` command and the page need beyond the public API. Nothing here is a promise.
#[doc(hidden)]
pub mod internal {
    pub use crate::in_memory::{check, solve_slices, table_of};
    pub use crate::kernel::{Job, Kernel};
    pub use crate::values::Values;
}
