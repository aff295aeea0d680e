use morris::Rules;
use morris::internal::{PointSet, Symmetries, Symmetry, binomial};

use crate::ranks::Ranks;

/// Finds the row of any set of men of one size with a single look-up.
pub struct Classes {
    ranks: &'static Ranks,
    by_rank: Vec<Class>,
    least: &'static [PointSet],
}

/// In one word, since there is one for every set of men:
/// `row << 5 | has duplicates << 4 | symmetry`
#[derive(Clone, Copy)]
pub struct Class(u32);

impl Class {
    const ROW_SHIFT: u32 = 5;
    const DUPLICATES: u32 = 1 << 4;
    const SYMMETRY: usize = 0b1111;

    #[inline(always)]
    pub fn row(self) -> usize {
        self.0 as usize >> Class::ROW_SHIFT
    }

    /// The number of a symmetry that takes the men to their row's.
    #[inline(always)]
    pub fn symmetry(self) -> usize {
        self.0 as usize & Class::SYMMETRY
    }

    /// Whether several symmetries do so, and the row holds positions more than once.
    #[inline(always)]
    pub fn has_duplicates(self) -> bool {
        self.0 & Class::DUPLICATES != 0
    }
}

impl Classes {
    pub fn new(rules: Rules, size: u8) -> Classes {
        let symmetries = Symmetries::of(rules);
        let ranks = Ranks::of_size(size);
        let all = symmetries.all();
        let inverses: Vec<u32> = all.iter().map(|symmetry| inverse(rules, symmetry)).collect();

        let least = symmetries.classes(size);
        let mut by_rank = vec![Class(0); binomial(PointSet::all(rules).len(), size)];
        for (row, &men) in (0..).zip(least) {
            let has_duplicates = symmetries.orbit(&[men]) < all.len() as u64;
            let duplicates_bit = if has_duplicates { Class::DUPLICATES } else { 0 };
            for (symmetry, back) in all.iter().zip(&inverses) {
                let image = symmetry.apply(men);
                by_rank[ranks.rank(image.0)] =
                    Class(row << Class::ROW_SHIFT | duplicates_bit | back);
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

/// The number of the symmetry that undoes `there`.
fn inverse(rules: Rules, there: &Symmetry) -> u32 {
    let points = || PointSet::all(rules).bits().map(|bit| PointSet(1 << bit));
    let undoes = |back: &Symmetry| points().all(|point| back.apply(there.apply(point)) == point);
    let number = Symmetries::of(rules).all().iter().position(undoes);
    number.expect("the symmetries are a group") as u32
}
