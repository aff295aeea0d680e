//! Finds the likely mistakes among the turns that the tables cannot judge.

use super::score::{MAN, PROVEN, prospect};
use super::search::{Estimate, Search};
use crate::game::Turn;
use crate::record::Played;
use crate::table::Tablebase;

/// By counting, a review looks so many plies ahead.
const COUNTING_DEPTH: u8 = 6;
/// By counting, a turn that scores this much less than the best is likely a mistake.
const LIKELY_LOSS: i32 = 2 * MAN / 3;

/// With a net, a short search clears most turns, and a long one judges those that are left. Each
/// goes on until it has asked so often whether to stop.
const CHECKS: [u32; 2] = [200, 2500];
const DEEPEST: u8 = 64;
/// A turn whose prospect is this much less than the best's is doubtful, or likely a mistake.
const DOUBTFUL_DROP: f32 = 0.03;
const LIKELY_DROP: f32 = 0.16;

/// A turn that looks clearly better than the one played, if a short search finds one. It is an
/// estimate, for where the tables cannot tell; it takes values from `table` where it meets them.
/// The search ends early once `stop` says so.
pub fn likely_improvement(
    table: &Tablebase,
    played: Played,
    mut stop: impl FnMut() -> bool,
) -> Option<Turn> {
    if table.evaluator().is_learned() {
        by_net(table, played, &mut stop)
    } else {
        by_counting(table, played, &mut stop)
    }
}

fn by_net(table: &Tablebase, played: Played, stop: &mut dyn FnMut() -> bool) -> Option<Turn> {
    let position = played.position();
    let mut better = None;
    for checks in CHECKS {
        let mut best_of = |turns: &[Turn]| {
            let mut left = 0..checks;
            let mut stop = || stop() || left.next().is_none();
            Search::with_all_of(table, &mut stop).best(&position, turns, DEEPEST)
        };
        let best = best_of(&position.turns());
        if best.turn == played.turn() {
            return None;
        }
        let own = best_of(&[played.turn()]);
        // A search that was cut short cannot be compared with the other.
        if stop() {
            break;
        }
        let drop = prospect(best.score) - prospect(own.score);
        if drop < DOUBTFUL_DROP {
            return None;
        }
        better = (drop >= LIKELY_DROP).then_some(best.turn);
    }
    better
}

fn by_counting(table: &Tablebase, played: Played, stop: &mut dyn FnMut() -> bool) -> Option<Turn> {
    let position = played.position();
    let mut search = Search::with_all_of(table, stop);
    let best = search.best(&position, &position.turns(), COUNTING_DEPTH);
    let bar = bar_by_counting(&best)?;
    let is_mistake =
        best.turn != played.turn() && search.falls_short(&position, played.turn(), bar, best.depth);
    is_mistake.then_some(best.turn)
}

/// The score up to which a turn is a likely mistake beside the `best`, unless all is lost anyway.
/// Only the result matters: a slower win, or a faster loss, is no mistake.
pub(super) fn bar_by_counting(best: &Estimate) -> Option<i32> {
    if best.score > -PROVEN { Some(best.score.min(PROVEN) - LIKELY_LOSS) } else { None }
}
