//! What a solve will take, and whether the computer has it.

use std::time::Duration;

use morris::Rules;
use morris::internal::Layout;
use morris::table::{Folder, Slice};

use super::event::Event;
use super::{files, memory};
use crate::error::SolveError;

/// Over a whole game, deflate leaves somewhat fewer bytes than this for a hundred slots.
const BYTES_PER_100_SLOTS: u64 = 45;
const MEGABYTE: u64 = 1_000_000;
/// What one core takes for a placement's slot, on the processor of `docs/figures.md`.
const NANOSECONDS_A_SLOT: u64 = 70;
/// An endgame's slot takes about this many times as long.
const ENDGAME_WEIGHT: u64 = 2;

/// The work of solving a slice, in slots of a placement.
pub fn work(rules: Rules, slice: Slice) -> u64 {
    Layout::new(rules, slice).slots() * if slice.is_endgame() { ENDGAME_WEIGHT } else { 1 }
}

/// What it takes to finish a solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Needs {
    slices: usize,
    work: u64,
    memory: u64,
    disk: u64,
}

impl Needs {
    /// For solving `slices` with at most `held` bytes of slices in memory at once.
    pub(super) fn new(rules: Rules, slices: &[Slice], held: u64) -> Needs {
        let stored = slices.iter().filter(|slice| !slice.is_last_placement());
        let sizes = stored.map(|&s| Layout::new(rules, s).slots() * BYTES_PER_100_SLOTS / 100);
        let sizes: Vec<u64> = sizes.collect();
        // Look-up tables, lists of decided values and each thread's rows; and the allocator may
        // keep what the deflated blocks of the largest slice took.
        let (fixed, per_thread) = if rules.is_small() { (16, 3) } else { (64, 8) };
        let extra = (fixed + per_thread * rayon::current_num_threads() as u64) * MEGABYTE;
        let memory = held + held / 32 + extra + sizes.iter().max().unwrap_or(&0);
        Needs {
            slices: slices.len(),
            work: slices.iter().map(|&slice| work(rules, slice)).sum(),
            memory: memory.next_multiple_of(MEGABYTE),
            disk: sizes.iter().sum(),
        }
    }

    /// How many slices are left.
    pub fn slices(&self) -> usize {
        self.slices
    }

    /// The most bytes of memory.
    pub fn memory(&self) -> u64 {
        self.memory
    }

    /// About the most bytes of disk.
    pub fn disk(&self) -> u64 {
        self.disk
    }

    /// A guess at the time on rayon's current pool of threads.
    pub fn time(&self) -> Duration {
        Duration::from_nanos(self.work * NANOSECONDS_A_SLOT / rayon::current_num_threads() as u64)
    }

    /// Says what is needed, and refuses if it is not there.
    pub(super) fn check(
        &self,
        folder: &Folder,
        allowed: Option<u64>,
        report: &mut dyn FnMut(Event),
    ) -> Result<(), SolveError> {
        let Needs { memory: needed, disk, .. } = *self;
        report(Event::Needs { memory: needed, disk });
        if let Some(allowed) = allowed.filter(|&allowed| allowed < needed) {
            return Err(SolveError::MemoryLimit { allowed, needed });
        }
        let free =
            memory::free().map_err(SolveError::io("measure the memory for", folder.path()))?;
        if free < needed {
            return Err(SolveError::NoMemory { free, needed });
        }
        let path = files::make(folder, "")?;
        let free = fs4::available_space(&path).map_err(SolveError::io("measure", &path))?;
        if free < disk { Err(SolveError::NoDisk { path, free, needed: disk }) } else { Ok(()) }
    }
}
