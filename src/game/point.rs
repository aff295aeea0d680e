use std::fmt;
use std::ops::{BitAnd, BitOr, BitXor, Sub};

/// A point of a board, named by its place on the grid, like `a5`.
///
/// Points come from a [`Board`](crate::Board), and mean nothing on a board of another size.
/// They sort by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    pub(crate) file: u8,
    pub(crate) rank: u8,
    pub(crate) bit: u8,
}

impl Point {
    /// The column, from 0 at the left.
    pub fn file(self) -> u8 {
        self.file
    }

    /// The row, from 0 at the bottom.
    pub fn rank(self) -> u8 {
        self.rank
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file), self.rank + 1)
    }
}

/// A set of points of one board, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PointSet(pub u32);

impl PointSet {
    /// No point.
    pub const EMPTY: PointSet = PointSet(0);

    /// How many points there are.
    #[inline]
    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `point` is one of them.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        self.0 >> point.bit & 1 == 1
    }

    /// Whether all of `other` are among them.
    #[inline]
    pub fn covers(self, other: PointSet) -> bool {
        self & other == other
    }

    /// The number of each set bit, lowest first.
    #[inline]
    pub fn bits(self) -> impl Iterator<Item = usize> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            if rest == 0 {
                return None;
            }
            let bit = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            Some(bit)
        })
    }

    /// Every set of `size` of the lowest `points` bits, in numeric order.
    pub fn subsets(points: u8, size: u8) -> impl Iterator<Item = PointSet> {
        let next = |&set: &u32| {
            if set == 0 {
                return None;
            }
            // The top bit of the lowest run of ones moves up, and the rest of the run drops to bit 0.
            let lowest_bit = set & set.wrapping_neg();
            let carried = set + lowest_bit;
            let dropped = (set ^ carried) >> 2 >> set.trailing_zeros();
            Some(carried | dropped)
        };
        std::iter::successors(Some((1 << size) - 1), next)
            .take_while(move |set| set >> points == 0)
            .map(PointSet)
    }
}

impl From<Point> for PointSet {
    #[inline]
    fn from(point: Point) -> PointSet {
        PointSet(1 << point.bit)
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> PointSet {
        points.into_iter().fold(PointSet::EMPTY, PointSet::bitor)
    }
}

macro_rules! set_operator {
    ($trait:ident, $method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Into<PointSet>> $trait<T> for PointSet {
            type Output = PointSet;

            #[inline]
            fn $method(self, other: T) -> PointSet {
                let $a = self.0;
                let $b = other.into().0;
                PointSet($bits)
            }
        }
    };
}

set_operator!(BitAnd, bitand, |a, b| a & b);
set_operator!(BitOr, bitor, |a, b| a | b);
set_operator!(BitXor, bitxor, |a, b| a ^ b);
set_operator!(Sub, sub, |a, b| a & !b);
