use std::fmt;

use crate::game::point::Point;

/// A placement or a move, together with its removal: one ply. Turns sort by their text.
///
/// Turns come from [`Position::turns`](crate::Position::turns) and
/// [`Position::parse_turn`](crate::Position::parse_turn).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Turn {
    pub(crate) from: Option<Point>,
    pub(crate) to: Point,
    pub(crate) removed: Option<Point>,
}

impl Turn {
    /// The point that the man left, unless it came from the hand.
    pub fn from(self) -> Option<Point> {
        self.from
    }

    /// The point that the man arrived on.
    pub fn to(self) -> Point {
        self.to
    }

    /// The enemy men that the turn takes.
    pub fn removals(self) -> impl Iterator<Item = Point> {
        self.removed.into_iter()
    }

    /// Whether the turn takes a man.
    pub fn takes(self) -> bool {
        self.removed.is_some()
    }

    /// Whether both place or move the same man to the same point, whatever they take.
    pub(crate) fn has_step_of(self, other: Turn) -> bool {
        self.from == other.from && self.to == other.to
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(from) = self.from {
            write!(f, "{from}-")?;
        }
        write!(f, "{}", self.to)?;
        if let Some(point) = self.removed {
            write!(f, "x{point}")?;
        }
        Ok(())
    }
}
