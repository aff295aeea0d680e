use std::cmp::Ordering;
use std::fmt;

use crate::game::error::{PositionError, PositionFault};
use crate::game::point::{Point, PointSet};
use crate::game::rules::Rules;
use crate::game::setup::Setup;
use crate::game::side::Side;
use crate::game::symmetry::Symmetry;
use crate::game::turn::Turn;
use crate::game::value::Value;

/// A side with fewer men than this has lost, and with just this many it may fly.
pub const LEAST_MEN: u8 = 3;

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum End {
    /// The side to move has fewer than three men.
    TwoMen,
    /// The side to move has no legal turn.
    Blocked,
    /// No point is empty, which draws.
    FullBoard,
    /// The last man of a placing-only game is down, and the men are counted.
    Count,
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            End::TwoMen => "two-men",
            End::Blocked => "blocked",
            End::FullBoard => "full-board",
            End::Count => "count",
        })
    }
}

/// A valid position of some game.
///
/// ```
/// use morris::{Position, Rules};
///
/// let start = Position::start(Rules::default());
/// let next = start.play(start.parse_turn("a5")?)?;
/// assert_eq!(next.to_string(), "W../.../..../.../... b 5 6");
/// assert_eq!(next.turns().len(), 15);
/// # Ok::<(), morris::TurnError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position(pub(crate) Setup);

impl Position {
    /// The empty board, with White to place.
    pub fn start(rules: Rules) -> Position {
        Position(Setup::new(rules))
    }

    /// Checks a setup against the rules.
    ///
    /// # Errors
    ///
    /// Lists all that is wrong.
    pub fn new(setup: Setup) -> Result<Position, PositionError> {
        let mut faults = Vec::new();
        for side in Side::BOTH {
            if setup.men_left(side) > setup.rules.men() {
                faults.push(PositionFault::TooManyMen(setup, side));
            }
        }
        if setup.men_left(!setup.mover) < LEAST_MEN {
            faults.push(PositionFault::TooFewMen(!setup.mover));
        }
        let white = setup.hands[Side::White];
        let black = setup.hands[Side::Black];
        let hands_fit = match setup.mover {
            Side::White => white == black,
            Side::Black => white == 0 && black == 0 || black.checked_sub(white) == Some(1),
        };
        if !hands_fit && !setup.rules.slides_while_placing() {
            faults.push(PositionFault::UnevenHands(setup));
        }
        match PositionError::of(faults) {
            Some(error) => Err(error),
            None => Ok(Position(setup)),
        }
    }

    /// Reads a position's text, like `W../.../..../.../... b 5 6`.
    ///
    /// # Errors
    ///
    /// Names the part that cannot be read, or all that makes the position invalid.
    pub fn parse(rules: Rules, text: &str) -> Result<Position, PositionError> {
        Position::new(Setup::parse(rules, text)?)
    }

    /// The game being played.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.0.rules
    }

    /// The side to move.
    #[inline]
    pub fn mover(&self) -> Side {
        self.0.mover
    }

    /// The men that `side` has yet to place.
    #[inline]
    pub fn hand(&self, side: Side) -> u8 {
        self.0.hands[side]
    }

    /// Whose man stands on `point`.
    pub fn man_at(&self, point: Point) -> Option<Side> {
        self.0.man_at(point)
    }

    /// The men that `side` has left, on the board and in hand.
    #[inline]
    pub fn men_left(&self, side: Side) -> u8 {
        self.0.men_left(side)
    }

    /// Whether the side to move may move a man to any empty point.
    #[inline]
    pub fn flies(&self) -> bool {
        self.rules().flying() && self.slides() && self.men_left(self.mover()) == LEAST_MEN
    }

    /// Why the game is over, if it is.
    #[inline]
    pub fn end(&self) -> Option<End> {
        match self.end_by_numbers() {
            None if self.is_blocked() => Some(End::Blocked),
            end => end,
        }
    }

    /// The value of a finished game; `None` while it goes on.
    #[inline]
    pub fn final_value(&self) -> Option<Value> {
        let lead = || self.men_left(self.mover()).cmp(&self.men_left(!self.mover()));
        Some(match self.end()? {
            End::TwoMen | End::Blocked => Value::Loss(0),
            End::FullBoard | End::Count => match lead() {
                Ordering::Less => Value::Loss(0),
                Ordering::Equal => Value::Draw,
                Ordering::Greater => Value::Win(0),
            },
        })
    }

    /// Every legal turn, in order; none when the game is over.
    pub fn turns(&self) -> Vec<Turn> {
        let mut turns = Vec::with_capacity(32);
        self.each_turn(|turn| turns.push(turn));
        turns.sort_unstable();
        turns
    }

    /// Visits every legal turn, in no set order, with the position that it leads to. This is the
    /// fast way to walk a game: it allocates nothing, and checks no turn twice.
    #[inline(always)]
    pub fn each_successor(&self, mut visit: impl FnMut(Turn, Position)) {
        self.each_turn(
            #[inline(always)]
            |turn| visit(turn, self.after(turn)),
        );
    }

    /// The move generator. In the page, where size counts, it is not copied into every caller.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn each_turn(&self, mut visit: impl FnMut(Turn)) {
        if self.end_by_numbers().is_some() {
            return;
        }
        let board = self.rules().board();
        let own = self.men(self.mover());
        let empty = self.empty();
        let mut removable = None;
        let flies = self.flies();
        let mut movers = board.points_in(if self.slides() { own } else { PointSet::EMPTY });
        // A man from the hand comes first, from no point: `Some(None)`. With one loop for both,
        // `visit` is inlined only once.
        let mut next =
            if self.hand(self.mover()) > 0 { Some(None) } else { movers.next().map(Some) };
        while let Some(from) = next {
            let staying = from.map_or(own, |from| own - from);
            let reach = match from {
                Some(from) if !flies => board.neighbours(from) & empty,
                _ => empty,
            };
            for to in board.points_in(reach) {
                let victims = if board.closes_mill(staying, to) {
                    *removable
                        .get_or_insert_with(|| self.rules().removable(self.men(!self.mover())))
                } else {
                    PointSet::EMPTY
                };
                if victims.is_empty() {
                    visit(Turn { from, to, removed: None });
                }
                for victim in board.points_in(victims) {
                    visit(Turn { from, to, removed: Some(victim) });
                }
            }
            next = movers.next().map(Some);
        }
    }

    /// The position after a turn that is known to be legal.
    #[inline]
    pub(crate) fn after(&self, turn: Turn) -> Position {
        let mut next = self.0;
        let mover = next.mover;
        match turn.from {
            Some(from) => next.men[mover] = next.men[mover] - from,
            None => next.hands[mover] -= 1,
        }
        next.men[mover] = next.men[mover] | turn.to;
        next.men[!mover] = next.men[!mover] - turn.removals().collect::<PointSet>();
        next.mover = !mover;
        Position(next)
    }

    /// Whether the side to move can take a man at once.
    pub(crate) fn can_take(&self) -> bool {
        let mut takes = false;
        self.each_turn(|turn| takes |= turn.takes());
        takes
    }

    #[inline]
    pub(crate) fn men(&self, side: Side) -> PointSet {
        self.0.men[side]
    }

    #[inline]
    pub(crate) fn empty(&self) -> PointSet {
        self.rules().board().all() - self.men(Side::White) - self.men(Side::Black)
    }

    #[inline]
    pub(crate) fn slides(&self) -> bool {
        self.hand(self.mover()) == 0 || self.rules().slides_while_placing()
    }

    /// The one position that stands for all those that are like this one by the board's symmetry.
    pub fn key(&self) -> Position {
        let image = |symmetry: &Symmetry| Side::BOTH.map(|side| symmetry.apply(self.men(side)));
        let least = self.rules().board().symmetries().all().iter().map(image).min();
        let mut setup = self.0;
        for (side, men) in Side::BOTH.into_iter().zip(least.into_iter().flatten()) {
            setup.men[side] = men;
        }
        Position(setup)
    }

    /// Whether `turn` goes out of one mill and into another.
    pub fn swings(&self, turn: Turn) -> bool {
        let milled = self.rules().board().milled(self.men(self.mover()));
        turn.takes() && turn.from().is_some_and(|from| milled.contains(from))
    }

    #[inline]
    fn end_by_numbers(&self) -> Option<End> {
        if self.men_left(self.mover()) < LEAST_MEN {
            Some(End::TwoMen)
        } else if self.rules().full_board_loses() && self.empty().is_empty() {
            Some(End::Blocked)
        } else if self.rules().placing_only() && self.hand(self.mover()) == 0 {
            Some(End::Count)
        } else if self.empty().is_empty() {
            Some(End::FullBoard)
        } else {
            None
        }
    }

    #[inline]
    fn is_blocked(&self) -> bool {
        let board = self.rules().board();
        let empty = self.empty();
        let is_stuck = |man| (board.neighbours(man) & empty).is_empty();
        self.hand(self.mover()) == 0
            && !self.flies()
            && board.points_in(self.men(self.mover())).all(is_stuck)
    }
}

impl From<Position> for Setup {
    fn from(position: Position) -> Setup {
        position.0
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {self}", self.rules())
    }
}
