//! Teaches a net the values of a game. `docs/opponents.md` has the method.

mod example;
mod games;
mod learner;
mod rows;

pub use self::example::Example;
pub use self::games::{Games, Picking};
pub use self::learner::Learner;
