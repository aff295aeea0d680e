//! Which positions to take from the tables.

use std::ops::RangeInclusive;

use morris::table::Slice;
use morris::{Outcome, Value};

/// Which positions to [select](super::Tables::select). Each choice narrows those before.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Selection {
    pub(super) slices: Vec<Slice>,
    pub(super) result: Option<Outcome>,
    plies: Option<RangeInclusive<u16>>,
    pub(super) zugzwangs: bool,
    pub(super) sample: Option<Sample>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    pub count: usize,
    pub seed: u64,
}

impl Selection {
    /// Every position of every slice.
    pub fn all() -> Selection {
        Selection::default()
    }

    /// Only these slices, unless there are none.
    pub fn slices(self, slices: impl IntoIterator<Item = Slice>) -> Selection {
        Selection { slices: slices.into_iter().collect(), ..self }
    }

    /// Only positions with this result for the side to move.
    pub fn result(self, result: Outcome) -> Selection {
        Selection { result: Some(result), ..self }
    }

    /// Only wins and losses in so many plies.
    pub fn plies(self, plies: RangeInclusive<u16>) -> Selection {
        Selection { plies: Some(plies), ..self }
    }

    /// Only positions with both hands empty, in which the side to move would get a better result
    /// if the other had to move instead.
    pub fn zugzwangs(self) -> Selection {
        Selection { zugzwangs: true, ..self }
    }

    /// At most `count` classes, chosen by `seed`. Each is as likely as any other.
    pub fn sample(self, count: usize, seed: u64) -> Selection {
        Selection { sample: Some(Sample { count, seed }), ..self }
    }

    /// Whether it takes a position of this value, as far as the value tells.
    pub(super) fn takes(&self, value: Value) -> bool {
        let is_within =
            |range: &RangeInclusive<u16>| value.plies().is_some_and(|n| range.contains(&n));
        self.takes_result(value.outcome()) && self.plies.as_ref().is_none_or(is_within)
    }

    /// Whether it may take one of the wins or losses that last at most `longest` plies, or a draw.
    pub(super) fn may_take(&self, result: Outcome, longest: u16) -> bool {
        let may_fit =
            |range: &RangeInclusive<u16>| result != Outcome::Draw && *range.start() <= longest;
        self.takes_result(result) && self.plies.as_ref().is_none_or(may_fit)
    }

    /// What the best turns of its positions lead to, given that those last at most `longest` plies.
    /// `None` unless all of them last two or more, so that the game goes on after that turn.
    pub(super) fn a_ply_later(&self, longest: u16) -> Option<Selection> {
        let (least, most) = self.plies.clone()?.into_inner();
        if least < 2 {
            return None;
        }
        let result = self.result.map(|result| Value::from(result).before_move().outcome());
        let plies = Some(least - 1..=most.min(longest).saturating_sub(1));
        Some(Selection { result, plies, ..Selection::all() })
    }

    fn takes_result(&self, result: Outcome) -> bool {
        self.result.is_none_or(|wanted| wanted == result)
            && !(self.zugzwangs && result == Outcome::Win)
    }
}

/// Whether a position of this `value` is a zugzwang, given its value with the other side to move.
pub fn is_zugzwang(value: Value, turned: Value) -> bool {
    turned.before_move().outcome() > value.outcome()
}
