use super::slice::Slice;
use crate::game::position::LEAST_MEN;
use crate::game::rules::Rules;

/// Where the placements of a slice lead, or its slides.
#[derive(Clone, Copy, Debug)]
pub struct Way {
    /// Whether these are the placements.
    pub places: bool,
    /// After a turn that takes nothing.
    pub quiet: Slice,
    /// After a removal, unless there is no man to take or taking one ends the game.
    pub smaller: Option<Slice>,
}

impl Way {
    /// The ways out of `slice`. Only Lasker's rule gives one both.
    pub fn all(rules: Rules, slice: Slice) -> impl Iterator<Item = Way> {
        let way = |places: bool| {
            let [a, b, c, d] = slice.to_bytes();
            let placed = u8::from(places);
            let after = |left| Slice::from_bytes([left, a + placed, d, c - placed]);
            let smaller = b.checked_sub(1).filter(|left| left + d >= LEAST_MEN).map(after);
            Way { places, quiet: after(b), smaller }
        };
        let ways =
            [(slice.mover_hand() > 0).then(|| way(true)), slice.slides(rules).then(|| way(false))];
        ways.into_iter().flatten()
    }

    /// The way out of `slice`, in a game that lacks Lasker's rule.
    pub fn only(rules: Rules, slice: Slice) -> Way {
        assert!(!rules.slides_while_placing(), "a side may place or slide");
        Way::all(rules, slice).next().expect("a side with no man in hand slides")
    }
}
