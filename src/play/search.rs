//! Alpha-beta search, for where no table reaches. What it finds is an estimate.

use super::evaluation::{MAN, evaluate};
use crate::game::position::Position;
use crate::game::side::Side;
use crate::game::turn::Turn;
use crate::game::value::Value;
use crate::record::Played;
use crate::table::tablebase::Tablebase;

/// The score of a game that is already won. Each ply until the win takes off one.
const WON: i32 = 30_000;
/// Scores beyond this are proven wins or losses.
const PROVEN: i32 = WON - 1_000;
/// What a draw costs a side that is known to be winning: more than any men.
const WASTED_WIN: i32 = 20 * MAN;
const REMEMBERED_BITS: u32 = 17;
/// The search asks whether to stop after this many positions.
const CHECK_EVERY: u32 = 256;
/// How many plies a review looks ahead where the tables cannot tell.
const REVIEW_DEPTH: u8 = 6;
/// A turn that scores this much less than the best is likely a mistake.
const LIKELY_MISTAKE: i32 = 2 * MAN / 3;

/// A turn that looks clearly better than the one played, if a short search finds one. It is an
/// estimate, for where the tables cannot tell; it takes values from `table` where it meets them.
/// The search ends early once `stop` says so.
pub fn likely_improvement(
    table: &Tablebase,
    played: Played,
    mut stop: impl FnMut() -> bool,
) -> Option<Turn> {
    Search::new(Some(table), &[], &mut stop).improvement(&played.position(), played.turn())
}

/// The win or the loss that a search's `score` stands for, if it is one. A faster win may exist.
pub fn forced_value(score: i32) -> Option<Value> {
    let plies = u16::try_from(WON.checked_sub_unsigned(score.unsigned_abs())?).ok()?;
    if score > PROVEN {
        Some(Value::Win(plies))
    } else if score < -PROVEN {
        Some(Value::Loss(plies))
    } else {
        None
    }
}

/// The turn that a search prefers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    pub turn: Turn,
    /// The plies that were searched in full.
    pub depth: u8,
    /// Whether every line was followed to the end of the game, so that no turn is better.
    pub is_exact: bool,
    pub score: i32,
}

impl Estimate {
    /// The value of the turn, if it is exact.
    pub fn value(self) -> Option<Value> {
        if !self.is_exact {
            return None;
        }
        Some(forced_value(self.score).unwrap_or(Value::Draw))
    }
}

#[derive(Clone, Copy, Default)]
struct Remembered {
    key: u64,
    best: Option<Turn>,
    depth: u8,
    /// The score lies between these.
    least: i16,
    most: i16,
}

impl Remembered {
    /// The score, if this settles it for a search so deep, within `low..high`.
    #[inline]
    fn settles(&self, depth: u8, low: i32, high: i32) -> Option<i32> {
        let least = i32::from(self.least);
        let most = i32::from(self.most);
        if self.depth < depth {
            None
        } else if least >= high || least == most {
            Some(least)
        } else if most <= low {
            Some(most)
        } else {
            None
        }
    }
}

/// How soon to try a turn. Greater is sooner, and the first field counts most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Promise {
    was_best: bool,
    takes: bool,
    refutations: u32,
}

struct Candidate {
    promise: Promise,
    turn: Turn,
}

/// Takes out the most promising. The first often settles a position, so sorting would be wasted.
#[inline]
fn take_next(candidates: &mut Vec<Candidate>) -> Option<Turn> {
    let next = (0..candidates.len()).max_by_key(|&nth| candidates[nth].promise)?;
    Some(candidates.swap_remove(next).turn)
}

/// The search ran out of time.
struct Stopped;

pub struct Search<'a> {
    table: Option<&'a Tablebase>,
    /// The positions of the game so far; going back to one is scored as a draw.
    seen: Vec<u64>,
    winner: Option<Side>,
    stop: &'a mut dyn FnMut() -> bool,
    may_stop: bool,
    visited: u32,
    remembered: Vec<Remembered>,
    /// How often a step to each point has refuted a line.
    refutations: [[u32; 25]; 24],
}

impl<'a> Search<'a> {
    /// A search that takes values from `table` where it has their distances at hand, and that ends early
    /// once `stop` says so.
    pub fn new(
        table: Option<&'a Tablebase>,
        seen: &[Position],
        stop: &'a mut dyn FnMut() -> bool,
    ) -> Search<'a> {
        let mut seen: Vec<u64> = seen.iter().map(key).collect();
        seen.sort_unstable();
        let remembered = Vec::new();
        let refutations = [[0; 25]; 24];
        Search {
            table,
            seen,
            winner: None,
            stop,
            may_stop: false,
            visited: 0,
            remembered,
            refutations,
        }
    }

    /// Makes `winner` prefer anything but a loss to a draw or a repetition.
    pub fn shun_draws(&mut self, winner: Side) {
        self.winner = Some(winner);
    }

    /// The best of `turns`, of which there is at least one, looking at most `depth` plies ahead.
    /// Earlier turns win ties.
    pub fn best(&mut self, position: &Position, turns: &[Turn], depth: u8) -> Estimate {
        self.remembered =
            vec![Remembered::default(); 1 << REMEMBERED_BITS.min(2 * u32::from(depth))];
        let placements = position.hand(Side::White) + position.hand(Side::Black);
        let mut found = Estimate { turn: turns[0], depth: 0, is_exact: false, score: 0 };
        let mut turns = turns.to_vec();
        for depth in 1..=depth {
            self.may_stop = depth > 1;
            let Ok(score) = self.bring_best_first(position, &mut turns, depth) else { break };
            let is_exact = position.rules().placing_only() && depth >= placements;
            found = Estimate { turn: turns[0], depth, is_exact, score };
            if is_exact || score.abs() >= WON - i32::from(depth) {
                break;
            }
        }
        found
    }

    /// Moves the best of `turns` to the front, where a deeper search tries it first, and gives its
    /// score.
    fn bring_best_first(
        &mut self,
        position: &Position,
        turns: &mut [Turn],
        depth: u8,
    ) -> Result<i32, Stopped> {
        let mut best = 0;
        let mut score = -WON;
        for (nth, &turn) in turns.iter().enumerate() {
            let result = self.score_turn(position, turn, depth, score, WON)?;
            if result > score {
                best = nth;
                score = result;
            }
        }
        turns[..=best].rotate_right(1);
        Ok(score)
    }

    fn improvement(&mut self, position: &Position, played: Turn) -> Option<Turn> {
        let best = self.best(position, &position.turns(), REVIEW_DEPTH);
        if best.turn != played && self.is_clearly_worse(position, played, &best) {
            Some(best.turn)
        } else {
            None
        }
    }

    /// Whether `turn` is a likely mistake beside the `best`, at the depth where that was found.
    pub fn is_clearly_worse(&mut self, position: &Position, turn: Turn, best: &Estimate) -> bool {
        self.may_stop = false;
        // Only the result matters: a slower win, or a faster loss, is no mistake.
        let bar = best.score.clamp(-PROVEN, PROVEN) - LIKELY_MISTAKE;
        let score = self.score_turn(position, turn, best.depth, bar, bar + 1);
        best.score > -PROVEN && score.is_ok_and(|score| score <= bar)
    }

    /// The mover's score after `turn`; only a bound, where it lies outside `low..high`.
    fn score_turn(
        &mut self,
        position: &Position,
        turn: Turn,
        depth: u8,
        low: i32,
        high: i32,
    ) -> Result<i32, Stopped> {
        // A proven result is one ply further off from here, which shifts the window too.
        let fade = |score: i32| if score.abs() > PROVEN { score.signum() } else { 0 };
        let low = low + fade(low);
        let high = high + fade(high);
        let reply = self.score(&position.after(turn), depth.saturating_sub(1), -high, -low)?;
        let score = -reply;
        Ok(score - fade(score))
    }

    fn score(
        &mut self,
        position: &Position,
        depth: u8,
        low: i32,
        high: i32,
    ) -> Result<i32, Stopped> {
        self.visited += 1;
        if self.may_stop && self.visited.is_multiple_of(CHECK_EVERY) && (self.stop)() {
            return Err(Stopped);
        }
        let key = key(position);
        if let Some(score) = self.known_score(position, key) {
            return Ok(score);
        }
        let place =
            (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize % self.remembered.len();
        let earlier = self.remembered[place];
        let mut earlier_best = None;
        if earlier.key == key {
            if let Some(score) = earlier.settles(depth, low, high) {
                return Ok(score);
            }
            earlier_best = earlier.best;
        }

        // Past its depth the search follows only removals, so as not to stop just before a mill.
        let mut score = if depth == 0 { evaluate(position) } else { -WON };
        let mut best = None;
        if score >= high {
            return Ok(score);
        }
        let mut candidates = self.candidates(position, depth, earlier_best);
        while score < high
            && let Some(turn) = take_next(&mut candidates)
        {
            let low = low.max(score);
            // Most turns after the first are worse, and a narrow window shows that sooner.
            let narrow = if best.is_some() { low + 1 } else { high };
            let mut result = self.score_turn(position, turn, depth, low, narrow)?;
            if (narrow..high).contains(&result) {
                result = self.score_turn(position, turn, depth, low, high)?;
            }
            if result > score {
                score = result;
                best = Some(turn);
            }
        }
        if score >= high
            && let Some(turn) = best
        {
            *self.refutations_by(turn) += u32::from(depth).pow(2);
        }
        if depth > 0 {
            let least = if score > low { score } else { -WON } as i16;
            let most = if score < high { score } else { WON } as i16;
            self.remembered[place] = Remembered { key, best, depth, least, most };
        }
        Ok(score)
    }

    /// The turns to try with so much `depth` left.
    #[inline]
    fn candidates(
        &mut self,
        position: &Position,
        depth: u8,
        earlier_best: Option<Turn>,
    ) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        position.each_turn(|turn| {
            if depth > 0 || turn.takes() {
                let promise = Promise {
                    was_best: earlier_best == Some(turn),
                    takes: turn.takes(),
                    refutations: *self.refutations_by(turn),
                };
                candidates.push(Candidate { promise, turn });
            }
        });
        candidates
    }

    fn known_score(&self, position: &Position, key: u64) -> Option<i32> {
        let value = match self.table {
            // A block that is still on its way, or damaged, leaves the position to the search.
            Some(table) => table.cheap_value(position).unwrap_or(None),
            None => position.final_value(),
        };
        let draw = match self.winner {
            None => 0,
            Some(winner) if winner == position.mover() => -WASTED_WIN,
            Some(_) => WASTED_WIN,
        };
        match value {
            Some(Value::Win(plies)) => Some(WON - i32::from(plies)),
            Some(Value::Loss(plies)) => Some(i32::from(plies) - WON),
            Some(Value::Draw) => Some(draw),
            // A result with no distance has no score, so the search goes on as if it were unknown.
            Some(Value::WinWithoutDistance | Value::LossWithoutDistance) | None => {
                let is_repeated = self.seen.binary_search(&key).is_ok();
                if is_repeated { Some(draw) } else { None }
            }
        }
    }

    fn refutations_by(&mut self, turn: Turn) -> &mut u32 {
        let from = turn.from.map_or(24, |from| usize::from(from.bit));
        &mut self.refutations[usize::from(turn.to.bit)][from]
    }
}

/// A number that no other position of the game has, and that is never 0.
///
/// ```text
/// White's men: 24 | hand: 4 | Black's men: 24 | hand: 4 | mover: 1 | 1
/// ```
fn key(position: &Position) -> u64 {
    let of = |side| u64::from(position.men(side).0) << 4 | u64::from(position.hand(side));
    of(Side::White) << 30 | of(Side::Black) << 2 | (position.mover() as u64) << 1 | 1
}
