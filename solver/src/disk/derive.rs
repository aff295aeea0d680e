//! Works out a slice's values from those of its successors, with the move generator that is used
//! for play. It shares nothing with the kernel.

use morris::internal::{Layout, PointSet, Row, Scale, Symmetries};
use morris::table::Slice;
use morris::{Position, Rules};
use rayon::prelude::*;

use crate::error::SolveError;
use crate::kernel::Instructions;
use crate::platform::{Avx2, Bytes, Cpu, Portable};
use crate::values::Values;

pub struct Deriver {
    rules: Rules,
    tuned: Option<Avx2>,
    /// For each set of points, how many lesser sets have as many.
    ranks: Vec<u32>,
}

/// The slices that the placements of a slice lead to, or its slides.
pub struct Next {
    pub places: bool,
    pub quiet: Values,
    /// After a removal, unless that ends the game.
    pub smaller: Option<Values>,
}

/// For slides and for placements: by the bit of the man that is taken, and last for none.
type Views<'a> = [[Option<View<'a>>; 33]; 2];

/// The stored row where the mover has certain men.
#[derive(Clone, Copy)]
struct View<'a> {
    row: Row,
    bytes: &'a [u8],
}

impl<'a> View<'a> {
    fn new(values: &'a Values, men: PointSet) -> View<'a> {
        let row = Row::of(values.rules, men);
        View { row, bytes: values.row(row.index) }
    }
}

impl Deriver {
    pub fn new(rules: Rules) -> Result<Deriver, SolveError> {
        let mut seen = [0; 32];
        let rank = |set: u32| {
            let count = &mut seen[set.count_ones() as usize];
            *count += 1;
            *count - 1
        };
        let ranks = (0..=PointSet::all(rules).0).map(rank).collect();
        let is_tuned = Instructions::chosen()? != Instructions::Portable;
        Ok(Deriver { rules, tuned: Avx2::detect().filter(|_| is_tuned), ranks })
    }

    /// The bytes that the turns of each position of `slice` give. Far distances are left open.
    pub fn derive(&self, slice: Slice, ways: Vec<Next>) -> Values {
        match self.tuned {
            Some(cpu) => self.derive_with(cpu, slice, ways),
            None => self.derive_with(Portable::new(), slice, ways),
        }
    }

    /// Goes through the positions by the waiting side's men, whose successors share a few rows.
    fn derive_with(&self, cpu: impl Cpu, slice: Slice, ways: Vec<Next>) -> Values {
        let layout = Layout::new(self.rules, slice);
        let columns = self.columns(slice.other_men(), slice.mover_men());
        let rows = Symmetries::of(self.rules).classes(slice.other_men());
        let mut by_waiting = Bytes::zeroed(rows.len() * columns.len());
        by_waiting.par_chunks_mut(columns.len()).zip(rows).for_each(|(bytes, &waiting)| {
            let mut views: Views = [[None; 33]; 2];
            for Next { places, quiet, smaller } in &ways {
                let views = &mut views[usize::from(*places)];
                views[32] = Some(View::new(quiet, waiting));
                for bit in waiting.bits() {
                    let left = PointSet(waiting.0 ^ 1 << bit);
                    views[bit] = smaller.as_ref().map(|next| View::new(next, left));
                }
            }
            cpu.run(
                #[inline(always)]
                || {
                    for (byte, packed) in bytes.iter_mut().zip(&columns) {
                        let men = PointSet(cpu.spread(packed.0, !waiting.0));
                        *byte = self.best(cpu, &layout.position(men, waiting), &views);
                    }
                },
            );
        });
        drop(ways);
        self.by_mover(cpu, slice, &by_waiting)
    }

    #[inline(always)]
    fn best(&self, cpu: impl Cpu, position: &Position, views: &Views) -> u8 {
        let (scale, mover) = (Scale::of(self.rules), position.mover());
        let (waiting, mut least) = (PointSet::men(position, !mover), u16::MAX);
        position.each_successor(
            #[inline(always)]
            |turn, next| {
                let taken = waiting - PointSet::men(&next, !mover);
                let views = &views[usize::from(turn.from().is_none())];
                let reply = match &views[taken.0.trailing_zeros() as usize] {
                    Some(View { row, bytes }) => {
                        Some(bytes[self.column(cpu, row, PointSet::men(&next, mover))])
                    }
                    None => next.final_value().and_then(|value| scale.byte(value)),
                };
                least = least.min(reply.map_or(u16::MAX, u16::from));
            },
        );
        scale.nearest(match u8::try_from(least) {
            Ok(reply) => scale.value(reply).before_move(),
            Err(_) => position.final_value().expect("a position with no turn is finished"),
        })
    }

    /// The same values in the order of a stored slice.
    fn by_mover(&self, cpu: impl Cpu, slice: Slice, by_waiting: &[u8]) -> Values {
        let mut values = Values::zeroed(self.rules, slice);
        let (layout, columns) =
            (values.layout(), self.columns(slice.mover_men(), slice.other_men()));
        let rows: Vec<Row> = self
            .columns(0, slice.other_men())
            .par_iter()
            .map(|&men| Row::of(self.rules, men))
            .collect();
        let width = by_waiting.len() / Symmetries::of(self.rules).classes(slice.other_men()).len();
        let stored = values.bytes.par_chunks_mut(layout.width()).zip(layout.rows());
        stored.for_each_init(Vec::new, |places, (bytes, &men)| {
            places.resize(bytes.len(), 0);
            cpu.run(
                #[inline(always)]
                || {
                    for (place, packed) in places.iter_mut().zip(&columns) {
                        let row = &rows[self.ranks[cpu.spread(packed.0, !men.0) as usize] as usize];
                        *place = row.index * width + self.column(cpu, row, men);
                    }
                },
            );
            // In a loop of their own, many of these distant reads are under way at once.
            bytes.iter_mut().zip(&*places).for_each(|(byte, &place)| *byte = by_waiting[place]);
        });
        values
    }

    /// Every way to put `men` on the points that `others` men leave free, packed, in order.
    fn columns(&self, others: u8, men: u8) -> Vec<PointSet> {
        PointSet::subsets(PointSet::all(self.rules).len() - others, men).collect()
    }

    #[inline(always)]
    fn column(&self, cpu: impl Cpu, row: &Row, men: PointSet) -> usize {
        self.ranks[cpu.pack(row.symmetry.apply(men).0, !row.least.0) as usize] as usize
    }
}
