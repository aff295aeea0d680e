use crate::game::rules::Game;
use crate::message;
use crate::words::{Message, Worded};

/// Why some text is not the id of a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct RulesError(RulesFault);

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

/// Exactly what is wrong with it. Any text is a short excerpt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesFault {
    /// This id starts with no game that we know.
    UnknownGame(String),
    /// A house rule is unknown, or out of order.
    UnknownHouseRule {
        /// The whole id.
        id: String,
        /// Its part from that rule on.
        rest: String,
    },
    /// This game's men slide before all are placed, so it cannot be placing only.
    NoPlacingOnly(Game),
    /// This game's men cannot fill its board.
    NoFullBoard(Game),
}

impl RulesError {
    /// What is wrong.
    pub fn kind(&self) -> RulesErrorKind {
        match self.0 {
            RulesFault::UnknownGame(_) => RulesErrorKind::UnknownGame,
            RulesFault::UnknownHouseRule { .. } => RulesErrorKind::UnknownHouseRule,
            RulesFault::NoPlacingOnly(_) | RulesFault::NoFullBoard(_) => {
                RulesErrorKind::Incompatible
            }
        }
    }

    /// Its facts.
    pub fn fault(&self) -> &RulesFault {
        &self.0
    }
}

impl From<RulesFault> for RulesError {
    fn from(fault: RulesFault) -> RulesError {
        RulesError(fault)
    }
}

impl Worded for RulesError {
    fn message(&self) -> Message {
        match &self.0 {
            RulesFault::UnknownGame(id) => {
                let games: Vec<&str> = Game::ALL.iter().map(|game| game.id()).collect();
                message!("rules-unknown-game", id, games = games.join(", "))
            }
            RulesFault::UnknownHouseRule { id, rest } => {
                message!("rules-unknown-house-rule", id, rest)
            }
            RulesFault::NoPlacingOnly(game) => message!("rules-no-placing-only", game = game.id()),
            RulesFault::NoFullBoard(game) => message!("rules-no-full-board", game = game.id()),
        }
    }
}
