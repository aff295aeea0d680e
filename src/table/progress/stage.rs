//! The number that is stored for a win or a loss. Where men slide it is the distance, since nothing
//! less keeps a game from going round in circles. A placement is progress in any case, so there
//! the distance is rounded, by more the longer it is.

use super::span::Span;
use crate::game::Outcome;
use crate::table::Slice;

/// How many stages there are.
pub const STAGES: usize = 128;

/// Before the last placement, each stage ends so many plies after that. Most wins lie within the
/// second, which makes them cheap to store, and none is wide enough to treble a win.
const ENDS: [u16; 4] = [8, 36, 120, 256];

/// The stage of a game that ends in so many `plies` from a position of `slice`.
pub fn stage_of(slice: Slice, plies: u16) -> u8 {
    if slice.is_endgame() {
        return (plies / 2) as u8;
    }
    let sliding = plies.saturating_sub(placements(slice));
    ENDS.partition_point(|&end| end < sliding) as u8
}

/// The plies that `stage` stands for, where the mover gets `outcome`.
pub(crate) fn span_of(slice: Slice, outcome: Outcome, stage: u8) -> Option<Span> {
    let odd = u16::from(outcome == Outcome::Win);
    if slice.is_endgame() {
        return Some(Span::exactly(2 * u16::from(stage) + odd));
    }
    let end = |stage: u8| Some(placements(slice) + ENDS.get(usize::from(stage))?);
    // Both hands are equal and each end is even, so a win ends one ply before it.
    let least = stage.checked_sub(1).and_then(end).map_or(odd, |end| end + 2 - odd);
    Some(Span::new(least, end(stage)? - odd))
}

fn placements(slice: Slice) -> u16 {
    (slice.mover_hand() + slice.other_hand()).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stage_stands_for_its_distance_and_at_most_three_times_that() {
        for (slice, first) in [("8-7", 0), ("8-8-1-1", 2), ("4-4-5-5", 10)] {
            let slice: Slice = slice.parse().unwrap();
            for plies in first..=253 {
                let outcome = if plies % 2 == 1 { Outcome::Win } else { Outcome::Loss };
                let span = span_of(slice, outcome, stage_of(slice, plies)).unwrap();
                assert!((span.least()..=span.most()).contains(&plies), "{slice} {plies}");
                // The winner goes by a stage at its turn before, and sees a win in three by itself.
                let earlier = if outcome == Outcome::Win { 2 } else { 1 };
                let is_near = span.most() + earlier <= 3 * (plies + earlier);
                assert!(plies < 3 || is_near, "{slice} {plies}");
                assert_eq!(span.plies().is_some(), slice.is_endgame());
            }
        }
    }
}
