//! Codes the results of a slice, without their distances. `docs/solver.md` has the method.

mod encode;
mod reach;
mod stored;
mod train;

pub use self::encode::Encoder;
pub use self::stored::stored;
