//! Why text is no game, position or turn. Each error's message is meant for people, and its kind
//! for programs.

/// Why some text is not the id of a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct RulesError {
    kind: RulesErrorKind,
    message: String,
}

/// What is wrong with a game's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesErrorKind {
    /// It starts with no game that we know.
    UnknownGame,
    /// A house rule is unknown, or out of order.
    UnknownHouseRule,
    /// The game has no form with one of the house rules.
    Incompatible,
}

/// Why some text or arrangement is not a valid position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct PositionError {
    kind: PositionErrorKind,
    message: String,
}

/// What is wrong with a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionErrorKind {
    /// The text does not describe men on this board.
    Unreadable,
    /// The men or the hands break the rules.
    Invalid,
}

/// Why a turn cannot be played. The message starts with the turn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct TurnError {
    kind: TurnErrorKind,
    message: String,
}

/// What is wrong with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TurnErrorKind {
    /// The text is no turn on this board.
    Unreadable,
    /// The man cannot be placed or moved there.
    IllegalStep,
    /// All that it lacks is the removal for its mill.
    MissingRemoval,
    /// That man cannot be taken.
    IllegalRemoval,
}

macro_rules! with_kind {
    ($($error:ident, $kind:ident);*) => {$(
        impl $error {
            /// What is wrong.
            pub fn kind(&self) -> $kind {
                self.kind
            }
        }

        impl $kind {
            pub(crate) fn because(self, message: impl Into<String>) -> $error {
                $error { kind: self, message: message.into() }
            }
        }
    )*};
}

with_kind!(RulesError, RulesErrorKind; PositionError, PositionErrorKind; TurnError, TurnErrorKind);
