//! What a net is told about a position: the state of each line, of each point with its neighbours,
//! and of the numbers of men. Each state of each such *pattern* has a row of weights.

use std::ops::Range;

use wide::u8x16;

use crate::game::point::PointSet;
use crate::game::{Board, LEAST_MEN, Position, Rules};
use crate::table::Slice;

/// Morabaraba has 47, and the rest fill up a vector.
pub const MOST_PATTERNS: usize = 48;
/// How many stacks a net has. Each is for one stage of the game.
pub const STACKS: usize = 18;

/// The state of each pattern.
pub type States = [u8; MOST_PATTERNS];

/// All that decides a position's value, from the side of the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stance {
    /// The mover's men, and the other side's.
    pub men: [PointSet; 2],
    /// Their hands.
    pub hands: [u8; 2],
}

impl Stance {
    /// That of `position`.
    #[inline]
    pub fn of(position: &Position) -> Stance {
        let sides = [position.mover(), !position.mover()];
        Stance {
            men: sides.map(|side| position.men(side)),
            hands: sides.map(|side| position.hand(side)),
        }
    }

    /// The slice that holds it.
    pub fn slice(&self) -> Slice {
        Slice::from_bytes([self.men[0].len(), self.men[1].len(), self.hands[0], self.hands[1]])
    }

    /// The stack that judges it: one for each number of men in hand up to 12, one for each side
    /// that is down to three men, and four by the number on the board.
    #[inline]
    pub fn stack(&self) -> usize {
        let in_hand = self.hands[0] + self.hands[1];
        let [own, other] = self.men.map(PointSet::len);
        usize::from(if in_hand > 0 {
            in_hand.min(12) - 1
        } else if own == LEAST_MEN {
            12
        } else if other == LEAST_MEN {
            13
        } else {
            14 + ((own + other).clamp(10, 17) - 10) / 2
        })
    }
}

/// The patterns of one game on 24 points.
pub struct Patterns {
    /// Where the rows of each pattern start, and where the last one's end.
    starts: Vec<usize>,
    /// What a man of the mover's, or of the other side's, adds to each state, by his point's bit.
    steps: [[States; 24]; 2],
    /// One more than a side's men.
    counts: u8,
}

impl Patterns {
    /// The first patterns are each hand, and both sides' men in all.
    const COUNTED: usize = 3;

    /// Those of `rules`, whose board has 24 points.
    pub fn new(rules: Rules) -> Patterns {
        let counts = rules.men() + 1;
        let steps = [[[0; MOST_PATTERNS]; 24]; 2];
        let mut patterns = Patterns { starts: vec![0], steps, counts };
        for states in [counts, counts, counts * counts] {
            patterns.push(states);
        }
        for points in point_sets(rules.board()) {
            patterns.add(points);
        }
        patterns
    }

    /// A pattern whose state has a digit in base 3 for each of `points`.
    fn add(&mut self, points: PointSet) {
        let pattern = self.count();
        let mut digit = 1;
        for bit in points.bits() {
            self.steps[0][bit][pattern] = digit;
            self.steps[1][bit][pattern] = 2 * digit;
            digit *= 3;
        }
        self.push(digit);
    }

    fn push(&mut self, states: u8) {
        self.starts.push(self.all_rows() + usize::from(states));
    }

    /// How many there are.
    #[inline]
    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    /// How many rows they have together.
    #[inline]
    pub fn all_rows(&self) -> usize {
        self.starts[self.count()]
    }

    /// The rows of one `pattern`, a row for each state.
    #[inline]
    pub fn rows(&self, pattern: usize) -> Range<usize> {
        self.starts[pattern]..self.starts[pattern + 1]
    }

    /// The state of each pattern in `stance`.
    #[inline]
    pub fn states(&self, stance: &Stance) -> States {
        let mut sums = [u8x16::ZERO; MOST_PATTERNS / 16];
        for (men, steps) in stance.men.iter().zip(&self.steps) {
            for bit in men.bits() {
                for (sum, &step) in sums.iter_mut().zip(steps[bit].as_chunks().0) {
                    *sum += u8x16::from_array(step);
                }
            }
        }
        let mut states = [0; MOST_PATTERNS];
        states.copy_from_slice(sums.map(u8x16::to_array).as_flattened());
        let [own, other] = [0, 1].map(|side| stance.men[side].len() + stance.hands[side]);
        let [own_hand, other_hand] = stance.hands;
        let counted = [own_hand, other_hand, own * self.counts + other];
        states[..Patterns::COUNTED].copy_from_slice(&counted);
        states
    }
}

fn point_sets(board: &Board) -> impl Iterator<Item = PointSet> {
    let neighbourhoods = board.points_in(board.all()).map(|point| board.neighbours(point) | point);
    board.mills().iter().copied().chain(neighbourhoods)
}
