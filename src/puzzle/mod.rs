//! A puzzle, as `solver puzzles` writes it and the page reads it.

use serde::{Deserialize, Serialize};

/// A position worth thinking about. It holds no solution: the table judges every answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub game: String,
    pub position: String,
    pub goal: Goal,
    pub difficulty: Difficulty,
    pub themes: Vec<Theme>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// Win by the shortest way.
    Win,
    /// Find the only turn that draws.
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
    pub const ALL: [Theme; 4] =
        [Theme::DoubleMill, Theme::DecliningAMill, Theme::Blockade, Theme::RightMan];

    pub fn name(self) -> &'static str {
        ["double mill", "declining a mill", "blockade", "the right man to take"][self as usize]
    }
}
