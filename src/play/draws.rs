use crate::game::position::Position;
use crate::game::value::Value;
use crate::table::slice::Slice;

const QUIET_PLIES: usize = 100;

/// A rule that ends a game being played. Tables know nothing of these, so each waits while they
/// say that one side wins: then no value that they give can be overturned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DrawRule {
    /// The same position for the third time.
    Repetition,
    /// Fifty moves each with no placement or removal.
    FiftyMoves,
}

impl DrawRule {
    /// The rule that draws the game whose positions are `line`. `value` is the last one's.
    pub fn ending(line: &[Position], value: Option<Value>) -> Option<DrawRule> {
        let last = line.last().filter(|_| matches!(value, None | Some(Value::Draw)))?;
        let quiet = quiet_run(last, line);
        if quiet.clone().filter(|&position| position == last).count() >= 3 {
            Some(DrawRule::Repetition)
        } else {
            (quiet.count() > QUIET_PLIES).then_some(DrawRule::FiftyMoves)
        }
    }
}

/// The latest positions of `line` that have as many men and hands as `last`, latest first. Only
/// those can come again. It stops where the 50-move rule would.
pub(super) fn quiet_run<'a>(
    last: &Position,
    line: &'a [Position],
) -> impl Iterator<Item = &'a Position> + Clone + use<'a> {
    let stock = |position: &Position| {
        let slice = Slice::of(position);
        (slice.men(), slice.mover_hand() + slice.other_hand())
    };
    let wanted = stock(last);
    line.iter().rev().take_while(move |position| stock(position) == wanted).take(QUIET_PLIES + 1)
}
