//! What a person sees at a glance, for which a short search stands in.

use super::improvement::bar_by_counting;
use super::search::Search;
use crate::game::{Position, Turn};
use crate::table::Tablebase;

/// How many plies a person takes in at a glance: enough to see two threats at once coming.
const GLANCE_DEPTH: u8 = 3;

/// How many plies are searched to choose among turns that the tables cannot tell apart.
const PICK_DEPTH: u8 = 4;

/// What a short search without tables makes of a position.
pub(super) struct Glance {
    /// For the side to move.
    pub score: i32,
    /// The turns that are no likely mistakes; none from [`Glance::score_only`].
    pub considered: Vec<Turn>,
}

impl Glance {
    pub fn at(position: &Position) -> Glance {
        let mut turns = position.turns();
        if turns.is_empty() {
            return Glance { score: 0, considered: turns };
        }
        let mut never = || false;
        let mut search = Search::new(&mut never);
        let best = search.best(position, &turns, GLANCE_DEPTH);
        if let Some(bar) = bar_by_counting(&best) {
            turns.retain(|&turn| !search.falls_short(position, turn, bar, best.depth));
        }
        Glance { score: best.score, considered: turns }
    }

    /// Spares the search of each turn that listing them takes.
    pub fn score_only(position: &Position) -> Glance {
        let turns = position.turns();
        let score = if turns.is_empty() { 0 } else { glance_score(position, &turns) };
        Glance { score, considered: Vec::new() }
    }
}

/// What a short search without tables thinks that the mover gets by `turn`, in hundredths of a man.
/// `None` if the turn is not legal.
pub fn rough_score(position: &Position, turn: Turn) -> Option<i32> {
    let turn = position.legal(turn).ok()?;
    Some(glance_score(position, &[turn]))
}

fn glance_score(position: &Position, turns: &[Turn]) -> i32 {
    let mut never = || false;
    Search::new(&mut never).best(position, turns, GLANCE_DEPTH).score
}

/// The one of `turns` that a short search prefers, by the evaluator of `table`.
pub(crate) fn pick_by_search(
    table: &Tablebase,
    position: &Position,
    turns: &[Turn],
) -> Option<Turn> {
    if turns.len() < 2 {
        return turns.first().copied();
    }
    let mut never = || false;
    Some(Search::with_evaluator_of(table, &mut never).best(position, turns, PICK_DEPTH).turn)
}
