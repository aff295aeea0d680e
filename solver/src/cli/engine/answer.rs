//! What the engine says of its move.

use std::cmp::Reverse;
use std::io::{self, Write};

use anyhow::Result;
use morris::play::{Basis, Choice, evaluate, rough_score};
use morris::record::EngineLine;
use morris::{Analysis, Side, Tablebase};

use super::score::Score;

/// The `info` lines, with the `top` best actions, and then `bestmove`.
pub fn of(line: &EngineLine, analysis: &Analysis, choice: Choice, top: usize) -> String {
    let position = line.position();
    let mut text = String::new();
    let rough = |turn| rough_score(&position, turn).unwrap_or(0);
    let own = match analysis.value_of(choice.turn()).or(choice.searched_value()) {
        Some(value) => Score::Exact(value),
        None => Score::Estimate(choice.score().unwrap_or_else(|| rough(choice.turn()))),
    };
    // The search that chose the move has looked further than a rough one, and found no other better.
    let most = if let Score::Estimate(score) = own { score } else { choice.score().unwrap_or(0) };
    let score = |turn| {
        analysis.value_of(turn).map_or_else(|| Score::Estimate(rough(turn).min(most)), Score::Exact)
    };
    let others =
        analysis.turns().iter().map(|r| r.turn).filter(|&turn| top > 0 && turn != choice.turn());
    let mut scored = vec![(line.action(choice.turn()), own)];
    scored.extend(others.map(|turn| (line.action(turn), score(turn))));
    scored.sort_by_key(|(_, score)| Reverse(score.rank()));
    let mut listed = Vec::new();
    for (action, score) in scored {
        if listed.len() < top && !listed.contains(&action) {
            let (rank, score, remark) =
                (listed.len() + 1, score.text(position.mover()), score.remark());
            text += &format!("info topn rank {rank} move {action} {score} {remark}\n");
            listed.push(action);
        }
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

/// The score of the position itself, with no search.
pub fn eval(line: &EngineLine, table: &Tablebase) -> Result<String> {
    let position = line.position();
    let mut scores = Vec::new();
    if line.is_pending() {
        for turn in line.choices() {
            let next = position.play(turn)?;
            scores.push(match table.value(&next)? {
                Some(value) => Score::Exact(value.before_move()),
                None => Score::Estimate(-evaluate(&next)),
            });
        }
    } else if let Some(value) = table.value(&position)? {
        scores.push(Score::Exact(value));
    }
    let best = scores.into_iter().max_by_key(|score| score.rank());
    let score = best.unwrap_or_else(|| Score::Estimate(evaluate(&position)));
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
    let text = format!("info string {cause:#}");
    words.into_iter().fold(text, |text, (word, apart)| text.replace(word, apart))
}
