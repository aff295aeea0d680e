//! What the page and a worker say to each other, as JSON.

use morris::play::{Basis, Plan};
use morris::words::Message;
use morris::{Position, Rules};
use serde::{Deserialize, Serialize};

use crate::model::import::Found;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Job {
    Solve(Rules),
    /// Solve a shipped game again, and compare.
    Check(Rules),
    /// Read the games of the file that comes with this.
    Read(Rules),
    Choose(Plan),
    /// Score every turn.
    Guess(Position),
    /// Find a turn that looks clearly better than this one.
    Improve(Position, String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Progress(u8),
    /// A table, which does not travel as JSON.
    #[serde(skip)]
    Bytes(Vec<u8>),
    Agreed(u64),
    /// Some more of the file's games, until `Done`.
    Games(Vec<Found>),
    Done,
    Chosen(String, Basis),
    Guessed(Vec<(String, i32)>, Basis),
    Improved(Option<String>),
    Failed(Message),
}
