//! Walks through a row, with the odds of each result given those before it.

use super::coverage::Coverage;
use super::features::{Ground, MEN, Others, SHARED};
use super::net::{Logits, Net, Sums};
use super::odds::Odds;
use super::seen::Seen;
use crate::game::point::PointSet;
use crate::game::rules::Rules;
use crate::game::value::Outcome;
use crate::table::layout::binomial;

/// The slots of one row that hold a result.
pub struct Slots {
    ground: Ground,
    coverage: Coverage,
    free: u8,
    men: u8,
}

/// What is kept of the earlier slots of a row that share all but one of the other side's men.
pub(crate) trait Neighbours: Copy + Default {
    /// What one slot adds to that.
    type Note: Copy;

    /// How they came out, as a number below [`Seen::KINDS`].
    fn kind(self) -> usize;
    /// How much better they were than the net expected.
    fn surprise(self) -> i32;
    fn note(&mut self, note: Self::Note);
}

/// The other side's men in a slot.
struct Cursor {
    column: usize,
    /// The number of each man's point among the free ones, in ascending order.
    places: [u8; MEN + 1],
    /// Each man together with those after it.
    others: [Others; MEN + 1],
}

impl Slots {
    /// The row where the mover has `mover_men`, against so many men.
    pub fn new(rules: Rules, coverage: Coverage, mover_men: PointSet, other_men: u8) -> Slots {
        let free = rules.board().size() - mover_men.len();
        Slots { ground: Ground::new(rules, mover_men), coverage, free, men: other_men }
    }

    /// The features that all the slots share, given the row's first byte.
    pub fn features(&self, mix: u8) -> Vec<u16> {
        self.ground.features(mix)
    }

    /// Gives `result` the column, the features and the odds of each slot in order, and learns from
    /// its answers.
    #[inline(always)]
    pub fn predict(
        &self,
        net: &Net,
        mix: u8,
        mut result: impl FnMut(usize, &[u16], Odds) -> Outcome,
    ) {
        self.walk::<Seen>(
            net,
            mix,
            #[inline(always)]
            |column, features, logits| {
                let odds = Odds::new(logits.win, logits.loss);
                let outcome = result(column, features, odds);
                (outcome, odds.surprise(outcome))
            },
        );
    }

    /// The same with the net's bare outputs, for any kind of answer.
    #[inline(always)]
    pub(crate) fn walk<N: Neighbours>(
        &self,
        net: &Net,
        mix: u8,
        mut answer: impl FnMut(usize, &[u16], Logits) -> N::Note,
    ) {
        let men = usize::from(self.men);
        let sums = self.features(mix).into_iter().fold(Sums::ZERO, |sums, f| net.add(sums, f));
        let mut seen = vec![N::default(); binomial(self.free, self.men.saturating_sub(1))];
        let mut features = [0; SHARED + MEN];
        let mut without = [0; MEN];
        self.each(
            #[inline(always)]
            |cursor| {
                let others = cursor.others[0];
                let mut column = cursor.column;
                let mut sums = sums;
                let mut steps = 0;
                let mut surprise = 0;
                let mut nth = men.min(MEN);
                while nth > 0 {
                    nth -= 1;
                    // A column is the sum of C(place, nth + 1) over the men. Without this man his
                    // term goes, and each man above him counts as one lower, as he does from now on.
                    // No place reaches 32: the remainder only spares the checks of bounds.
                    let place = cursor.places[nth] % 32;
                    column -= binomial(place, nth as u8 + 1);
                    without[nth] = column;
                    let near = seen[column];
                    column += binomial(place, nth as u8);

                    let (feature, own_steps) = self.ground.man(others, place, near.kind());
                    features[SHARED + nth] = feature;
                    sums = net.add(sums, feature);
                    steps += own_steps;
                    surprise += near.surprise();
                }
                let shared = self.ground.shared(others, steps, surprise);
                for (feature, shared) in features.iter_mut().zip(shared) {
                    *feature = shared;
                    sums = net.add(sums, shared);
                }
                let note = answer(cursor.column, &features[..SHARED + men], net.logits(sums));
                for &column in &without[..men] {
                    seen[column].note(note);
                }
            },
        );
    }

    #[inline(always)]
    fn each(&self, mut visit: impl FnMut(&Cursor)) {
        let men = usize::from(self.men);
        let places = std::array::from_fn(|nth| if nth < men { nth as u8 } else { u8::MAX });
        let mut cursor = Cursor { column: 0, places, others: [Others::default(); MEN + 1] };
        let mut moved = men;
        while cursor.column < binomial(self.free, self.men) {
            for nth in (0..moved).rev() {
                cursor.others[nth] = self.ground.with(cursor.others[nth + 1], cursor.places[nth]);
            }
            if self.ground.stores(self.coverage, cursor.others[0]) {
                visit(&cursor);
            }
            // The first man with room steps up, and those before it go back to the start.
            moved = 1;
            while moved < men && cursor.places[moved - 1] + 1 == cursor.places[moved] {
                cursor.places[moved - 1] = moved as u8 - 1;
                moved += 1;
            }
            cursor.places[moved - 1] = cursor.places[moved - 1].wrapping_add(1);
            cursor.column += 1;
        }
    }
}
