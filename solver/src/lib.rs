//! Builds exact tablebases for the mill games by retrograde analysis.
//! `docs/solver.md` explains the method.

#![deny(unsafe_code)]

mod kernel;
#[allow(unsafe_code)]
mod machine;
mod threads;
mod values;
mod whole;

pub use values::SolveError;
pub use whole::solve;

/// What the `solver` command and the page need beyond the public API. Nothing here is a promise.
#[doc(hidden)]
pub mod internal {
    pub use crate::kernel::{Job, Kernel};
    pub use crate::values::Values;
    pub use crate::whole::{check, solve_slices, table_of};
}
