//! What the engine says of its move.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::io::{self, Write};

use anyhow::Result;
use morris::play::{Basis, Choice, Guess, Guesses};
use morris::record::EngineLine;
use morris::{Analysis, Side, Tablebase, Turn};

use super::score::Score;

/// The turns that the search for the move has not scored get one of so many plies.
const ROUGH_DEPTH: u8 = 3;

/// The `info` lines, with the `top` best actions, and then `bestmove`.
pub fn of(
    table: &Tablebase,
    line: &EngineLine,
    analysis: &Analysis,
    choice: Choice,
    top: usize,
) -> String {
    let position = line.position();
    let guesses = LazyCell::new(|| Guesses::search(table, &position, ROUGH_DEPTH, || false));
    let rough = |turn| guesses.of(turn).map_or(0, Guess::score);
    let own = score_of_choice(analysis, choice, rough);
    let mut text = String::new();
    if top > 0 {
        let scored = all_scores(analysis, choice, own, rough);
        text += &best_actions(line, &scored, top);
    }
    let depth = if let Basis::Estimate(depth) = choice.basis() { depth } else { 0 };
    let action = line.action(choice.turn());
    let score = own.text(position.mover());
    text += &format!("info depth {depth} {score} pv {action} {}\nbestmove {action}", own.remark());
    // Sanmill's match script takes a score on any other line for the mover's. Its own engine ends
    // this line with the action.
    if position.mover() == Side::Black && !own.is_level() {
        text += &format!(" {score} pv {action}");
    }
    text
}

fn score_of_choice(analysis: &Analysis, choice: Choice, rough: impl Fn(Turn) -> i32) -> Score {
    if let Some(value) = analysis.value_of(choice.turn()).or(choice.searched_value()) {
        return Score::Exact(value);
    }
    Score::Estimate(choice.score().unwrap_or_else(|| rough(choice.turn())))
}

/// Every turn, the best first. The choice has its `own` score, and comes first among equals.
fn all_scores(
    analysis: &Analysis,
    choice: Choice,
    own: Score,
    rough: impl Fn(Turn) -> i32,
) -> Vec<(Turn, Score)> {
    // The search that chose the move has looked further than a rough one, and found no other better.
    let most = match own {
        Score::Estimate(score) => score,
        Score::Exact(_) => choice.score().unwrap_or(0),
    };
    let mut scored = vec![(choice.turn(), own)];
    for turn in analysis.turns().iter().map(|ranked| ranked.turn) {
        if turn == choice.turn() {
            continue;
        }
        let score = match analysis.value_of(turn) {
            Some(value) => Score::Exact(value),
            None => Score::Estimate(rough(turn).min(most)),
        };
        scored.push((turn, score));
    }
    scored.sort_by_key(|(_, score)| Reverse(score.rank()));
    scored
}

/// A line for each of the `top` actions. Turns that differ only in their removal share one.
fn best_actions(line: &EngineLine, scored: &[(Turn, Score)], top: usize) -> String {
    let mover = line.position().mover();
    let mut text = String::new();
    let mut listed = Vec::new();
    for &(turn, score) in scored {
        let action = line.action(turn);
        if listed.len() < top && !listed.contains(&action) {
            let rank = listed.len() + 1;
            let remark = score.remark();
            text +=
                &format!("info topn rank {rank} move {action} {} {remark}\n", score.text(mover));
            listed.push(action);
        }
    }
    text
}

/// The score of the position itself, with no search.
pub fn eval(line: &EngineLine, table: &Tablebase) -> Result<String> {
    let position = line.position();
    let mut scores = Vec::new();
    if line.is_pending() {
        for turn in line.choices() {
            let next = position.play(turn)?;
            scores.push(match table.value(&next)? {
                Some(value) => Score::Exact(value.before_move()),
                None => Score::Estimate(-table.evaluator().score(&next)),
            });
        }
    } else if let Some(value) = table.value(&position)? {
        scores.push(Score::Exact(value));
    }
    let best = scores.into_iter().max_by_key(|score| score.rank());
    let score = best.unwrap_or_else(|| Score::Estimate(table.evaluator().score(&position)));
    Ok(format!("info eval {} {}", score.text(position.mover()), score.remark()))
}

/// The answer where no move can be given.
pub fn failure(cause: &anyhow::Error) -> String {
    format!("{}\nbestmove none", fault(cause))
}

pub fn write_fault(out: &mut impl Write, cause: &anyhow::Error) -> io::Result<()> {
    writeln!(out, "{}", fault(cause))
}

/// Clients look for these words anywhere in a line, so a cause that quotes one spells it apart.
fn fault(cause: &anyhow::Error) -> String {
    let words =
        [("bestmove", "best-move"), ("readyok", "ready-ok"), ("uciok", "uci-ok"), ("\n", " ")];
    let mut text = format!("info string {cause:#}");
    for (word, apart) in words {
        text = text.replace(word, apart);
    }
    text
}
