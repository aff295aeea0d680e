//! The moves of a game, as shuffles from tile to tile.
//!
//! Shapes and lanes are here those of the positions *after* the move: their `mover` is the side
//! that waits now, and their `other` the side that moves.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use morris::Rules;
use morris::internal::PointSet;

use super::ring::{Lane, RING, RING_POINTS, SHAPES, Shape};
use crate::platform::Shuffler;

#[derive(Clone, Copy)]
pub enum Kind {
    Placing,
    Sliding,
    Flying,
}

/// All the moves that do the same to the mover's frame.
pub struct Step<C: Shuffler> {
    /// The point off the ring that a man leaves, if any.
    pub leaves: u32,
    /// The one that he enters, if any.
    pub enters: u32,
    /// From and to. A placement is from no point.
    moves: Vec<(u32, u32)>,
    /// The mills that a move may close. Those with points off the ring come first.
    mills: Vec<u32>,
    framed: usize,
    /// For each byte of a frame, a bit for each framed mill whose points in that byte it has.
    filled: [[u8; 256]; 2],
    /// By shape, and by the framed mills whose points off the ring are filled.
    paths: Vec<OnceLock<Paths<C>>>,
}

/// The lanes that a step leads to.
pub struct Paths<C: Shuffler> {
    /// The length of their tile.
    pub chunks: usize,
    pub quiet: Lanes<C>,
    pub closing: Lanes<C>,
}

pub enum Lanes<C: Shuffler> {
    None,
    /// Each lane leads to the same lane of the next tile.
    Same,
    Shuffled(C::Shuffle),
}

impl<C: Shuffler> Lanes<C> {
    fn new(cpu: C, shape: Shape, pairs: Vec<(u16, u16)>) -> Self {
        let same = (0..shape.lanes().len() as u16).map(|lane| (lane, lane));
        match pairs.as_slice() {
            [] => Lanes::None,
            all if all.iter().copied().eq(same) => Lanes::Same,
            _ => Lanes::Shuffled(cpu.shuffle(pairs)),
        }
    }
}

impl<C: Shuffler> Step<C> {
    pub fn all(rules: Rules, kind: Kind) -> Vec<Step<C>> {
        let all = PointSet::all(rules);
        let mut by_frame = BTreeMap::<_, Vec<_>>::new();
        for to in all.bits().map(|bit| PointSet(1 << bit)) {
            let points = |set: PointSet| set.bits().map(|bit| 1 << bit).collect();
            let origins: Vec<u32> = match kind {
                Kind::Placing => vec![0],
                Kind::Sliding => points(to.neighbours(rules)),
                Kind::Flying => points(all - to),
            };
            for from in origins {
                by_frame.entry((from & !RING, to.0 & !RING)).or_default().push((from, to.0));
            }
        }
        by_frame.into_iter().map(|(ends, moves)| Step::new(rules, ends, moves)).collect()
    }

    fn new(rules: Rules, (leaves, enters): (u32, u32), moves: Vec<(u32, u32)>) -> Self {
        let mut mills: Vec<u32> = PointSet::mills(rules).iter().map(|mill| mill.0).collect();
        mills.retain(|mill| moves.iter().any(|&(from, to)| mill & to != 0 && mill & from == 0));
        mills.sort_by_key(|mill| mill & !RING == 0);
        let framed = mills.partition_point(|mill| mill & !RING != 0);
        let filled = [RING_POINTS, RING_POINTS + 8].map(|shift| {
            std::array::from_fn(|byte| {
                let is_filled = |mill: u32| (mill >> shift) as u8 & !(byte as u8) == 0;
                mills[..framed].iter().rfold(0, |set, &mill| set << 1 | u8::from(is_filled(mill)))
            })
        });
        let paths = (0..SHAPES << framed).map(|_| OnceLock::new()).collect();
        Step { leaves, enters, moves, mills, framed, filled, paths }
    }

    /// From a tile of `shape`, where the step leaves the mover with `frame`.
    #[inline(always)]
    pub fn paths(&self, cpu: C, shape: Shape, frame: u32) -> &Paths<C> {
        let [_, low, high, _] = frame.to_le_bytes().map(usize::from);
        let filled = usize::from(self.filled[0][low] & self.filled[1][high]);
        self.paths[shape.index() << self.framed | filled]
            .get_or_init(|| self.find(cpu, shape, frame))
    }

    #[cold]
    fn find(&self, cpu: C, shape: Shape, frame: u32) -> Paths<C> {
        let lanes = |closes: bool| {
            let after = |lane: Lane| {
                self.moves.iter().filter_map(move |&(from, to)| {
                    let is_legal =
                        from & RING & !lane.other == 0 && to & (lane.mover | lane.other) == 0;
                    let men = frame | (lane.other ^ from ^ to) & RING;
                    let is_closed = |mill: &u32| mill & to != 0 && mill & !men == 0;
                    (is_legal && self.mills.iter().any(is_closed) == closes)
                        .then_some(Lane { other: men & RING, ..lane })
                })
            };
            Lanes::new(cpu, shape, shape.pairs(after))
        };
        let on_ring = |point: u32| u8::from(point & RING != 0);
        let (from, to) = self.moves[0];
        let other = (shape.other + on_ring(to)).saturating_sub(on_ring(from));
        Paths {
            chunks: Shape { other, ..shape }.chunks(),
            quiet: lanes(false),
            closing: lanes(true),
        }
    }
}
