//! Counts the positions of a small game that can be reached from its start.

use anyhow::{Context, Result};
use morris::internal::{Counts, PositionExt, RulesExt};
use morris::{Position, Side, Tablebase, Value};
use rustc_hash::FxHashSet;

pub struct Census {
    pub counts: Counts,
    /// One of the longest wins that lie nearest to the start.
    pub longest_win_at: Option<Position>,
}

/// Walks one position of each symmetry class, and counts it for all its images.
pub fn take(table: &Tablebase) -> Result<Census> {
    let symmetries = table.rules().symmetries();
    let class = |position: &Position| {
        let [white, black] = Side::BOTH.map(|side| position.men(side));
        let images = symmetries.all().iter().map(|s| s.apply(white).0 << 16 | s.apply(black).0);
        let rest = (position.hand(Side::White), position.hand(Side::Black), position.mover());
        (images.min().unwrap_or(0), rest)
    };
    let mut census = Census { counts: Counts::default(), longest_win_at: None };
    let (mut seen, mut frontier) = (FxHashSet::default(), vec![Position::start(table.rules())]);
    while !frontier.is_empty() {
        let mut next = Vec::new();
        for position in frontier {
            let value = table.value(&position)?.context("the table is not whole")?;
            let longest = census.longest_win_at.map(|_| census.counts.longest_win);
            if matches!(value, Value::Win(plies) if Some(plies) > longest) {
                census.longest_win_at = Some(position);
            }
            census.counts.add(value, symmetries.orbit(&Side::BOTH.map(|side| position.men(side))));
            position.each_turn(|turn| {
                let after = position.after(turn);
                if seen.insert(class(&after)) {
                    next.push(after);
                }
            });
        }
        frontier = next;
    }
    Ok(census)
}
