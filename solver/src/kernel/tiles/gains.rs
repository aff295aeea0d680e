//! The kernel keeps for each position its *gain*: the byte of the turn that led to it. The best
//! turn has the greatest, and no turn has 0, which is the byte of a side that is blocked.

use morris::Rules;
use morris::internal::{DRAW, FAR_WIN, Scale};

/// Converts with arithmetic alone, which vectorises.
#[derive(Clone, Copy)]
pub struct Gains {
    /// That of a turn that wins at once.
    pub of_win: u8,
}

impl Gains {
    pub fn new(rules: Rules) -> Gains {
        Gains { of_win: if Scale::of(rules) == Scale::Moves { 255 } else { 254 } }
    }

    /// A distance that outgrows the scale stays at its end.
    #[inline(always)]
    pub fn of(self, byte: u8) -> u8 {
        if byte < DRAW { self.of_win.wrapping_sub(byte).max(FAR_WIN) } else { byte.wrapping_neg() }
    }

    /// The byte of the position. At the end of the scale, it may be further off than this says.
    #[inline(always)]
    pub fn byte(self, gain: u8) -> u8 {
        if gain > DRAW { self.of_win.wrapping_sub(gain) } else { gain.wrapping_neg() }
    }
}
