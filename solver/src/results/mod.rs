//! Codes the results of a slice, and apart from them its progress. `docs/solver.md` has the method.

mod encode;
mod progress;
mod reach;
mod rows;
mod stored;
mod train;

pub use self::encode::encode as encode_results;
pub use self::progress::encode as encode_progress;
pub use self::stored::stored;
