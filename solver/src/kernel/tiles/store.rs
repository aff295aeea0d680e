//! Carries tiles from the waiting side's groups, where they are worked out, to the mover's.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::gains::Gains;
use super::ring::{Aligned, MOST_CHUNKS};
use super::shuffles::Shuffles;
use super::tiled::Tiled;
use super::tiling::{Group, Tiling};
use super::turns::Batch;
use crate::platform::{CHUNK, Chunk, SharedChunk, Shuffler};

/// Which tiles of a slice have changed.
pub struct Changes {
    groups: Vec<AtomicBool>,
    tiles: Vec<AtomicBool>,
}

impl Changes {
    pub fn none(tiling: &Tiling) -> Changes {
        let marks = |count| (0..count).map(|_| AtomicBool::new(false)).collect();
        Changes { groups: marks(tiling.groups.len()), tiles: marks(tiling.marks) }
    }

    pub fn is_empty(&self) -> bool {
        !self.groups.iter().any(|mark| mark.load(Relaxed))
    }

    pub fn are_in(&self, group: &Group) -> bool {
        self.groups[group.number].load(Relaxed)
    }

    /// Forgets the changes in `group`, and says for each of its packed frames whether it had one.
    #[inline(always)]
    pub fn take(&self, group: &Group, changed: &mut Vec<bool>) {
        self.groups[group.number].store(false, Relaxed);
        changed.clear();
        let marks = &self.tiles[group.first_mark..][..1 << group.free.count_ones()];
        changed.extend(marks.iter().map(|mark| mark.load(Relaxed)));
        for mark in marks {
            mark.store(false, Relaxed);
        }
    }

    #[inline(always)]
    fn mark(&self, group: &Group, packed: u32) {
        self.tiles[group.first_mark + packed as usize].store(true, Relaxed);
        // Looking first keeps the threads from fighting over a line that is already set.
        if !self.are_in(group) {
            self.groups[group.number].store(true, Relaxed);
        }
    }
}

/// A slice that threads write to. The tiles of two groups never go to the same place.
pub struct Store<'a, C: Shuffler> {
    shuffles: &'a Shuffles<C>,
    tiling: &'a Tiling,
    gains: &'a [SharedChunk],
    changes: Option<&'a Changes>,
}

/// Where one tile of a batch goes.
pub struct Target {
    nth: usize,
    symmetry: usize,
    group: usize,
    packed: u32,
    start: usize,
}

impl<'a, C: Shuffler> Store<'a, C> {
    pub fn new(
        shuffles: &'a Shuffles<C>,
        tiled: &'a mut Tiled,
        changes: Option<&'a Changes>,
    ) -> Self {
        Store { shuffles, tiling: &tiled.tiling, gains: tiled.gains.shared(), changes }
    }

    /// Lists the places for `batch`, whose other side has the frame `waiting`, and sends for them.
    #[inline(always)]
    pub fn aim(&self, waiting: u32, batch: &Batch, targets: &mut Vec<Target>) {
        let Shuffles { cpu, frames, .. } = *self.shuffles;
        let length = batch.shape.chunks();
        targets.clear();
        for (nth, frame) in batch.frames.iter().enumerate() {
            let class = frames.class(frame.men);
            let group = &self.tiling.groups[class.number()];
            for symmetry in class.symmetries() {
                let packed = cpu.pack(frames.image(symmetry, waiting), group.free);
                let start = group.start + self.tiling.places(group)[packed as usize] as usize;
                cpu.prefetch(&self.gains[start..][..length]);
                targets.push(Target { nth, symmetry, group: class.number(), packed, start });
            }
        }
    }

    /// Stores the gains of a batch that has the bytes of its positions.
    #[inline(always)]
    pub fn put(&self, batch: &mut Batch, targets: &[Target]) {
        let length = batch.shape.chunks();
        let gains = Gains::new(self.shuffles.rules);
        for chunk in batch.best.iter_mut() {
            for byte in chunk {
                *byte = gains.of(*byte);
            }
        }
        for target in targets {
            let Aligned(turned) = &mut Aligned([[0; CHUNK]; MOST_CHUNKS]);
            let shuffle = self.shuffles.turning(target.symmetry, batch.shape);
            self.shuffles.cpu.raise(turned, &batch.best[target.nth * length..], shuffle);
            let stored = &self.gains[target.start..][..length];
            if differs(stored, turned) {
                overwrite(stored, turned);
                if let Some(changes) = self.changes {
                    changes.mark(&self.tiling.groups[target.group], target.packed);
                }
            }
        }
    }
}

#[inline(always)]
fn differs(stored: &[SharedChunk], tile: &[Chunk]) -> bool {
    let mut difference = 0;
    for (stored, chunk) in stored.iter().zip(tile) {
        for (stored, &word) in stored.iter().zip(chunk.as_chunks().0) {
            difference |= stored.load(Relaxed) ^ u64::from_ne_bytes(word);
        }
    }
    difference != 0
}

#[inline(always)]
fn overwrite(stored: &[SharedChunk], tile: &[Chunk]) {
    for (stored, chunk) in stored.iter().zip(tile) {
        for (stored, &word) in stored.iter().zip(chunk.as_chunks().0) {
            stored.store(u64::from_ne_bytes(word), Relaxed);
        }
    }
}
