//! The values that a board shows before anything is clicked.

use crate::game::{Point, Position, Value};
use crate::table::Analysis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// An empty point to place on, or a man that flies.
    At(Point),
    /// A slide from one point to the next.
    Arrow(Point, Point),
}

/// Each mark with the value of the best turn that starts so, where that is known.
pub fn of(position: &Position, analysis: &Analysis) -> Vec<(Mark, Value)> {
    let legal = position.turns();
    let mut marks = Vec::<(Mark, Option<Value>)>::new();
    for ranked in analysis.turns().iter().filter(|ranked| legal.contains(&ranked.turn)) {
        let mark = match ranked.turn.from() {
            None => Mark::At(ranked.turn.to()),
            Some(from) if position.flies() => Mark::At(from),
            Some(from) => Mark::Arrow(from, ranked.turn.to()),
        };
        match marks.iter_mut().find(|(known, _)| *known == mark) {
            Some((_, best)) => *best = Value::better(*best, ranked.value),
            None => marks.push((mark, ranked.value)),
        }
    }
    marks.into_iter().filter_map(|(mark, value)| Some((mark, value?))).collect()
}
