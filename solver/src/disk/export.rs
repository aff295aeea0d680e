use morris::internal::{Layout, PointSet, Symmetries};
use morris::table::Slice;
use morris::{Position, Value};

use super::tables::Tables;
use crate::error::SolveError;

/// The positions of a slice that are alike by symmetry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SliceClass {
    position: Position,
    value: Option<Value>,
    arrangements: u64,
}

impl SliceClass {
    /// One of them.
    pub fn position(self) -> Position {
        self.position
    }

    /// Their value; `None` where it rests on slices that are not solved.
    pub fn value(self) -> Option<Value> {
        self.value
    }

    /// How many there are.
    pub fn arrangements(self) -> u64 {
        self.arrangements
    }
}

impl Tables {
    /// Every class of `slice`, read as it is asked for.
    ///
    /// # Errors
    ///
    /// The slice is not solved, or has only its results. An item is an error where its block cannot be read.
    pub fn classes(
        &self,
        slice: Slice,
    ) -> Result<impl Iterator<Item = Result<SliceClass, SolveError>>, SolveError> {
        self.entry_with_distances(slice)?;
        let (layout, symmetries) = (Layout::new(self.rules(), slice), Symmetries::of(self.rules()));
        Ok(layout.rows().iter().flat_map(move |&men| {
            let keeping: Vec<_> = symmetries.all().iter().filter(|s| s.apply(men) == men).collect();
            layout.positions(men).filter_map(move |position| {
                let other = PointSet::men(&position, !position.mover());
                keeping.iter().all(|symmetry| symmetry.apply(other) >= other).then(|| {
                    let value = self.tablebase().value(&position)?;
                    Ok(SliceClass {
                        position,
                        value,
                        arrangements: symmetries.orbit(&[men, other]),
                    })
                })
            })
        }))
    }
}
