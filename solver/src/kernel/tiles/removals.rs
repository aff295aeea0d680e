//! The gain of the best removal, for each position of a group just after a mill has closed.

use morris::game::Removal;
use morris::internal::PointSet;

use super::gains::Gains;
use super::ring::{MOST_CHUNKS, RING, RING_POINTS, Shape, zip};
use super::shuffles::Shuffles;
use super::tiled::Tiled;
use super::tiling::{Group, Tiling};
use crate::platform::{CHUNK, Chunk, Shuffler};

/// What the turns that take a man lead to.
#[derive(Clone, Copy)]
pub enum Taken<'a> {
    Slice(&'a Tiled),
    /// The end of the game.
    Win,
    /// They have been tried already.
    Skipped,
}

type Mask = [Chunk; MOST_CHUNKS];

/// Fills `gains`, which is laid out like `group` of `tiling`, and says whether it has any.
/// Where the rules let a mill take no man, closing it leads to `quiet`.
#[inline(always)]
pub fn fill<C: Shuffler>(
    shuffles: &Shuffles<C>,
    (tiling, group): (&Tiling, &Group),
    (taken, quiet): (Taken, Option<&[Chunk]>),
    gains: &mut Vec<Chunk>,
) -> bool {
    let rules = shuffles.rules;
    let cpu = shuffles.cpu;
    let Some(Shape { mover: on_ring, .. }) = tiling.bands(group).next().map(|band| band.shape)
    else {
        return false;
    };
    let is_bare = on_ring == 0 && group.frame == 0;
    let quiet = quiet.filter(|_| is_bare || rules.removal() == Removal::Unmilled);
    if matches!(taken, Taken::Skipped) && quiet.is_none() {
        return false;
    }
    let removable = |ring: PointSet| PointSet(group.frame | ring.0).removable(rules).0;
    let removable: Vec<u32> = PointSet::subsets(RING_POINTS, on_ring).map(removable).collect();
    let quiet = quiet.filter(|_| removable.contains(&0));
    if matches!(taken, Taken::Skipped) && quiet.is_none() {
        return false;
    }

    gains.clear();
    gains.resize(group.chunks, [0; CHUNK]);
    let places = tiling.places(group);
    let victims = removable.iter().fold(0, |all, men| all | men);
    let mills = PointSet::mills(rules);
    let mut milled = Vec::new();
    for band in tiling.bands(group) {
        let shape = band.shape;
        let length = band.shape.chunks();
        let mask = |holds: &dyn Fn(u32) -> bool| mask(shape, &removable, holds);
        milled.clear();
        for packed in band.frames() {
            let frame = cpu.spread(packed, group.free);
            let may_close = |mill: &PointSet| {
                mill.0 & !RING & !frame == 0 && PointSet(mill.0 & RING).len() <= shape.other
            };
            if shape.other >= 3 || mills.iter().any(may_close) {
                milled.push((frame, places[packed as usize] as usize));
            }
        }
        if let Some(quiet) = quiet {
            let mask = mask(&|men| men == 0);
            for &(_, start) in &milled {
                raise_under(&mut gains[start..][..length], &quiet[start..], &mask);
            }
        }
        match taken {
            Taken::Skipped => {}
            Taken::Win => {
                let mask = mask(&|men| men != 0);
                let wins = [[Gains::new(rules).of_win; CHUNK]; MOST_CHUNKS];
                for &(_, start) in &milled {
                    raise_under(&mut gains[start..][..length], &wins, &mask);
                }
            }
            Taken::Slice(smaller) => {
                for bit in PointSet(victims).bits() {
                    let mask = mask(&|men| men >> bit & 1 != 0);
                    let class = shuffles.frames.class(group.frame & !(1 << bit));
                    let symmetry = class.first_symmetry();
                    let next = &smaller.tiling.groups[class.number()];
                    let shuffle = match bit < RING_POINTS.into() {
                        true => shuffles.taking(bit, shape),
                        false => shuffles.mirroring(symmetry, shape),
                    };
                    let source = smaller.group(next.number);
                    let places = smaller.tiling.places(next);
                    let mut after: Mask = [[0; CHUNK]; MOST_CHUNKS];
                    for &(frame, start) in &milled {
                        let packed = cpu.pack(shuffles.frames.image(symmetry, frame), next.free);
                        cpu.raise(&mut after, &source[places[packed as usize] as usize..], shuffle);
                        let tile = gains[start..][..length].iter_mut();
                        for ((chunk, after), mask) in tile.zip(&mut after).zip(&mask) {
                            *chunk = zip(chunk, &zip(after, mask, u8::min), u8::max);
                            *after = [0; CHUNK];
                        }
                    }
                }
            }
        }
    }
    true
}

/// All ones in each run of lanes for whose `removable` men it `holds`.
fn mask(shape: Shape, removable: &[u32], holds: &dyn Fn(u32) -> bool) -> Mask {
    let mut mask: Mask = [[0; CHUNK]; MOST_CHUNKS];
    let runs = mask.as_flattened_mut().chunks_mut(shape.run()).zip(removable);
    runs.filter(|&(_, &men)| holds(men)).for_each(|(run, _)| run.fill(u8::MAX));
    mask
}

#[inline(always)]
fn raise_under(tile: &mut [Chunk], source: &[Chunk], mask: &Mask) {
    for ((chunk, source), mask) in tile.iter_mut().zip(source).zip(mask) {
        *chunk = zip(chunk, &zip(source, mask, u8::min), u8::max);
    }
}
