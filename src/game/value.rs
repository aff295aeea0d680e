use std::cmp::Ordering;
use std::fmt;

use crate::message;
use crate::words::{Message, Worded};

/// Who wins, seen by the side to move. A better outcome is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Outcome {
    /// The other side wins.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// The side to move wins.
    Win,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Outcome::Loss => "loss",
            Outcome::Draw => "draw",
            Outcome::Win => "win",
        })
    }
}

/// The outcome under perfect play, for the side to move, with the plies that are left when the
/// winner hurries and the loser resists. A better value is greater.
///
/// Where no table covers a position, its value is `None`: never a draw. Where a table holds only
/// the result, it is [`Value::WinWithoutDistance`] or [`Value::LossWithoutDistance`]. To ask who
/// wins, whatever the distance, use [`Value::outcome`].
///
/// ```
/// use morris::{Outcome, Value};
///
/// assert!(Value::Win(3) > Value::Win(7) && Value::Loss(28) > Value::Loss(2));
/// assert_eq!(Value::Loss(6).before_move(), Value::Win(7));
/// assert_eq!(Value::Win(7).to_string(), "wins in 4");
///
/// let bare = Value::from(Outcome::Win);
/// assert_eq!(bare, Value::WinWithoutDistance);
/// assert_eq!(bare.plies(), None);
/// assert_eq!(bare.to_string(), "wins");
/// assert_eq!(bare.before_move(), Value::LossWithoutDistance);
/// assert!(Value::Win(201) > bare && bare > Value::Draw);
/// assert!(Value::Draw > bare.before_move() && bare.before_move() > Value::Loss(200));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// A win in so many plies.
    Win(u16),
    /// A win whose distance is not known. It ranks below the other wins.
    WinWithoutDistance,
    /// A draw.
    Draw,
    /// A loss whose distance is not known. It ranks above the other losses.
    LossWithoutDistance,
    /// A loss in so many plies.
    Loss(u16),
}

impl Value {
    /// The value of the move that led here, for the side that made it.
    #[inline]
    pub fn before_move(self) -> Value {
        match self {
            Value::Win(plies) => Value::Loss(plies.saturating_add(1)),
            Value::WinWithoutDistance => Value::LossWithoutDistance,
            Value::Draw => Value::Draw,
            Value::LossWithoutDistance => Value::WinWithoutDistance,
            Value::Loss(plies) => Value::Win(plies.saturating_add(1)),
        }
    }

    /// The value without its distance.
    #[inline]
    pub fn outcome(self) -> Outcome {
        match self {
            Value::Win(_) | Value::WinWithoutDistance => Outcome::Win,
            Value::Draw => Outcome::Draw,
            Value::Loss(_) | Value::LossWithoutDistance => Outcome::Loss,
        }
    }

    /// The plies to the end of the game, unless it is drawn or only its result is known.
    #[inline]
    pub fn plies(self) -> Option<u16> {
        match self {
            Value::Draw | Value::WinWithoutDistance | Value::LossWithoutDistance => None,
            Value::Win(plies) | Value::Loss(plies) => Some(plies),
        }
    }

    /// Whether it is a win or a loss whose distance is not known.
    #[inline]
    pub fn lacks_distance(self) -> bool {
        matches!(self, Value::WinWithoutDistance | Value::LossWithoutDistance)
    }

    /// The value as programs and researchers put it: `win in 7 plies`, `win` or `draw`.
    pub fn in_plies(self) -> String {
        match self.plies() {
            Some(1) => format!("{} in 1 ply", self.outcome()),
            Some(plies) => format!("{} in {plies} plies", self.outcome()),
            None => self.outcome().to_string(),
        }
    }

    /// The sign and distance on a marker, so that colour is never the only cue: `+4`, `=` or `−14`.
    pub fn sign(self) -> String {
        let moves = self.moves().map_or(String::new(), |moves| moves.to_string());
        match self.outcome() {
            Outcome::Win => format!("+{moves}"),
            Outcome::Draw => "=".into(),
            Outcome::Loss => format!("−{moves}"),
        }
    }

    /// The value of a choice between two turns: only a win is known to beat an unknown.
    pub fn better(a: Option<Value>, b: Option<Value>) -> Option<Value> {
        let best = a.max(b)?;
        let are_both_known = a.is_some() && b.is_some();
        if are_both_known || best.outcome() == Outcome::Win { Some(best) } else { None }
    }

    /// The distance as people count it: in moves of the side to move.
    pub fn moves(self) -> Option<u16> {
        self.plies().map(|plies| plies.div_ceil(2))
    }

    /// Orders values of different variants. Greater is better.
    #[inline]
    fn class(self) -> u8 {
        match self {
            Value::Win(_) => 4,
            Value::WinWithoutDistance => 3,
            Value::Draw => 2,
            Value::LossWithoutDistance => 1,
            Value::Loss(_) => 0,
        }
    }
}

impl From<Outcome> for Value {
    /// The value with this result, and no distance.
    #[inline]
    fn from(outcome: Outcome) -> Value {
        match outcome {
            Outcome::Win => Value::WinWithoutDistance,
            Outcome::Draw => Value::Draw,
            Outcome::Loss => Value::LossWithoutDistance,
        }
    }
}

impl Ord for Value {
    #[inline]
    fn cmp(&self, other: &Value) -> Ordering {
        match (self, other) {
            (Value::Win(a), Value::Win(b)) => b.cmp(a),
            (Value::Loss(a), Value::Loss(b)) => a.cmp(b),
            _ => self.class().cmp(&other.class()),
        }
    }
}

impl PartialOrd for Value {
    #[inline]
    fn partial_cmp(&self, other: &Value) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Worded for Value {
    fn message(&self) -> Message {
        message!("value", outcome = self.outcome(), moves = self.moves())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}
