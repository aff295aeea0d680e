use crate::position::Position;
use crate::table::slice::Slice;
use crate::value::Value;

const QUIET_PLIES: usize = 100;

/// A rule that ends a game being played, which tables know nothing of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawRule {
    /// The same position for the third time.
    Repetition,
    /// Fifty moves each with no placement or removal.
    FiftyMoves,
}

impl DrawRule {
    /// The rule that draws the game whose positions are `line`. `value` is the last one's.
    pub fn ending(line: &[Position], value: Option<Value>) -> Option<DrawRule> {
        let last = line.last()?;
        let stock = |position: &Position| {
            let slice = Slice::of(position);
            (slice.men(), slice.mover_hand + slice.other_hand)
        };
        let quiet = line.iter().rev().take_while(|position| stock(position) == stock(last));
        // Some forced wins take more than fifty moves.
        let is_decided = value.is_some_and(|value| value != Value::Draw);
        if quiet.clone().filter(|&position| position == last).count() >= 3 {
            Some(DrawRule::Repetition)
        } else {
            (quiet.count() > QUIET_PLIES && !is_decided).then_some(DrawRule::FiftyMoves)
        }
    }
}
