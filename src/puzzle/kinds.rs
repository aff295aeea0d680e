//! How puzzles are sorted. A goal and a difficulty print as their ids, and a theme as its name.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::message;
use crate::words::{Message, Worded};

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Goal {
    /// Win by the shortest way.
    Win,
    /// Find the only turn that draws.
    Draw,
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Goal::Win => "win",
            Goal::Draw => "draw",
        })
    }
}

/// How far one must see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Difficulty {
    /// Up to 6 plies.
    Easy,
    /// Up to 12.
    Medium,
    /// Further.
    Hard,
}

impl Difficulty {
    /// Every difficulty, the easiest first.
    pub const ALL: &'static [Difficulty] =
        &[Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Difficulty::Easy => "easy",
            Difficulty::Medium => "medium",
            Difficulty::Hard => "hard",
        })
    }
}

/// The idea behind a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Theme {
    /// The winner moves a man out of one mill and into another.
    DoubleMill,
    /// A mill could be closed, but that is wrong.
    DecliningAMill,
    /// The best line ends with the loser unable to move.
    Blockade,
    /// The right mill is spoilt by taking the wrong man.
    RightMan,
    /// It is from [`Miner::mine_placements`](super::Miner::mine_placements).
    Placement,
}

impl Theme {
    /// Every theme.
    pub const ALL: &'static [Theme] = &[
        Theme::DoubleMill,
        Theme::DecliningAMill,
        Theme::Blockade,
        Theme::RightMan,
        Theme::Placement,
    ];

    /// Its name in JSON, like `double-mill`.
    pub fn id(self) -> &'static str {
        match self {
            Theme::DoubleMill => "double-mill",
            Theme::DecliningAMill => "declining-a-mill",
            Theme::Blockade => "blockade",
            Theme::RightMan => "right-man",
            Theme::Placement => "placement",
        }
    }
}

impl Worded for Theme {
    fn message(&self) -> Message {
        match self {
            Theme::DoubleMill => message!("theme-double-mill"),
            Theme::DecliningAMill => message!("theme-declining-a-mill"),
            Theme::Blockade => message!("theme-blockade"),
            Theme::RightMan => message!("theme-right-man"),
            Theme::Placement => message!("theme-placement"),
        }
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}
