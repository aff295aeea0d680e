//! How puzzles are sorted. Each has its name as its text.

use std::fmt;

use serde::{Deserialize, Serialize};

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
        f.pad(["win", "draw"][*self as usize])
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
        f.pad(["easy", "medium", "hard"][*self as usize])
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
}

impl Theme {
    /// Every theme.
    pub const ALL: &'static [Theme] =
        &[Theme::DoubleMill, Theme::DecliningAMill, Theme::Blockade, Theme::RightMan];
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(
            ["double mill", "declining a mill", "blockade", "the right man to take"]
                [*self as usize],
        )
    }
}
