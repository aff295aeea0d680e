//! The opponents. The weaker ones differ from the perfect one only in how far they see.

use std::fmt;
use std::str::FromStr;

use super::draws::DrawRule;
use crate::game::{Outcome, Position, Side, Value};
use crate::message;
use crate::text::excerpt;
use crate::words::{Message, Worded};

/// How well the computer plays. Its text is its name in small letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Level {
    /// Sees a win in one, and takes a man when it can.
    Beginner,
    /// Sees 4 plies, and stops a mill.
    Casual,
    /// Sees 8 plies.
    Club,
    /// Sees 16 plies.
    Expert,
    /// Never gives up a result that the tables know.
    #[default]
    Perfect,
}

/// Why some text is not a [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct LevelError(String);

impl Worded for LevelError {
    fn message(&self) -> Message {
        let levels: Vec<String> = Level::ALL.iter().map(Level::to_string).collect();
        message!("level-unknown", text = &self.0, levels = levels.join(", "))
    }
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: &'static [Level] =
        &[Level::Beginner, Level::Casual, Level::Club, Level::Expert, Level::Perfect];

    /// Within how many plies it sees a win or loss in the tables.
    pub(super) fn sight(self) -> u16 {
        match self {
            Level::Beginner => 1,
            Level::Casual => 4,
            Level::Club => 8,
            Level::Expert => 16,
            Level::Perfect => u16::MAX,
        }
    }

    /// How many plies deep it searches.
    pub(super) fn depth(self) -> u8 {
        match self {
            Level::Beginner => 0,
            Level::Casual => 1,
            Level::Club => 3,
            Level::Expert => 6,
            Level::Perfect => 64,
        }
    }

    /// Whether this level, playing `side`, takes a draw in the game whose positions are `line`.
    /// `value` is the last one's.
    pub fn accepts_draw(self, side: Side, line: &[Position], value: Option<Value>) -> bool {
        let Some(last) = line.last() else { return false };
        let is_ahead = match value.map(Value::outcome) {
            Some(outcome) => {
                outcome == if last.mover() == side { Outcome::Win } else { Outcome::Loss }
            }
            None => last.men_left(side) > last.men_left(!side),
        };
        // A weak level may never find its win, and must not keep the game going for ever.
        !is_ahead || self != Level::Perfect && DrawRule::ending(line, None).is_some()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Level::Beginner => "beginner",
            Level::Casual => "casual",
            Level::Club => "club",
            Level::Expert => "expert",
            Level::Perfect => "perfect",
        })
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Level, LevelError> {
        let named = |level: &Level| level.to_string().eq_ignore_ascii_case(text.trim());
        Level::ALL.iter().copied().find(named).ok_or_else(|| LevelError(excerpt(text)))
    }
}
