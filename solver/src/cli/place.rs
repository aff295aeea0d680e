//! The arguments that name a position.

use anyhow::{Context, Result};
use morris::record::{read_moves, read_position};
use morris::{Position, Rules};

use crate::progress::say;

#[derive(clap::Args)]
pub struct Place {
    /// A game's id, like six, nine or five-flying
    pub game: Rules,
    /// A position like "W../.../..../.../... b 5 6". With probe, - reads one from each line of
    /// standard input [default: the start]
    #[arg(allow_hyphen_values = true, value_parser = not_a_flag)]
    pub position: Option<String>,
    /// Turns to play from the position first, like "a5 b2"
    #[arg(long)]
    moves: Option<String>,
}

/// Malom's positions start with `-1`, so a misspelt flag has to be told from them here.
fn not_a_flag(text: &str) -> Result<String, &'static str> {
    let is_flag = text.starts_with('-') && text.len() > 1 && !text.starts_with("-1");
    if is_flag { Err("there is no such option") } else { Ok(text.into()) }
}

impl Place {
    /// Where the moves lead from `position`, or from the start.
    pub fn reach(&self, position: Option<&str>) -> Result<Position> {
        let start = match position {
            Some(text) => read_position(self.game, text)?,
            None => Position::start(self.game),
        };
        let reading = read_moves(start, self.moves.as_deref().unwrap_or(""));
        for note in reading.notes() {
            say(format_args!("note: {note}"));
        }
        Ok(reading.into_record().context("--moves")?.end().position())
    }
}
