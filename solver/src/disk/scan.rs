//! Goes through the bytes of one slice, on all threads, for the classes that a selection takes.

use morris::Value;
use morris::internal::{FAR_LOSS, FAR_WIN, PointSet, Row, Scale, Symmetries};
use rayon::prelude::*;

use super::selection::{Selection, is_zugzwang};
use super::slice_class::SliceClass;
use crate::platform::{Cpu, Portable};
use crate::ranks::columns;
use crate::values::Values;

/// The threads share about so many slots at a time, which bounds the classes in memory.
pub const BATCH_SLOTS: usize = 1 << 20;

pub struct Scan {
    selection: Selection,
    values: Values,
    /// The slice with the other side to move, where zugzwangs are wanted and that is another.
    turned: Option<Values>,
    /// Whether a slot with each byte may be wanted.
    wanted: [bool; 256],
    /// The other side's men in each column, on the points that a row leaves free.
    columns: Vec<u32>,
    next_row: usize,
}

impl Scan {
    pub fn new(selection: Selection, values: Values, turned: Option<Values>) -> Scan {
        let Values { rules, slice, .. } = values;
        let wanted = std::array::from_fn(|byte| {
            matches!(byte as u8, FAR_LOSS | FAR_WIN)
                || selection.takes(Scale::of(rules).value(byte as u8))
        });
        let columns = columns(PointSet::all(rules).len() - slice.mover_men(), slice.other_men());
        Scan { selection, values, turned, wanted, columns, next_row: 0 }
    }

    fn row(&self, row: usize) -> impl Iterator<Item = SliceClass> {
        let layout = self.values.layout();
        let bytes = self.values.row(row);
        let men = layout.rows()[row];
        let cpu = Portable::new();
        let symmetries = Symmetries::of(self.values.rules).all().iter();
        let keeping: Vec<_> = symmetries.filter(|symmetry| symmetry.apply(men) == men).collect();
        let wanted = bytes.iter().enumerate().filter(|(_, byte)| self.wanted[usize::from(**byte)]);
        wanted.filter_map(move |(column, _)| {
            let value = self.values.get((row * bytes.len() + column) as u64);
            let other = PointSet(cpu.spread(self.columns[column], !men.0));
            let is_taken = self.selection.takes(value)
                && keeping.iter().all(|symmetry| symmetry.apply(other) >= other)
                && (!self.selection.zugzwangs || is_zugzwang(value, self.turned_value(men, other)));
            if !is_taken {
                return None;
            }
            Some(SliceClass::new(layout.position(men, other), value))
        })
    }

    /// The value of the position with the `other` side to move instead.
    fn turned_value(&self, mover: PointSet, other: PointSet) -> Value {
        let turned = self.turned.as_ref().unwrap_or(&self.values);
        turned.get(turned.layout().slot(&Row::of(turned.rules, other), mover))
    }
}

impl Iterator for Scan {
    type Item = Vec<SliceClass>;

    fn next(&mut self) -> Option<Vec<SliceClass>> {
        let first = self.next_row;
        let layout = self.values.layout();
        let end = layout.rows().len().min(first + BATCH_SLOTS.div_ceil(layout.width()));
        if first == end {
            return None;
        }
        self.next_row = end;
        Some((first..end).into_par_iter().flat_map_iter(|row| self.row(row)).collect())
    }
}
