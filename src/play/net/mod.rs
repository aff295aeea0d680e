//! A neural net that has learned a game's values from its tables. `docs/opponents.md` describes it.
//!
//! ```text
//! position → the state of each pattern → the sum of their rows → the units of a stack → a score
//! ```

pub(crate) mod patterns;
pub(crate) mod reading;
pub(crate) mod weights;
