//! Solves an endgame by retrograde analysis: outwards from the ends, one ply at a time.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crate::threads::*;
use morris::internal::{DRAW, LEAST_MEN, Layout, PointSet, RulesExt, Slice};

use super::carry::Carry;
use super::lines::EDGES;
use super::ranks::{Ranks, columns};
use super::removals::{Closing, closings};
use super::{Job, Kernel};
use crate::machine::{self, Cpu};
use crate::values::Values;

/// Decided values wait in a list until so many slots have been scanned.
const BATCH_SLOTS: usize = 4 << 20;
/// Less work than this is not worth handing to another thread.
const TASK_SLOTS: usize = 32 << 10;

/// One side to move, with all that stays the same while it is solved.
struct Half<'a, C> {
    kernel: &'a Kernel,
    cpu: C,
    slice: Slice,
    flies: bool,
    /// The waiting side's men in each work row.
    rows: &'static [PointSet],
    columns: Vec<u32>,
    ranks: &'static Ranks,
    /// For each byte and each stored row: whether the row may hold that byte.
    flags: Vec<AtomicBool>,
    stored_rows: usize,
}

/// What is known of each position of a half, in work rows.
struct Progress {
    /// The turns that are not yet known to lose, counting all removals as one. 0 once decided.
    open: Vec<u8>,
    /// The byte of the best removal, or 0.
    floor: Vec<u8>,
}

#[derive(Clone, Default)]
struct Room {
    closings: Vec<Closing>,
    hits: Vec<u32>,
    decided: Vec<u32>,
    /// Stored slots, and their new bytes.
    writes: Vec<(u32, u8)>,
}

pub fn solve<C: Cpu>(
    kernel: &Kernel,
    cpu: C,
    job: Job,
    solved: &BTreeMap<Slice, Values>,
) -> Vec<Values> {
    let halves: Vec<Half<C>> = job.slices().map(|slice| Half::new(kernel, cpu, slice)).collect();
    let (mut values, mut progress): (Vec<Values>, Vec<Progress>) =
        halves.iter().map(|half| half.start(solved)).unzip();
    // A loss in 0, a win in 1, a loss in 2, …
    for byte in (0..DRAW - 1).flat_map(|steps| [steps, !steps]) {
        for (own, other) in (0..halves.len()).zip((0..halves.len()).rev()) {
            let (half, flags) = (&halves[own], halves[other].flags(byte));
            let batch = BATCH_SLOTS.div_ceil(half.columns.len());
            for (first, flags) in (0..).step_by(batch).zip(flags.chunks(batch)) {
                if flags.iter().any(|flag| flag.load(Relaxed)) {
                    let rooms = half.step(byte, first, flags, &values[other], &mut progress[own]);
                    let stored = machine::shared(&mut values[own].bytes);
                    rooms.par_iter().for_each(|room| {
                        for &(slot, byte) in &room.writes {
                            stored[slot as usize].store(byte, Relaxed);
                        }
                    });
                }
            }
        }
    }
    values
}

impl<'a, C: Cpu> Half<'a, C> {
    fn new(kernel: &'a Kernel, cpu: C, slice: Slice) -> Self {
        let rules = kernel.rules;
        let stored_rows = Layout::new(rules, slice).rows().len();
        Half {
            kernel,
            cpu,
            slice,
            flies: rules.flying() && slice.mover_men == LEAST_MEN,
            rows: rules.symmetries().classes(slice.other_men),
            columns: columns(rules.all_points().len() - slice.other_men, slice.mover_men),
            ranks: Ranks::of_size(slice.mover_men),
            flags: (0..256 * stored_rows).map(|_| AtomicBool::new(false)).collect(),
            stored_rows,
        }
    }

    fn flags(&self, byte: u8) -> &[AtomicBool] {
        &self.flags[usize::from(byte) * self.stored_rows..][..self.stored_rows]
    }

    #[inline(always)]
    fn flag(&self, byte: u8, row: usize) {
        // Looking first keeps the threads from fighting over a line that is already set.
        let flag = &self.flags[usize::from(byte) * self.stored_rows + row];
        if !flag.load(Relaxed) {
            flag.store(true, Relaxed);
        }
    }

    /// Counts every position's moves, and stores what removals and blockades decide.
    /// A win by removal is stored at once, and replaced if a quiet move proves faster.
    fn start(&self, solved: &BTreeMap<Slice, Values>) -> (Values, Progress) {
        let Half { kernel, cpu, slice, .. } = *self;
        let smaller = slice.after_removal().map(|slice| &solved[&slice]);
        let width = self.columns.len();
        let mut open = machine::zeroed(self.rows.len() * width);
        let mut floor = machine::zeroed(open.len());
        let mut values = Values::filled(kernel.rules, slice, DRAW);
        let stored = machine::shared(&mut values.bytes);

        let rows = open.par_chunks_mut(width).zip(floor.par_chunks_mut(width)).zip(self.rows);
        rows.for_each_init(Room::default, |room, ((open, floor), &waiting)| {
            cpu.run(
                #[inline(always)]
                || {
                    let steps = Steps::new(self, waiting);
                    for (open, &packed) in open.iter_mut().zip(&self.columns) {
                        *open = steps.count(cpu.spread(packed, !waiting.0));
                    }
                    let list = &mut room.closings;
                    for closing in closings(kernel, cpu, waiting, &self.columns, smaller, list) {
                        let byte = kernel.before[usize::from(closing.reply)];
                        steps.undo(self.columns[closing.column as usize], true, |column| {
                            open[column] -= 1;
                            floor[column] = floor[column].max(byte);
                        });
                    }

                    room.decided.resize(width, 0);
                    let mut count = 0;
                    for (column, (open, &floor)) in (0..).zip(open.iter_mut().zip(&*floor)) {
                        *open += u8::from(floor >= DRAW);
                        room.decided[count] = column;
                        count += usize::from((*open == 0) | (floor > DRAW));
                    }
                    let carry = Carry::new(kernel, cpu, slice, waiting);
                    for &column in &room.decided[..count] {
                        let byte = floor[column as usize];
                        let men = cpu.spread(self.columns[column as usize], !waiting.0);
                        carry.each_slot(men, |row, slot| {
                            stored[slot].store(byte, Relaxed);
                            self.flag(byte, row);
                        });
                    }
                },
            );
        });
        (values, Progress { open, floor })
    }

    /// Takes back every quiet move that leads to a position of value `byte`, in the flagged rows
    /// from `first` on, and lists the values that this decides.
    fn step(
        &self,
        byte: u8,
        first: usize,
        flags: &[AtomicBool],
        successors: &Values,
        progress: &mut Progress,
    ) -> Vec<Room> {
        let Half { kernel, cpu, slice, .. } = *self;
        let width = self.columns.len();
        let value = kernel.before[usize::from(byte)];
        // One move to a loss decides a position; moves to wins do so only when none is left.
        let refuted = if byte < DRAW { u8::MAX } else { 1 };

        let rows = progress.open[first * width..].par_chunks_mut(width).zip(flags).enumerate();
        let rows = rows.with_min_len(TASK_SLOTS / width);
        let floors = &progress.floor;
        let visit = |mut room: Room, (nth, (open, flag)): (usize, (&mut [u8], &AtomicBool))| {
            if !flag.load(Relaxed) {
                return room;
            }
            cpu.run(
                #[inline(always)]
                || {
                    let (row, waiting) = (first + nth, self.rows[first + nth]);
                    find(cpu, successors.row(row), byte, &mut room.hits);
                    room.decided.resize(width + 1, 0);
                    let (steps, mut count) = (Steps::new(self, waiting), 0);
                    let decided = room.decided.as_mut_slice();
                    for &hit in &room.hits {
                        steps.undo(self.columns[hit as usize], false, |column| {
                            let was = open[column];
                            open[column] = was.saturating_sub(refuted);
                            decided[count] = column as u32;
                            count += usize::from(was.wrapping_sub(1) < refuted);
                        });
                    }

                    let floor = &floors[row * width..][..width];
                    let carry = Carry::new(kernel, cpu, slice, waiting);
                    for &column in &decided[..count] {
                        let floor = floor[column as usize];
                        if floor < value.max(DRAW) {
                            let byte = value.max(floor);
                            let men = cpu.spread(self.columns[column as usize], !waiting.0);
                            carry.each_slot(men, |row, slot| {
                                room.writes.push((slot as u32, byte));
                                self.flag(byte, row);
                            });
                        }
                    }
                },
            );
            room
        };
        rows.fold_with(Room::default(), visit).collect()
    }
}

/// Lists the places of `byte` in `row`.
#[inline(always)]
fn find(cpu: impl Cpu, row: &[u8], byte: u8, hits: &mut Vec<u32>) {
    hits.clear();
    let (chunks, rest) = row.as_chunks();
    let mut last = [DRAW; 64];
    last[..rest.len()].copy_from_slice(rest);
    for (start, chunk) in (0..).step_by(64).zip(chunks.iter().chain([&last])) {
        let mut found = cpu.matches(chunk, byte);
        while found != 0 {
            hits.push(start + found.trailing_zeros());
            found &= found - 1;
        }
    }
}

/// The mover's steps in one work row.
struct Steps<'a, C> {
    half: &'a Half<'a, C>,
    free: u32,
    /// A bit for each edge that the waiting side's men leave clear.
    clear: u64,
    /// The ends of each clear edge, packed like a column.
    ends: [u32; EDGES],
    /// All ones if a mill takes a man here; otherwise closing one is a quiet move.
    mills_take: u32,
}

impl<'a, C: Cpu> Steps<'a, C> {
    #[inline(always)]
    fn new(half: &'a Half<'a, C>, waiting: PointSet) -> Self {
        let rules = half.kernel.rules;
        let free = (rules.all_points() - waiting).0;
        let (mut clear, mut ends) = (0, [0; EDGES]);
        for (nth, &edge) in half.kernel.lines.edges().iter().enumerate() {
            clear |= u64::from(edge & waiting.0 == 0) << nth;
            ends[nth] = half.cpu.pack(edge, free);
        }
        let mills_take = if rules.removable(waiting).is_empty() { 0 } else { u32::MAX };
        Steps { half, free, clear, ends, mills_take }
    }

    #[inline(always)]
    fn count(&self, men: u32) -> u8 {
        if self.half.flies {
            LEAST_MEN * PointSet(self.free ^ men).len()
        } else {
            (self.half.kernel.lines.edges_leaving(men) & self.clear).count_ones() as u8
        }
    }

    /// Visits the column before each step that leads to `packed`, and takes a man or does not.
    #[inline(always)]
    fn undo(&self, packed: u32, takes: bool, mut visit: impl FnMut(usize)) {
        let Half { kernel: Kernel { lines, .. }, cpu, ranks, flies, .. } = *self.half;
        let men = cpu.spread(packed, self.free);
        let mills = lines.closed_mills(men) & self.mills_take;
        if flies {
            let empty = PointSet(cpu.pack(!men, self.free));
            if takes == (mills != 0) {
                for to in PointSet(packed).bits() {
                    empty.bits().for_each(|from| visit(ranks.rank(packed ^ 1 << to ^ 1 << from)));
                }
            }
        } else {
            let milled = lines.edges_at(mills);
            let mut edges = lines.edges_leaving(men) & self.clear;
            edges &= if takes { milled } else { !milled };
            while edges != 0 {
                visit(ranks.rank(packed ^ self.ends[edges.trailing_zeros() as usize % EDGES]));
                edges &= edges - 1;
            }
        }
    }
}
