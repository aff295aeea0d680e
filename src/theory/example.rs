//! A mistake to learn from, with the moves that lead to it.

use serde::{Deserialize, Serialize};

use crate::game::{Outcome, Position, Turn, TurnError};
use crate::record::{NodeId, Record};
use crate::review::{Refutation, Why};
use crate::table::{TableError, Tablebase};

/// Some moves, and then a mistake with its whole reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "ExampleText", try_from = "ExampleText")]
pub struct Example {
    start: Position,
    moves: Vec<Turn>,
    why: Why,
}

impl Example {
    /// `None` unless `mistake`, after the legal `moves` from `start`, is one and has a refutation.
    pub(super) fn find(
        table: &Tablebase,
        start: Position,
        moves: &[Turn],
        mistake: Turn,
    ) -> Result<Option<Example>, TableError> {
        let position = moves.iter().fold(start, |at, &turn| at.after(turn));
        let why = Why::of(table, &position, mistake)?;
        let why = why.filter(|why| why.refutation().is_some() && why.is_counted);
        Ok(why.map(|why| Example { start, moves: moves.to_vec(), why }))
    }

    /// Where it starts.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The turns before the mistake.
    pub fn moves(&self) -> &[Turn] {
        &self.moves
    }

    /// The mistake.
    pub fn why(&self) -> &Why {
        &self.why
    }

    /// The winner's line.
    pub fn line(&self) -> &[Turn] {
        self.why.refutation().map_or(&[], Refutation::line)
    }

    /// The moves and the better turn, with the marked mistake beside that. The winner's line goes
    /// on for at most so many `plies`.
    pub fn record(&self, plies: usize) -> Record {
        let mut record = Record::new(self.start);
        let before = add_line(&mut record, NodeId::ROOT, &self.moves);
        add_line(&mut record, before, &[self.why.better]);
        let mistake = add_line(&mut record, before, &[self.why.turn]);
        record.mark_as_mistake(mistake, false);
        let start = if self.why.is_lost { mistake } else { before };
        add_line(&mut record, start, &self.line()[..plies.min(self.line().len())]);
        record
    }
}

fn add_line(record: &mut Record, start: NodeId, turns: &[Turn]) -> NodeId {
    turns.iter().fold(start, |at, &turn| record.add(at, turn).unwrap_or(at))
}

/// An example whose turns have not been checked yet.
#[derive(Serialize, Deserialize)]
struct ExampleText {
    #[serde(flatten)]
    start: Position,
    moves: Vec<String>,
    mistake: String,
    was_won: bool,
    is_lost: bool,
    better: String,
    kept: usize,
    line: Vec<String>,
}

fn texts(turns: &[Turn]) -> Vec<String> {
    turns.iter().map(Turn::to_string).collect()
}

/// The turns of `texts`, which are played on `position`.
fn play(position: &mut Position, texts: &[String]) -> Result<Vec<Turn>, TurnError> {
    let mut turns = Vec::new();
    for text in texts {
        let turn = position.parse_turn(text)?;
        *position = position.after(turn);
        turns.push(turn);
    }
    Ok(turns)
}

impl From<Example> for ExampleText {
    fn from(example: Example) -> ExampleText {
        let why = &example.why;
        ExampleText {
            start: example.start,
            moves: texts(&example.moves),
            mistake: why.turn.to_string(),
            was_won: why.had == Some(Outcome::Win),
            is_lost: why.is_lost,
            better: why.better.to_string(),
            kept: why.kept,
            line: texts(example.line()),
        }
    }
}

impl TryFrom<ExampleText> for Example {
    type Error = Box<dyn std::error::Error>;

    fn try_from(text: ExampleText) -> Result<Example, Self::Error> {
        let mut position = text.start;
        let moves = play(&mut position, &text.moves)?;
        let turn = position.parse_turn(&text.mistake)?;
        if !(1..position.turns().len()).contains(&text.kept) {
            return Err("the moves that keep the result are miscounted".into());
        }
        let why = Why {
            position,
            turn,
            had: Some(if text.was_won { Outcome::Win } else { Outcome::Draw }),
            is_lost: text.is_lost,
            better: position.parse_turn(&text.better)?,
            kept: text.kept,
            is_counted: true,
            refutation: None,
        };
        let line = play(&mut why.won_position(), &text.line)?;
        let win = Refutation::of_line(why.won_position(), line);
        let win = win.ok_or("the line ends where no idea shows")?;
        Ok(Example { start: text.start, moves, why: why.with_win(Some(win)) })
    }
}
