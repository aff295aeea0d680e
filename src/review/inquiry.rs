//! Finds out why a turn is a mistake, a little at a time.

use super::judgement::Findings;
use super::pursuit::Pursuit;
use super::why::Why;
use crate::game::{Outcome, Position, Turn, Value};
use crate::table::{TableError, Tablebase};

/// [`Why::of`] for a caller that must not be kept waiting, or whose tables come in pieces.
///
/// ```
/// use morris::review::Inquiry;
/// use morris::{Position, Tablebase};
///
/// let table = Tablebase::open_folder("six".parse()?, "assets")?;
/// let position = Position::parse(table.rules(), "W../.../..../.../... b 5 6")?;
/// let mut inquiry = Inquiry::open(&table, &position, position.parse_turn("b2")?)?.unwrap();
/// while !inquiry.is_done() {
///     inquiry.go_on(&table, || true)?;
/// }
/// assert!(inquiry.why().refutation().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Inquiry {
    why: Why,
    pursuit: Pursuit,
}

impl Inquiry {
    /// `None` unless `turn` is known to be a mistake in `position`.
    ///
    /// # Errors
    ///
    /// The table is for another game, or a block of it cannot be read.
    pub fn open(
        table: &Tablebase,
        position: &Position,
        turn: Turn,
    ) -> Result<Option<Inquiry>, TableError> {
        let Ok(turn) = position.legal(turn) else { return Ok(None) };
        let analysis = table.analyse_without_traps(position)?;
        let findings = Findings::new(table, position, turn, &analysis)?;
        let Some((better, outcome)) = findings.better else { return Ok(None) };
        let why = Why {
            position: *position,
            turn,
            had: findings.had,
            is_lost: findings.value.map(Value::outcome) == Some(Outcome::Loss),
            better,
            kept: analysis.count(Some(outcome)),
            is_counted: findings.is_final,
            refutation: None,
        };
        let mut pursuit = Pursuit::new(why.won_position());
        if !why.is_lost {
            pursuit.play(better);
        }
        Ok(Some(Inquiry { why, pursuit }))
    }

    /// Whether [`Inquiry::why`] has all that it will get.
    pub fn is_done(&self) -> bool {
        self.pursuit.is_done()
    }

    /// Follows the winner's line by at least one turn, and then until `stop` says so.
    ///
    /// # Errors
    ///
    /// A block cannot be read. Calling again goes on from there.
    pub fn go_on(
        &mut self,
        table: &Tablebase,
        stop: impl FnMut() -> bool,
    ) -> Result<(), TableError> {
        self.pursuit.go_on(table, stop)
    }

    /// What is known so far. The refutation comes last.
    pub fn why(&self) -> Why {
        self.why.clone().with_win(self.pursuit.refutation())
    }
}
