//! Judges the turns of a game against the tables, and claims only what they know.
//!
//! ```
//! use morris::review::Review;
//! use morris::{Position, Tablebase, record};
//!
//! let table = Tablebase::open_folder("six".parse()?, "assets")?;
//! let game = record::read_moves(Position::start(table.rules()), "a5 b2").into_record()?;
//! let review = Review::of(&table, &game)?;
//! assert_eq!(review.summary(), "Black lost the draw at 1… b2.");
//! assert!(review.judgements()[1].is_mistake());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annotate;
mod contrast;
mod course;
mod highlights;
mod idea;
mod inquiry;
mod judgement;
mod pursuit;
mod refutation;
mod report;
mod summary;
mod verdicts;
mod why;

use std::collections::HashMap;

pub use self::annotate::Annotation;
pub use self::highlights::Highlight;
pub use self::idea::Idea;
pub use self::inquiry::Inquiry;
use self::judgement::Findings;
pub use self::judgement::Judgement;
pub use self::refutation::Refutation;
pub use self::report::{Mistake, Phase, Report, Share};
pub use self::verdicts::{read_verdicts, write_verdicts};
pub use self::why::Why;
use crate::game::{Position, Turn};
use crate::record::{Played, Record};
use crate::table::failure::Failure;
use crate::table::{TableError, Tablebase};
use crate::words::Message;

/// The judgements of a line of turns. It is made with one tablebase, and remembers its answers.
#[derive(Clone, Debug, Default)]
pub struct Review {
    judgements: Vec<Judgement>,
    answers: HashMap<(Position, Turn), Findings>,
    is_quick: bool,
}

impl Review {
    /// Judges the main line of `record`.
    ///
    /// # Errors
    ///
    /// The table is for another game, or a block of it cannot be read.
    pub fn of(table: &Tablebase, record: &Record) -> Result<Review, TableError> {
        let mut review = Review::default();
        review.follow(table, record.main_line())?;
        Ok(review)
    }

    /// A review with no turns yet, which does not rank drawing turns by their traps. That is many
    /// times as fast, and changes only which of equal turns is called the best.
    pub fn quick() -> Review {
        Review { is_quick: true, ..Review::default() }
    }

    /// Makes this the review of `line`. Turns that it has judged before cost next to nothing.
    ///
    /// # Errors
    ///
    /// As for [`Review::of`]. The turns before the fault are judged, so where blocks are only
    /// [pending](TableError::is_pending), calling again goes on from there.
    pub fn follow(
        &mut self,
        table: &Tablebase,
        line: impl IntoIterator<Item = Played>,
    ) -> Result<(), TableError> {
        self.judgements.clear();
        for played in line {
            let findings = self.find(table, played.position(), played.turn())?;
            self.judgements.push(Judgement::new(played, findings));
        }
        Ok(())
    }

    fn find(
        &mut self,
        table: &Tablebase,
        position: Position,
        turn: Turn,
    ) -> Result<Findings, TableError> {
        if let Some(&findings) = self.answers.get(&(position, turn)) {
            return Ok(findings);
        }
        let analysis = if self.is_quick {
            table.analyse_without_traps(&position)?
        } else {
            table.analyse(&position)?
        };
        let findings = Findings::new(table, &position, turn, &analysis)?;
        self.answers.insert((position, turn), findings);
        Ok(findings)
    }

    /// One for each turn, in order.
    pub fn judgements(&self) -> &[Judgement] {
        &self.judgements
    }

    /// Why each turn is a mistake; `None` for one that is not.
    ///
    /// # Errors
    ///
    /// As for [`Review::of`].
    pub fn reasons(&self, table: &Tablebase) -> Result<Vec<Option<Why>>, TableError> {
        let mut failure = Failure::default();
        let mut reasons = Vec::new();
        for judgement in &self.judgements {
            let played = judgement.played();
            let mut why = None;
            if judgement.is_mistake() {
                why = failure.note(Why::of(table, &played.position(), played.turn())).flatten();
            }
            reasons.push(why);
        }
        failure.or(reasons)
    }

    /// Sums up the game, the deciding move first: "Black lost the draw at 4… c2."
    pub fn summary(&self) -> String {
        self.summary_message().to_string()
    }

    /// The same, for any language.
    pub fn summary_message(&self) -> Message {
        summary::of(&self.judgements)
    }
}
