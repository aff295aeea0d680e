use std::cmp::Ordering;
use std::fmt;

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
/// Where no table covers a position, its value is `None`: never a draw.
///
/// ```
/// use morris::Value;
///
/// assert!(Value::Win(3) > Value::Win(7) && Value::Loss(28) > Value::Loss(2));
/// assert_eq!(Value::Loss(6).before_move(), Value::Win(7));
/// assert_eq!(Value::Win(7).to_string(), "wins in 4");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// A win in so many plies.
    Win(u16),
    /// A draw.
    Draw,
    /// A loss in so many plies.
    Loss(u16),
}

impl Value {
    /// The value of the move that led here, for the side that made it.
    #[inline]
    pub fn before_move(self) -> Value {
        match self {
            Value::Win(plies) => Value::Loss(plies.saturating_add(1)),
            Value::Draw => Value::Draw,
            Value::Loss(plies) => Value::Win(plies.saturating_add(1)),
        }
    }

    /// The value without its distance.
    #[inline]
    pub fn outcome(self) -> Outcome {
        match self {
            Value::Win(_) => Outcome::Win,
            Value::Draw => Outcome::Draw,
            Value::Loss(_) => Outcome::Loss,
        }
    }

    /// The plies to the end of the game, unless it is drawn.
    #[inline]
    pub fn plies(self) -> Option<u16> {
        match self {
            Value::Win(plies) | Value::Loss(plies) => Some(plies),
            Value::Draw => None,
        }
    }

    /// The value as programs and researchers put it: `win in 7 plies`, or `draw`.
    pub fn in_plies(self) -> String {
        match self.plies() {
            Some(1) => format!("{} in 1 ply", self.outcome()),
            Some(plies) => format!("{} in {plies} plies", self.outcome()),
            None => self.outcome().to_string(),
        }
    }

    /// The distance as people count it: in moves of the side to move.
    pub fn moves(self) -> Option<u16> {
        self.plies().map(|plies| plies.div_ceil(2))
    }
}

impl Ord for Value {
    #[inline]
    fn cmp(&self, other: &Value) -> Ordering {
        match (self, other) {
            (Value::Win(a), Value::Win(b)) => b.cmp(a),
            (Value::Loss(a), Value::Loss(b)) => a.cmp(b),
            _ => self.outcome().cmp(&other.outcome()),
        }
    }
}

impl PartialOrd for Value {
    #[inline]
    fn partial_cmp(&self, other: &Value) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = self.moves().unwrap_or(0);
        match self {
            Value::Win(0) => f.write_str("has won"),
            Value::Loss(0) => f.write_str("has lost"),
            Value::Win(_) => write!(f, "wins in {moves}"),
            Value::Loss(_) => write!(f, "loses in {moves}"),
            Value::Draw => f.write_str("draws"),
        }
    }
}
