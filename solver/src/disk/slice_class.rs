use morris::internal::{PointSet, Symmetries};
use morris::{Position, Value};

/// The positions of a slice that are alike by symmetry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SliceClass {
    position: Position,
    value: Value,
    arrangements: u64,
}

impl SliceClass {
    pub(super) fn new(position: Position, value: Value) -> SliceClass {
        let arrangements = Symmetries::of(position.rules()).orbit(&men(&position));
        SliceClass { position, value, arrangements }
    }

    /// One of them.
    pub fn position(self) -> Position {
        self.position
    }

    /// Their value.
    pub fn value(self) -> Value {
        self.value
    }

    /// How many there are.
    pub fn arrangements(self) -> u64 {
        self.arrangements
    }
}

/// The mover's, and the other side's.
pub fn men(position: &Position) -> [PointSet; 2] {
    [position.mover(), !position.mover()].map(|side| PointSet::men(position, side))
}
