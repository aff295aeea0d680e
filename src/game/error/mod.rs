//! Why text is no game, position or turn. Each error has a kind to branch on, the facts of its
//! fault, and a message for people.

mod position;
mod rules;
mod turn;

pub use self::position::{ForeignLayout, PositionError, PositionErrorKind, PositionFault};
pub use self::rules::{RulesError, RulesErrorKind, RulesFault};
pub use self::turn::{TurnError, TurnErrorKind, TurnFault};
