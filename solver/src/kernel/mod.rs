//! The solver for one slice, or for a pair that lead to each other.

mod instructions;
mod job;
mod ranks;
mod rows;

pub use self::instructions::Instructions;
pub use self::job::Job;
pub use self::rows::Kernel;
