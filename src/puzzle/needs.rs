//! The values that puzzles need, for where the whole table is too large to go with them.

use std::collections::HashSet;

use super::miner::MineError;
use super::posed::{Puzzle, tempting_turns};
use crate::game::{Position, Value};
use crate::review::Refutation;
use crate::table::{TableError, Tablebase, excerpt};

/// A wrong turn from the main line that loses within so many plies is refuted to the end.
/// Others from there get one reply.
const REFUTED_WITHIN: u16 = 20;
/// So many of the likeliest first turns that lose are refuted until the idea shows, however late.
const EXPLAINED: usize = 4;

/// The part of `table` that judges `puzzles`, for [`Tablebase::from_excerpt`]. It values every turn
/// of every position on the way, whichever best turn the solver plays. The defender plays the
/// first of its ranking.
///
/// # Errors
///
/// The table lacks one of the distances or cannot be read, or the puzzles need too many values.
pub fn excerpt(table: &Tablebase, puzzles: &[Puzzle]) -> Result<Vec<u8>, MineError> {
    let roots: Vec<Position> = puzzles.iter().map(Puzzle::position).collect();
    let mut wanted = HashSet::new();
    for root in &roots {
        add_positions(table, root, &mut wanted)?;
        add_reasons(table, root, &mut wanted)?;
    }
    let written = excerpt::write(table.rules(), |position| table.value(position), &roots, wanted)?;
    let bytes = written.ok_or(MineError::NotWhole(table.rules()))?;
    Tablebase::from_excerpt(table.rules(), &bytes).map_err(|_| MineError::TooManyValues)?;
    Ok(bytes)
}

/// The positions that tell why the likeliest wrong turns lose.
fn add_reasons(
    table: &Tablebase,
    root: &Position,
    wanted: &mut HashSet<Position>,
) -> Result<(), TableError> {
    let analysis = table.analyse_without_traps(root)?;
    for turn in tempting_turns(table, root, &analysis).into_iter().take(EXPLAINED) {
        let Some(win) = Refutation::find(table, &root.after(turn))? else { continue };
        wanted.extend((0..win.line().len()).map(|plies| win.after(plies)));
    }
    Ok(())
}

fn add_positions(
    table: &Tablebase,
    root: &Position,
    wanted: &mut HashSet<Position>,
) -> Result<(), TableError> {
    let main_line = table.best_line(root)?;
    let mut todo = vec![*root];
    let mut on_the_way = HashSet::new();
    while let Some(position) = todo.pop() {
        let analysis = table.analyse_without_traps(&position)?;
        let is_main = position == *root || main_line.iter().any(|&(main, _)| main == position);
        let choices = if position.mover() == root.mover() { usize::MAX } else { 1 };
        for ranked in analysis.turns().iter().take(choices) {
            let next = position.after(ranked.turn);
            let is_right = ranked.value == analysis.value();
            if is_right || is_main {
                wanted.insert(next);
            }
            match ranked.value {
                // A draw is solved by its first turn.
                Some(Value::Draw) => {}
                _ if is_right => {
                    let is_new = on_the_way.insert(next);
                    if is_new {
                        todo.push(next);
                    }
                }
                Some(Value::Loss(..=REFUTED_WITHIN)) if is_main => {
                    wanted.extend(table.best_line(&next)?.into_iter().map(|(at, _)| at));
                }
                _ => {}
            }
        }
    }
    Ok(())
}
