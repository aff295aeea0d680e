//! The values that puzzles need, for where the whole table is too large to go with them.

use std::collections::HashSet;

use super::miner::MineError;
use super::posed::Puzzle;
use crate::game::{Position, Value};
use crate::table::{TableError, Tablebase, excerpt};

/// A wrong turn that loses within so many plies is refuted to the end. Others get one reply.
const REFUTED_WITHIN: u16 = 20;

/// The part of `table` that judges `puzzles`, for [`Tablebase::from_excerpt`]. It values every turn
/// of every position on the way, whichever of the best turns each side plays.
///
/// # Errors
///
/// The table lacks one of the distances, or cannot be read.
pub fn excerpt(table: &Tablebase, puzzles: &[Puzzle]) -> Result<Vec<u8>, MineError> {
    let (roots, mut wanted): (Vec<_>, _) =
        (puzzles.iter().map(Puzzle::position).collect(), HashSet::new());
    for root in &roots {
        add_positions(table, root, &mut wanted)?;
    }
    excerpt::write(table, &roots, wanted)?.ok_or(MineError::NotWhole(table.rules()))
}

fn add_positions(
    table: &Tablebase,
    root: &Position,
    wanted: &mut HashSet<Position>,
) -> Result<(), TableError> {
    let (mut todo, mut on_the_way) = (vec![*root], HashSet::new());
    while let Some(position) = todo.pop() {
        let analysis = table.analyse_without_traps(&position)?;
        for ranked in analysis.turns() {
            let (next, is_right) = (position.after(ranked.turn), ranked.value == analysis.value());
            if is_right || position.mover() == root.mover() {
                wanted.insert(next);
            }
            // A draw is solved by its first turn.
            if is_right && ranked.value.and_then(Value::plies).is_some() && on_the_way.insert(next)
            {
                todo.push(next);
            } else if position.mover() == root.mover()
                && matches!(ranked.value, Some(Value::Loss(..=REFUTED_WITHIN)))
            {
                wanted.extend(table.best_line(&next)?.into_iter().map(|(position, _)| position));
            }
        }
    }
    Ok(())
}
