use std::fmt;
use std::str::FromStr;

use crate::game::position::{LEAST_MEN, Position};
use crate::game::rules::Rules;
use crate::text::excerpt;

const MOST_POINTS: u8 = 24;

/// The positions with the same numbers of men, seen from the side to move.
/// Its text is those four numbers, like `6-5-0-0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Slice {
    pub(super) mover_men: u8,
    pub(super) other_men: u8,
    mover_hand: u8,
    other_hand: u8,
}

/// Why some text is not a [`Slice`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "\"{0}\" is not a slice: write the mover's men, the other's men and their hands, \
     like 5-4-1-1, or 5-4 when the hands are empty"
)]
pub struct SliceError(String);

impl Slice {
    /// The slice that holds `position`.
    #[inline]
    pub fn of(position: &Position) -> Slice {
        let mover = position.mover();
        Slice {
            mover_men: position.men(mover).len(),
            other_men: position.men(!mover).len(),
            mover_hand: position.hand(mover),
            other_hand: position.hand(!mover),
        }
    }

    /// The mover's men on the board.
    #[inline]
    pub fn mover_men(self) -> u8 {
        self.mover_men
    }

    /// The other side's men on the board.
    #[inline]
    pub fn other_men(self) -> u8 {
        self.other_men
    }

    /// The men that the mover has yet to place.
    pub fn mover_hand(self) -> u8 {
        self.mover_hand
    }

    /// The men that the other side has yet to place.
    pub fn other_hand(self) -> u8 {
        self.other_hand
    }

    pub(crate) fn from_bytes([mover_men, other_men, mover_hand, other_hand]: [u8; 4]) -> Slice {
        Slice { mover_men, other_men, mover_hand, other_hand }
    }

    #[inline]
    pub(crate) fn to_bytes(self) -> [u8; 4] {
        [self.mover_men, self.other_men, self.mover_hand, self.other_hand]
    }

    /// Every slice of a game, each after those that its removals and placements lead to.
    pub fn all(rules: Rules) -> Vec<Slice> {
        let men = 0..=rules.men();
        let mut all = Vec::new();
        for placements in 0..=2 * rules.men() {
            for a in men.clone() {
                let hands = (placements.div_ceil(2), placements / 2);
                all.extend(men.clone().map(|b| Slice::from_bytes([a, b, hands.0, hands.1])));
            }
        }
        all.retain(|slice| slice.belongs_to(rules));
        all.sort_by_key(|slice| slice.order());
        all
    }

    /// The key that [`Slice::all`] sorts by.
    pub(crate) fn order(self) -> impl Ord {
        let men = if self.is_endgame() { self.men() } else { 0 };
        (self.mover_hand + self.other_hand, men, self)
    }

    /// Whether the game has this slice. A side with fewer than three men has lost, and has none.
    pub fn belongs_to(self, rules: Rules) -> bool {
        let fits =
            |men: u8, hand: u8| (LEAST_MEN..=rules.men()).contains(&men.saturating_add(hand));
        fits(self.mover_men, self.mover_hand)
            && fits(self.other_men, self.other_hand)
            && matches!(self.mover_hand.checked_sub(self.other_hand), Some(0 | 1))
    }

    /// Whether a table's values for this slice hold under `rules`, which may be borrowing it.
    #[inline]
    pub(crate) fn is_shared_with(self, rules: Rules) -> bool {
        // With a man in hand, Lasker's positions have turns that nine men's do not.
        let has_other_turns = rules.slides_while_placing() && !self.is_endgame();
        let may_fill_up = self.men() + self.mover_hand + self.other_hand == rules.board().size();
        !(has_other_turns || rules.full_board_loses() && may_fill_up)
    }

    /// Whether both hands are empty.
    #[inline]
    pub fn is_endgame(self) -> bool {
        self.mover_hand == 0 && self.other_hand == 0
    }

    /// Whether the side to move is about to place the last man of the game.
    pub fn is_last_placement(self) -> bool {
        (self.mover_hand, self.other_hand) == (1, 0)
    }

    /// All the men on the board.
    pub fn men(self) -> u8 {
        self.mover_men + self.other_men
    }

    /// Where a turn that takes nothing leads.
    pub fn after_quiet_turn(self) -> Slice {
        let placed = self.mover_hand.min(1);
        Slice {
            mover_men: self.other_men,
            other_men: self.mover_men + placed,
            mover_hand: self.other_hand,
            other_hand: self.mover_hand - placed,
        }
    }

    /// Where a removal leads, unless there is no man to take or taking one ends the game.
    pub fn after_removal(self) -> Option<Slice> {
        let quiet = self.after_quiet_turn();
        let mover_men = quiet.mover_men.checked_sub(1)?;
        (mover_men + quiet.mover_hand >= LEAST_MEN).then_some(Slice { mover_men, ..quiet })
    }

    /// Every slice that one turn leads to.
    pub fn successors(self) -> impl Iterator<Item = Slice> {
        [Some(self.after_quiet_turn()), self.after_removal()].into_iter().flatten()
    }
}

impl fmt::Display for Slice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c, d] = self.to_bytes();
        write!(f, "{a}-{b}-{c}-{d}")
    }
}

impl FromStr for Slice {
    type Err = SliceError;

    fn from_str(text: &str) -> Result<Slice, SliceError> {
        let count = |number: &str| number.trim().parse().ok().filter(|&men| men <= MOST_POINTS);
        let numbers: Option<Vec<u8>> = text.split(['-', ',', 'v', 'V']).map(count).collect();
        match numbers.as_deref() {
            Some(&[a, b]) => Ok(Slice::from_bytes([a, b, 0, 0])),
            Some(&[a, b, c, d]) => Ok(Slice::from_bytes([a, b, c, d])),
            _ => Err(SliceError(excerpt(text))),
        }
    }
}
