use serde::Serialize;

use super::text::Text;
use crate::game::{End, Position, Rules, Side, Turn};

/// What the rules alone say about a position.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Described {
    #[cfg_attr(test, ts(type = "string"))]
    game: Rules,
    #[cfg_attr(test, ts(type = "string"))]
    text: Text<Position>,
    #[cfg_attr(test, ts(inline))]
    mover: Mover,
    end: Option<End>,
    #[cfg_attr(test, ts(type = "string[]"))]
    moves: Vec<Text<Turn>>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Mover {
    White,
    Black,
}

impl Described {
    /// Describes `position`.
    pub fn new(position: &Position) -> Described {
        let mover = match position.mover() {
            Side::White => Mover::White,
            Side::Black => Mover::Black,
        };
        Described {
            game: position.rules(),
            text: Text(*position),
            mover,
            end: position.end(),
            moves: position.turns().into_iter().map(Text).collect(),
        }
    }
}
