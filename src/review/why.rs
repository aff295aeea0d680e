//! All that there is to say about one mistake.

use std::fmt;

use super::contrast::Contrast;
use super::inquiry::Inquiry;
use super::refutation::Refutation;
use crate::game::{Outcome, Position, Turn};
use crate::message;
use crate::table::{TableError, Tablebase};
use crate::words::{Message, Worded};

/// Why a turn is a mistake: how the game is then won, or could have been, and what would have done
/// better. It prints as a few sentences.
///
/// ```
/// use morris::review::Why;
/// use morris::{Position, Tablebase};
///
/// let table = Tablebase::open_folder("six".parse()?, "assets")?;
/// let position = Position::parse(table.rules(), "W../.../..../.../... b 5 6")?;
/// let why = Why::of(&table, &position, position.parse_turn("b2")?)?.unwrap();
/// assert_eq!((why.kept(), why.legal()), (7, 15));
/// println!("{why}"); // "b2 gives up the draw. It lets White …"
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Why {
    pub(crate) position: Position,
    pub(crate) turn: Turn,
    /// The result that the mover had, if the tables tell.
    pub(crate) had: Option<Outcome>,
    /// Whether the mistake loses, and does not only draw.
    pub(crate) is_lost: bool,
    pub(crate) better: Turn,
    /// How many turns are known to get the result that `better` gets.
    pub(crate) kept: usize,
    /// Whether every turn has a value.
    pub(crate) is_counted: bool,
    pub(crate) refutation: Option<Refutation>,
}

impl Why {
    /// `None` unless `turn` is known to be a mistake in `position`.
    ///
    /// # Errors
    ///
    /// The table is for another game, or a block of it cannot be read.
    pub fn of(
        table: &Tablebase,
        position: &Position,
        turn: Turn,
    ) -> Result<Option<Why>, TableError> {
        let Some(mut inquiry) = Inquiry::open(table, position, turn)? else { return Ok(None) };
        inquiry.go_on(table, || false)?;
        Ok(Some(inquiry.why()))
    }

    /// Where the winning line starts: after the mistake if that loses, and else before it.
    pub(crate) fn won_position(&self) -> Position {
        if self.is_lost { self.position.after(self.turn) } else { self.position }
    }

    /// The same, with a `win` from there.
    pub(crate) fn with_win(self, win: Option<Refutation>) -> Why {
        let refutation = if self.is_lost { win } else { win.map(|win| win.missed_by(self.turn)) };
        Why { refutation, ..self }
    }

    /// Where the mistake was made.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The mistake.
    pub fn turn(&self) -> Turn {
        self.turn
    }

    /// The most natural turn that keeps the result. Of those that win, it is one of the fastest.
    pub fn better(&self) -> Turn {
        self.better
    }

    /// How many turns are known to keep the result.
    pub fn kept(&self) -> usize {
        self.kept
    }

    /// How many turns there are.
    pub fn legal(&self) -> usize {
        self.position.turns().len()
    }

    /// The win that the mistake allows or, if it only draws, the one that it misses. `None` where
    /// the tables end before its idea shows.
    pub fn refutation(&self) -> Option<&Refutation> {
        self.refutation.as_ref()
    }

    /// Like "b2 gives up the draw."
    pub fn deed(&self) -> Message {
        message!("mistake-deed", turn = self.turn, had = self.had, is_lost = self.is_lost)
    }

    /// Like "It lets White threaten two mills from c4."
    pub fn reason(&self) -> Option<Message> {
        Some(message!("mistake-reason", ..self.refutation.as_ref()?))
    }

    /// What the winner does, and how it ends.
    pub fn story(&self) -> Option<Message> {
        let events = self.refutation.as_ref()?.events();
        Some(self.reason()?.then(self.idle_threat()).then(events))
    }

    /// Where the mistake has made a threat that the winner's first move stops.
    fn idle_threat(&self) -> Option<Message> {
        let refutation = self.refutation.as_ref().filter(|refutation| !refutation.is_missed())?;
        let point = refutation.line()[0].to();
        let threats = refutation.start().threats(self.position.mover());
        let is_blocked = threats.iter().all(|threat| threat.to() == point);
        let event = message!("course-idle-threat", side = refutation.winner(), point);
        if is_blocked && self.position.makes_threat(self.turn) { Some(event) } else { None }
    }

    /// Like "7 of the 15 moves would have held. The most natural is e1: it stops White's mill at e5."
    pub fn advice(&self) -> Message {
        let advice = self.choice();
        match self.contrast() {
            Some(contrast) => message!("advice-with-contrast", advice, contrast),
            None => message!("advice-plain", advice),
        }
    }

    fn choice(&self) -> Message {
        let Why { better, kept, .. } = *self;
        let gain = match self.had {
            Some(Outcome::Win) => "win",
            Some(_) => "hold",
            None => "at-least-draw",
        };
        let legal = self.legal();
        let share = match kept {
            _ if !self.is_counted => return message!("advice", better, gain),
            1 => "one",
            _ if kept + 1 == legal => "others",
            _ => "some",
        };
        message!("advice-count", better, gain, share, kept, legal)
    }

    /// It waits for the refutation, so that it is said only once.
    fn contrast(&self) -> Option<Message> {
        let win = self.refutation.as_ref()?;
        let refutation = if self.is_lost { Some(win) } else { None };
        let Why { position, turn: played, better, .. } = *self;
        Contrast { position, played, better, refutation }.clause()
    }

    /// The same sentences, for a comment that stands at the mistake itself.
    pub(super) fn comment(&self) -> Message {
        let Why { had, is_lost, .. } = *self;
        let deed = match &self.refutation {
            Some(refutation) => message!("annotation-with-reason", had, is_lost, ..refutation),
            None => message!("annotation", had, is_lost),
        };
        deed.then(self.advice())
    }
}

impl Worded for Why {
    fn message(&self) -> Message {
        self.deed().then(self.story()).then(self.advice())
    }
}

impl fmt::Display for Why {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}
