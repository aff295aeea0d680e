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
        let placements = if slice.mover_hand() > 0 { Some(Way::placing(slice, 1)) } else { None };
        let slides = if slice.slides(rules) { Some(Way::placing(slice, 0)) } else { None };
        placements.into_iter().chain(slides)
    }

    /// The turns that bring so many men from the hand: one, or none.
    fn placing(slice: Slice, placed: u8) -> Way {
        let [mover_men, other_men, mover_hand, other_hand] = slice.to_bytes();
        let leaving = |other_men| {
            Slice::from_bytes([mover_men + placed, other_men, mover_hand - placed, other_hand])
                .turned()
        };
        let survives_removal = other_men > 0 && other_men + other_hand > LEAST_MEN;
        let smaller = if survives_removal { Some(leaving(other_men - 1)) } else { None };
        Way { places: placed > 0, quiet: leaving(other_men), smaller }
    }

    /// The way out of `slice`, in a game that lacks Lasker's rule.
    pub fn only(rules: Rules, slice: Slice) -> Way {
        assert!(!rules.slides_while_placing(), "a side may place or slide");
        Way::all(rules, slice).next().expect("a side with no man in hand slides")
    }
}
