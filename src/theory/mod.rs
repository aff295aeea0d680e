//! What the tables teach about a game: traps in the opening, a course of endgames, and how far
//! players' sayings hold.
//!
//! ```
//! use morris::Tablebase;
//! use morris::theory::Theory;
//!
//! let table = Tablebase::open_folder("four".parse()?, "assets")?;
//! let theory = Theory::mine(&table, 20, 1)?;
//! for trap in theory.traps() {
//!     println!("{}", trap.why());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chapter;
mod example;
mod formation;
mod sayings;
mod traps;

use serde::{Deserialize, Serialize};

pub use self::chapter::{Chapter, Grade, Task};
pub use self::example::Example;
pub use self::formation::Formation;
pub use self::sayings::{Finding, Saying};
use crate::game::Rules;
use crate::table::{TableError, Tablebase};

/// All of that for one game. It needs no table to be shown.
///
/// With serde it is a line of `solver theory --json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Theory {
    game: Rules,
    traps: Vec<Example>,
    chapters: Vec<Chapter>,
    findings: Vec<Finding>,
}

impl Theory {
    /// Mines as much as `table` reaches. The sayings are tested in so many `games`, which follow
    /// from `seed`.
    ///
    /// # Errors
    ///
    /// A block cannot be read.
    pub fn mine(table: &Tablebase, games: usize, seed: u64) -> Result<Theory, TableError> {
        let mut theory = Theory {
            game: table.rules(),
            traps: Vec::new(),
            chapters: Chapter::outline(table),
            findings: Vec::new(),
        };
        for chapter in &mut theory.chapters {
            chapter.illustrate(table, seed)?;
        }
        if table.is_complete() {
            theory.traps = traps::mine(table)?;
            theory.findings = sayings::test(table, games, seed)?;
        }
        Ok(theory)
    }

    /// The game.
    pub fn rules(&self) -> Rules {
        self.game
    }

    /// Short lines of natural moves, after which a natural move loses. No two are alike by symmetry.
    pub fn traps(&self) -> &[Example] {
        &self.traps
    }

    /// The course of endgames, the smallest first.
    pub fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    /// How the sayings fare.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }
}
