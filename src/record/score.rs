use std::fmt;
use std::str::FromStr;

use crate::game::{Outcome, Position, Side};
use crate::text::{excerpt, is_dash, is_space};

/// The result of a finished game. Its text is PGN's: `1-0`, `0-1` or `1/2-1/2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// This side has won.
    Won(Side),
    /// Neither has.
    Drawn,
}

/// Why some text is not a [`Score`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not 1-0, 0-1 or 1/2-1/2")]
pub struct ScoreError(String);

impl Score {
    /// The result of a game that has ended on the board.
    pub fn of(position: &Position) -> Option<Score> {
        Some(match position.final_value()?.outcome() {
            Outcome::Win => Score::Won(position.mover()),
            Outcome::Draw => Score::Drawn,
            Outcome::Loss => Score::Won(!position.mover()),
        })
    }

    /// The score that starts `text`, and the rest of the text.
    pub(super) fn take(text: &str) -> Option<(Score, &str)> {
        let spellings = [
            ("1/2", "1/2", Score::Drawn),
            ("½", "½", Score::Drawn),
            ("1", "0", Score::Won(Side::White)),
            ("0", "1", Score::Won(Side::Black)),
        ];
        spellings.into_iter().find_map(|(white, black, score)| {
            let rest = text.strip_prefix(white)?.trim_start_matches(is_space);
            let rest = rest.strip_prefix(|c| is_dash(c) || c == ':')?.trim_start_matches(is_space);
            Some((score, rest.strip_prefix(black)?))
        })
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Score::Won(Side::White) => "1-0",
            Score::Won(Side::Black) => "0-1",
            Score::Drawn => "1/2-1/2",
        })
    }
}

impl FromStr for Score {
    type Err = ScoreError;

    fn from_str(text: &str) -> Result<Score, ScoreError> {
        match Score::take(text.trim()) {
            Some((score, "")) => Ok(score),
            _ => Err(ScoreError(excerpt(text))),
        }
    }
}
