//! Works out a slice's values from those of its successors, with the move generator that is used
//! for play. It shares none of the kernels' rules.

use morris::internal::{Layout, PointSet, Row, Scale, Symmetries, Symmetry};
use morris::table::Slice;
use morris::{Position, Rules, Side, Turn, Value};
use rayon::prelude::*;

use crate::error::SolveError;
use crate::kernel::Instructions;
use crate::platform::{Avx2, Bytes, Cpu, Portable};
use crate::ranks::{Ranks, columns};
use crate::values::Values;

pub struct Deriver {
    rules: Rules,
    tuned: Option<Avx2>,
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
/// The trailing zeros of a set with no man.
const NONE_TAKEN: usize = 32;

/// The way to the column of some men, in the row of the other side's.
#[derive(Clone, Copy)]
struct Columns {
    symmetry: &'static Symmetry,
    free: u32,
    ranks: &'static Ranks,
}

impl Columns {
    #[inline(always)]
    fn new(row: &Row, ranks: &'static Ranks) -> Columns {
        Columns { symmetry: row.symmetry, free: !row.least.0, ranks }
    }

    #[inline(always)]
    fn of(&self, cpu: impl Cpu, men: PointSet) -> usize {
        self.ranks.rank(cpu.pack(self.symmetry.apply(men).0, self.free))
    }
}

/// The stored row where the mover has certain men.
#[derive(Clone, Copy)]
struct View<'a> {
    columns: Columns,
    bytes: &'a [u8],
}

impl<'a> View<'a> {
    fn new(values: &'a Values, men: PointSet) -> View<'a> {
        let row = Row::of(values.rules, men);
        let ranks = Ranks::of_size(values.slice.other_men());
        View { columns: Columns::new(&row, ranks), bytes: values.row(row.index) }
    }
}

impl Deriver {
    pub fn new(rules: Rules) -> Result<Deriver, SolveError> {
        Ok(Deriver { rules, tuned: Instructions::chosen_avx2()? })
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
            let views = views(&ways, waiting);
            cpu.run(
                #[inline(always)]
                || {
                    for (byte, &packed) in bytes.iter_mut().zip(&columns) {
                        let men = PointSet(cpu.spread(packed, !waiting.0));
                        let position = layout.position(men, waiting);
                        // With a copy for each side, the generator keeps the men in registers.
                        *byte = match position.mover() {
                            Side::White => self.best(cpu, position, Side::White, &views),
                            Side::Black => self.best(cpu, position, Side::Black, &views),
                        };
                    }
                },
            );
        });
        drop(ways);
        self.by_mover(cpu, slice, &by_waiting)
    }

    #[inline(always)]
    fn best(&self, cpu: impl Cpu, position: Position, mover: Side, views: &Views) -> u8 {
        let waiting = PointSet::men(&position, !mover);
        // It fits a byte only once some turn has led to a stored value.
        let mut least = u16::MAX;
        let mut ending = None;
        position.each_successor(
            #[inline(always)]
            |turn, next| {
                let taken = waiting - PointSet::men(&next, !mover);
                let views = &views[usize::from(turn.from().is_none())];
                match &views[taken.0.trailing_zeros() as usize] {
                    Some(View { columns, bytes }) => {
                        let column = columns.of(cpu, PointSet::men(&next, mover));
                        least = least.min(bytes[column].into());
                    }
                    None => ending = Some(turn),
                }
            },
        );
        let scale = Scale::of(self.rules);
        match (u8::try_from(least), ending) {
            (Ok(reply), None) => scale.nearest(scale.value(reply).before_move()),
            _ => scale.nearest(final_value(position, ending)),
        }
    }

    /// The same values in the order of a stored slice.
    fn by_mover(&self, cpu: impl Cpu, slice: Slice, by_waiting: &[u8]) -> Values {
        let mut values = Values::zeroed(self.rules, slice);
        let layout = values.layout();
        let columns = self.columns(slice.mover_men(), slice.other_men());
        let rows = self.columns(0, slice.other_men()).into_par_iter();
        let rows: Vec<Row> = rows.map(|men| Row::of(self.rules, PointSet(men))).collect();
        let movers = Ranks::of_size(slice.mover_men());
        let others = Ranks::of_size(slice.other_men());
        let width = by_waiting.len() / Symmetries::of(self.rules).classes(slice.other_men()).len();
        let stored = values.bytes.par_chunks_mut(layout.width()).zip(layout.rows());
        stored.for_each_init(Vec::new, |places, (bytes, &men)| {
            places.resize(bytes.len(), 0);
            cpu.run(
                #[inline(always)]
                || {
                    for (place, &packed) in places.iter_mut().zip(&columns) {
                        let row = &rows[others.rank(cpu.spread(packed, !men.0))];
                        *place = row.index * width + Columns::new(row, movers).of(cpu, men);
                    }
                },
            );
            // In a loop of their own, many of these distant reads are under way at once.
            for (byte, &place) in bytes.iter_mut().zip(&*places) {
                *byte = by_waiting[place];
            }
        });
        values
    }

    /// Every way to put `men` on the points that `others` men leave free, packed, in order.
    fn columns(&self, others: u8, men: u8) -> Vec<u32> {
        columns(PointSet::all(self.rules).len() - others, men)
    }
}

/// The rows that the turns lead to, where the side that waits has these men.
#[inline]
fn views(ways: &[Next], waiting: PointSet) -> Views<'_> {
    let mut views: Views = [[None; _]; 2];
    for Next { places, quiet, smaller } in ways {
        let views = &mut views[usize::from(*places)];
        views[NONE_TAKEN] = Some(View::new(quiet, waiting));
        if let Some(smaller) = smaller {
            for bit in waiting.bits() {
                let left = PointSet(waiting.0 ^ 1 << bit);
                views[bit] = Some(View::new(smaller, left));
            }
        }
    }
    views
}

/// The value of a position that is finished, or that has a turn `ending` the game.
#[inline(never)]
fn final_value(position: Position, ending: Option<Turn>) -> Value {
    let value = match ending {
        Some(turn) => {
            position.play(turn).ok().and_then(|end| end.final_value()).map(Value::before_move)
        }
        None => position.final_value(),
    };
    value.expect("the game is over where no slice follows")
}
