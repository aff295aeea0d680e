//! The two solvers for one slice, or for a pair that lead to each other. They give the same values.
//!
//! [`RowKernel`] decides each position once, and is the faster on the small boards, above all with
//! no vector instructions. [`TileKernel`] decides hundreds at a time, over and over, and is several
//! times as fast on 24 points. It alone knows Lasker's rule, and distances beyond a byte.

mod instructions;
mod job;
mod rows;
#[cfg(feature = "fs")]
mod tiles;
#[cfg(feature = "fs")]
mod vectors;

pub use self::instructions::Instructions;
pub use self::job::Job;
pub use self::rows::RowKernel;
#[cfg(feature = "fs")]
pub use self::tiles::{TileKernel, Tiled};
#[cfg(feature = "fs")]
pub use self::vectors::Vectors;
