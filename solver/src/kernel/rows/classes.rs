use morris::Rules;
use morris::internal::Symmetries;
use morris::internal::{PointSet, Symmetry, binomial};

use crate::ranks::Ranks;

/// Finds the row of any set of men of one size with a single look-up.
pub struct Classes {
    ranks: &'static Ranks,
    by_rank: Vec<Class>,
    least: &'static [PointSet],
}

/// `row << 5 | has duplicates << 4 | symmetry`
#[derive(Clone, Copy)]
pub struct Class(u32);

impl Class {
    #[inline(always)]
    pub fn row(self) -> usize {
        self.0 as usize >> 5
    }

    /// The number of a symmetry that takes the men to their row's.
    #[inline(always)]
    pub fn symmetry(self) -> usize {
        self.0 as usize & 15
    }

    /// Whether several symmetries do so, and the row holds positions more than once.
    #[inline(always)]
    pub fn has_duplicates(self) -> bool {
        self.0 & 16 != 0
    }
}

impl Classes {
    pub fn new(rules: Rules, size: u8) -> Classes {
        let symmetries = Symmetries::of(rules);
        let ranks = Ranks::of_size(size);
        let points = || PointSet::all(rules).bits().map(|bit| PointSet(1 << bit));
        let inverse = |there: &Symmetry| {
            let fails = |back: &&Symmetry| points().any(|p| back.apply(there.apply(p)) != p);
            symmetries.all().iter().take_while(fails).count() as u32
        };
        let inverses: Vec<u32> = symmetries.all().iter().map(inverse).collect();

        let least = symmetries.classes(size);
        let mut by_rank = vec![Class(0); binomial(PointSet::all(rules).len(), size)];
        for (row, &men) in (0..).zip(least) {
            let duplicates = u32::from(symmetries.orbit(&[men]) < inverses.len() as u64);
            for (symmetry, back) in symmetries.all().iter().zip(&inverses) {
                by_rank[ranks.rank(symmetry.apply(men).0)] =
                    Class(row << 5 | duplicates << 4 | back);
            }
        }
        Classes { ranks, by_rank, least }
    }

    #[inline(always)]
    pub fn of(&self, men: u32) -> Class {
        self.by_rank[self.ranks.rank(men)]
    }

    /// The men that stand for a class.
    #[inline(always)]
    pub fn least(&self, class: Class) -> u32 {
        self.least[class.row()].0
    }
}
