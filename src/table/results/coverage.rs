use crate::game::point::PointSet;
use crate::game::rules::Rules;
use crate::table::fields::Fields;

/// More mills than this count as this many.
const MOST_MILLS: u32 = 7;

/// Which positions of a slice have their result stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    /// Bit 8*a* + *b* is set if a game may get here with *a* mills for the mover and *b* for the other.
    mills: u64,
    /// Positions with an odd number of men on these points are left to a look ahead.
    halving: PointSet,
}

impl Coverage {
    pub(super) const BYTES: usize = 12;

    pub(super) fn read(fields: &mut Fields) -> Coverage {
        Coverage { mills: fields.number(8), halving: PointSet(fields.number(4) as u32) }
    }

    pub(super) fn write(self, out: &mut Vec<u8>) {
        out.extend(self.mills.to_le_bytes());
        out.extend(self.halving.0.to_le_bytes());
    }

    /// Also the positions where the mover and the other side have so many mills.
    #[must_use]
    pub fn with_mills(self, mover: u32, other: u32) -> Coverage {
        Coverage { mills: self.mills | Coverage::bit(mover, other), ..self }
    }

    /// Only the positions with an even number of men on `points`. Every slide must change that
    /// number by one, and no symmetry may change whether it is even.
    #[must_use]
    pub fn halved(self, points: PointSet) -> Coverage {
        Coverage { halving: points, ..self }
    }

    /// How many mills `men` stand in.
    pub fn mills(rules: Rules, men: PointSet) -> u32 {
        rules.board().mills().iter().filter(|&&mill| men.covers(mill)).count() as u32
    }

    /// Whether a game may get to a position with so many mills.
    #[inline(always)]
    pub(crate) fn reaches(self, mover: u32, other: u32) -> bool {
        self.mills & Coverage::bit(mover, other) != 0
    }

    /// Whether a game may get to any position where the mover has so many mills.
    pub fn reaches_row(self, mover: u32) -> bool {
        (0..=MOST_MILLS).any(|other| self.reaches(mover, other))
    }

    /// Whether the position with `men` of both sides is left to a look ahead.
    #[inline(always)]
    pub(crate) fn skips(self, men: PointSet) -> bool {
        (men & self.halving).len() % 2 == 1
    }

    #[inline(always)]
    fn bit(mover: u32, other: u32) -> u64 {
        1 << (8 * mover.min(MOST_MILLS) + other.min(MOST_MILLS))
    }
}
