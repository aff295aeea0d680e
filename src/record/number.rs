use std::fmt;

use crate::game::side::Side;

/// The number that goes before a turn: `4.` for White's, and `4…` for Black's.
/// `{:#}` writes `4...`, as records do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveNumber {
    pub(super) number: u32,
    pub(super) side: Side,
}

impl MoveNumber {
    /// The number of the pair of turns.
    pub fn number(self) -> u32 {
        self.number
    }

    /// Whose turn of the pair it is.
    pub fn side(self) -> Side {
        self.side
    }
}

impl fmt::Display for MoveNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dots = match self.side {
            Side::White => ".",
            Side::Black if f.alternate() => "...",
            Side::Black => "…",
        };
        write!(f, "{}{dots}", self.number)
    }
}
