//! Rules out positions that no game reaches, by their numbers of mills.
//!
//! A mill takes a man, so a side that has taken none has no mill, and one that has lost none while
//! placing has a mill for each man that it took. To find all such ties, the game is played out
//! knowing only each side's numbers of men and mills, and allowing whatever some men of those
//! numbers could do. So nothing that a real game reaches is ruled out.

use std::collections::{BTreeMap, BTreeSet};

use morris::internal::{Coverage, PointSet, Symmetries, Way};
use morris::table::Slice;
use morris::{Position, Rules};

/// The numbers of mills that some men with one number of them can have next.
#[derive(Default)]
struct Changes {
    /// With one man more.
    placed: BTreeSet<u32>,
    /// While one of them is on the move.
    lifted: BTreeSet<u32>,
    /// After an enemy mill; `None` where it can take no man.
    taken: BTreeSet<Option<u32>>,
}

/// By the numbers of men and of mills.
fn changes(rules: Rules) -> BTreeMap<(u8, u32), Changes> {
    let mut all = BTreeMap::<_, Changes>::new();
    for size in 0..=rules.men() {
        for &men in Symmetries::of(rules).classes(size) {
            let flipped = |bit: usize| Coverage::mills(rules, men ^ PointSet(1 << bit));
            let changes = all.entry((size, Coverage::mills(rules, men))).or_default();
            changes.placed.extend((PointSet::all(rules) - men).bits().map(flipped));
            changes.lifted.extend(men.bits().map(flipped));
            let removable = men.removable(rules);
            changes.taken.extend(removable.bits().map(flipped).map(Some));
            changes.taken.extend(removable.is_empty().then_some(None));
        }
    }
    all
}

/// For each slice that a game may reach, the positions that it may reach there.
pub fn reachable(rules: Rules) -> BTreeMap<Slice, Coverage> {
    let changes = changes(rules);
    let mut todo = vec![(Slice::of(&Position::start(rules)), 0, 0)];
    let mut seen = BTreeSet::new();
    let mut reached = BTreeMap::<_, Coverage>::new();
    while let Some(state @ (slice, own, other)) = todo.pop() {
        if !seen.insert(state) {
            continue;
        }
        let coverage = reached.entry(slice).or_default();
        *coverage = coverage.with_mills(own, other);

        let men = slice.mover_men();
        let Way { quiet, smaller, .. } = Way::only(rules, slice);
        let staying: Vec<(u8, u32)> = if slice.is_endgame() {
            changes[&(men, own)].lifted.iter().map(|&mills| (men - 1, mills)).collect()
        } else {
            vec![(men, own)]
        };
        for staying @ (_, before) in staying {
            for &after in &changes[&staying].placed {
                if after == before {
                    todo.push((quiet, other, after));
                    continue;
                }
                for taken in &changes[&(slice.other_men(), other)].taken {
                    todo.extend(match *taken {
                        Some(left) => smaller.map(|next| (next, left, after)),
                        None => Some((quiet, other, after)),
                    });
                }
            }
        }
    }
    reached
}
