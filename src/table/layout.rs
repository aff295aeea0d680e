//! Where each position of a slice is kept.
//!
//! A slice has a row for each symmetry class of the mover's men. The column is the rank of the
//! other side's men among the points that the row leaves free.

use super::slice::Slice;
use crate::game::point::PointSet;
use crate::game::position::Position;
use crate::game::rules::Rules;
use crate::game::setup::Setup;
use crate::game::side::Side;
use crate::game::symmetry::Symmetry;

/// `BINOMIAL[n][k]` is the number of ways to choose `k` of `n` points.
const BINOMIAL: [[u32; 32]; 32] = {
    let mut table = [[0; 32]; 32];
    let mut n = 0;
    while n < 32 {
        table[n][0] = 1;
        let mut k = 1;
        while k <= n {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

/// The number of ways to choose `size` of `points`.
#[inline]
pub fn binomial(points: u8, size: u8) -> usize {
    BINOMIAL[usize::from(points)][usize::from(size)] as usize
}

/// The row that some men belong to, and how to turn the board to match it.
#[derive(Clone, Copy)]
pub struct Row {
    /// The men that were looked up, before turning.
    pub men: PointSet,
    /// The row's number in its slice.
    pub index: usize,
    /// The same men after turning.
    pub least: PointSet,
    /// The turning.
    pub symmetry: &'static Symmetry,
}

impl Row {
    /// The row of the positions where the mover has `men`.
    pub fn of(rules: Rules, men: PointSet) -> Row {
        let symmetries = rules.board().symmetries();
        let (least, symmetry) = symmetries.least(men);
        let index = symmetries.classes(men.len()).partition_point(|&class| class < least);
        Row { men, index, least, symmetry }
    }
}

/// The shape of one slice.
#[derive(Clone, Copy)]
pub struct Layout {
    rules: Rules,
    slice: Slice,
    width: usize,
}

impl Layout {
    /// The shape of `slice`, which must belong to `rules`.
    #[inline]
    pub fn new(rules: Rules, slice: Slice) -> Layout {
        let width = binomial(rules.board().size() - slice.mover_men, slice.other_men);
        Layout { rules, slice, width }
    }

    /// The mover's men in each row.
    pub fn rows(&self) -> &'static [PointSet] {
        self.rules.board().symmetries().classes(self.slice.mover_men)
    }

    /// The slots in a row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The slots in all rows.
    pub fn slots(&self) -> u64 {
        self.rows().len() as u64 * self.width as u64
    }

    /// The number of arrangements of the men, with no reduction for symmetry.
    pub fn arrangements(&self) -> u64 {
        binomial(self.rules.board().size(), self.slice.mover_men) as u64 * self.width as u64
    }

    /// The slot of the position with the mover's men in `row`.
    #[inline]
    pub fn slot(&self, row: &Row, other_men: PointSet) -> u64 {
        let mut column = 0;
        for (nth, bit) in row.symmetry.apply(other_men).bits().enumerate() {
            let taken_below = (row.least.0 & ((1 << bit) - 1)).count_ones() as usize;
            column += BINOMIAL[bit - taken_below][nth + 1];
        }
        row.index as u64 * self.width as u64 + u64::from(column)
    }

    /// The position with these men. White moves unless the hands say otherwise.
    #[inline]
    pub fn position(&self, mover_men: PointSet, other_men: PointSet) -> Position {
        let mover_hand = self.slice.mover_hand();
        let other_hand = self.slice.other_hand();
        let mover = if mover_hand == other_hand { Side::White } else { Side::Black };
        let mut setup = Setup { mover, ..Setup::new(self.rules) };
        setup.men[mover] = mover_men;
        setup.men[!mover] = other_men;
        setup.hands[mover] = mover_hand;
        setup.hands[!mover] = other_hand;
        Position(setup)
    }

    /// The position in one slot.
    pub fn position_in(&self, slot: u64) -> Position {
        let row = slot / self.width as u64;
        let mut column = (slot % self.width as u64) as u32;
        let mover_men = self.rows()[row as usize];
        let mut other_men = PointSet::EMPTY;
        let free: Vec<usize> = (self.rules.board().all() - mover_men).bits().collect();
        for (below, bit) in free.into_iter().enumerate().rev() {
            let left = usize::from(self.slice.other_men - other_men.len());
            if left > 0 && BINOMIAL[below][left] <= column {
                column -= BINOMIAL[below][left];
                other_men = other_men | PointSet(1 << bit);
            }
        }
        self.position(mover_men, other_men)
    }

    /// The position in each slot of a row.
    pub fn positions(self, mover_men: PointSet) -> impl Iterator<Item = Position> {
        let free: Vec<usize> = (self.rules.board().all() - mover_men).bits().collect();
        PointSet::subsets(free.len() as u8, self.slice.other_men).map(move |packed| {
            let other_men = PointSet(packed.bits().fold(0, |men, bit| men | 1 << free[bit]));
            self.position(mover_men, other_men)
        })
    }
}
