//! A guess at how good a position is, from what anybody can count in it.

use super::score::MAN;
use crate::game::position::Position;
use crate::game::side::Side;

// The weights are in hundredths of a man.
const FREE_STEP: i32 = 11;
const MILL: i32 = 4;
/// Two men in a line whose third point is empty.
const OPEN_PAIR: i32 = 7;
/// One man in a line whose other points are empty: a threat that is still to be made. It counts
/// where no man will ever slide, as free steps do elsewhere. Without it a search makes every threat
/// that it can, since the answer seems to cost nothing, and is left with none for a double one.
const OPEN_LINE: i32 = 3;

/// A guess at the lead of the side to move, with no search, in hundredths of a man.
pub fn evaluate(position: &Position) -> i32 {
    worth(position, position.mover()) - worth(position, !position.mover())
}

fn worth(position: &Position, side: Side) -> i32 {
    let rules = position.rules();
    let men = position.men(side);
    let empty = position.empty();
    let board = rules.board();
    let mut worth = MAN * i32::from(position.men_left(side));
    for &mill in board.mills() {
        worth += match (mill & men).len() {
            3 => MILL,
            2 if !(mill & empty).is_empty() => OPEN_PAIR,
            1 if rules.placing_only() && empty.covers(mill - men) => OPEN_LINE,
            _ => 0,
        };
    }
    if !rules.placing_only() {
        let steps = board.points_in(men).map(|man| (board.neighbours(man) & empty).len());
        worth += FREE_STEP * i32::from(steps.sum::<u8>());
    }
    worth
}
