//! What the net is told about a slot: how the men stand, and how the slots before it came out.
//!
//! Each kind of feature has a range of numbers of its own.
//!
//! The methods that run for every slot count with booleans where an `if` would read better: their
//! outcomes are close to random, so a branch would often be mispredicted.

use super::coverage::Coverage;
use super::seen::Seen;
use crate::game::point::PointSet;
use crate::game::rules::Rules;

const WINS: usize = 0;
const LOSSES: usize = WINS + 16;
const MOVER_MAN: usize = LOSSES + 16;
const THREATS: usize = MOVER_MAN + 24;
const MOVER_STEPS: usize = THREATS + 144;
const OTHER_STEPS: usize = MOVER_STEPS + 16;
const SURPRISE: usize = OTHER_STEPS + 16;
const OTHER_MAN: usize = SURPRISE + 32;
/// How many features there are.
pub const FEATURES: usize = OTHER_MAN + 12 * Seen::KINDS;

/// The most men of one side.
pub(super) const MEN: usize = 12;
/// The features of a slot that do not belong to one man.
pub(super) const SHARED: usize = 4;
/// The low bit of each line's count.
const LOW: u64 = 0x5555_5555_5555_5555;

/// One or more men of the side that is not to move.
#[derive(Clone, Copy, Default)]
pub(super) struct Others {
    points: u32,
    /// How many of the mover's steps they are in the way of.
    in_the_way: u32,
    /// How many of them stand on each line of three, in two bits.
    lines: u64,
}

/// A point that the mover leaves free.
#[derive(Clone, Copy, Default)]
struct Free {
    man: Others,
    neighbours: u32,
}

/// All that follows from the mover's men alone.
pub(super) struct Ground {
    mills: &'static [PointSet],
    /// By the point's bit.
    neighbours: [u32; 32],
    /// By the point's place among the free ones.
    free: [Free; 32],
    men: PointSet,
    mills_closed: u32,
    /// The points that the mover's men are next to, and their steps to them.
    reach: u32,
    steps: u32,
    /// The lines with none of the mover's men.
    clear_lines: u64,
    /// The points that would complete a mill, and those of them that a man can slide to.
    gaps: u32,
    closing: u32,
}

impl Ground {
    pub fn new(rules: Rules, men: PointSet) -> Ground {
        let board = rules.board();
        let mut ground = Ground {
            mills: board.mills(),
            neighbours: [0; 32],
            free: [Free::default(); 32],
            men,
            mills_closed: Coverage::mills(rules, men),
            reach: 0,
            steps: 0,
            clear_lines: 0,
            gaps: 0,
            closing: 0,
        };
        for (place, point) in board.points_in(board.all() - men).enumerate() {
            let bit = PointSet::from(point).0;
            let around = board.neighbours(point);
            let mut man = Others { points: bit, in_the_way: (around & men).len().into(), lines: 0 };
            for (line, &mill) in board.mills().iter().enumerate() {
                if mill.contains(point) {
                    man.lines |= 1 << (2 * line);
                    match (mill & men).len() {
                        0 => ground.clear_lines |= 1 << (2 * line),
                        1 => {}
                        _ if ((around & men) - mill).is_empty() => ground.gaps |= bit,
                        _ => ground.closing |= bit,
                    }
                }
            }
            ground.free[place] = Free { man, neighbours: (around - men).0 };
            ground.neighbours[usize::from(point.bit)] = around.0;
            if man.in_the_way > 0 {
                ground.reach |= bit;
            }
            ground.steps += man.in_the_way;
        }
        ground.gaps |= ground.closing;
        ground
    }

    /// The features that every slot of the row has, given how its results are mixed.
    pub fn features(&self, mix: u8) -> Vec<u16> {
        let men = self.men.bits().map(|bit| MOVER_MAN + bit);
        let mix = [WINS + usize::from(mix >> 4), LOSSES + usize::from(mix & 15)];
        men.chain(mix).map(|feature| feature as u16).collect()
    }

    /// `others`, and a man on the free point numbered `place`.
    #[inline(always)]
    pub fn with(&self, others: Others, place: u8) -> Others {
        let man = &self.free[usize::from(place % 32)].man;
        Others {
            points: others.points | man.points,
            in_the_way: others.in_the_way + man.in_the_way,
            lines: others.lines + man.lines,
        }
    }

    /// Whether the slot of `others` holds a result.
    #[inline(always)]
    pub fn stores(&self, coverage: Coverage, others: Others) -> bool {
        let mills = (others.lines & (others.lines >> 1) & LOW).count_ones();
        coverage.reaches(self.mills_closed, mills)
            & !coverage.skips(self.men | PointSet(others.points))
    }

    /// The feature of the one of `others` that stands on `place`, and his free steps.
    /// `seen` is the kind of the slots where he stood elsewhere.
    #[inline(always)]
    pub fn man(&self, others: Others, place: u8, seen: usize) -> (u16, u32) {
        let Free { man, neighbours } = &self.free[usize::from(place % 32)];
        let steps = (neighbours & !others.points).count_ones();
        let is_paired = (man.lines & (others.lines >> 1) & self.clear_lines) != 0;
        let role = usize::from(is_paired) + 2 * usize::from(man.points & self.gaps != 0);
        let kind = 3 * role + steps.min(2) as usize;
        ((OTHER_MAN + Seen::KINDS * kind + seen) as u16, steps)
    }

    /// The rest of a slot's features, given the sums of its men's free steps and surprises.
    #[inline(always)]
    pub fn shared(&self, others: Others, steps: u32, surprise: i32) -> [u16; SHARED] {
        let mut gaps = 0;
        let mut closing = 0;
        let mut pairs = (others.lines >> 1) & !others.lines & self.clear_lines;
        while pairs != 0 {
            let mill = self.mills[pairs.trailing_zeros() as usize / 2].0;
            let gap = mill & !others.points;
            let around = self.neighbours[gap.trailing_zeros() as usize % 32];
            closing |= gap * u32::from(around & others.points & !mill != 0);
            gaps |= gap;
            pairs &= pairs - 1;
        }
        let count = |set: u32, most: u32| set.count_ones().min(most) as usize;
        let movers_gaps = count(self.gaps & !others.points, 2);
        let movers_closing = count(self.closing & !others.points, 1);
        let others_gaps = count(gaps, 3);
        let others_closing = count(closing, 2);
        let can_be_stopped = count(closing & self.reach, 1);
        // The five counts are the digits of one number, in the bases 3, 2, 4, 3 and 2.
        let threats = 48 * movers_gaps
            + 24 * movers_closing
            + 6 * others_gaps
            + 2 * others_closing
            + can_be_stopped;
        // The levels are finer near zero.
        let level = (surprise.unsigned_abs() + 1).pow(2).ilog2().min(15) as usize;
        [
            (THREATS + threats) as u16,
            (MOVER_STEPS + (self.steps - others.in_the_way).min(15) as usize) as u16,
            (OTHER_STEPS + steps.min(15) as usize) as u16,
            (SURPRISE + level + 16 * usize::from(surprise < 0)) as u16,
        ]
    }
}
