//! The one reader of records and positions.
//!
//! Whatever looks like a move or a position is used, or is an error; only prose is skipped. A text
//! is cut into `words` and `lines`, and split into `games`. A game's `draft` has its moves told
//! from its `prose`. That leaves a `script`, which goes through a `replay` that checks its
//! `numbers`.

mod action;
mod draft;
mod engine_line;
mod error;
mod games;
mod lines;
mod link;
mod messages;
mod named;
mod numbers;
mod position;
mod prose;
mod reading;
mod replay;
mod run;
mod script;
mod tags;
mod unread;
mod words;

use std::iter::Peekable;

pub use self::engine_line::{EngineLine, EngineLineError};
pub use self::error::{Fault, MAX_BYTES, Note, RecordError};
use self::games::Drafts;
pub use self::reading::Reading;
use self::script::Script;
use super::tree::Record;
use super::write::Step;
use crate::game::error::PositionError;
use crate::game::position::Position;
use crate::game::rules::Rules;
use crate::text::{excerpt, is_gap, is_garbled};

/// The games of a text. Each is read only when it is asked for.
pub struct Readings<'a> {
    drafts: Peekable<Drafts<'a>>,
    selected: Rules,
    heading: Rules,
}

impl Iterator for Readings<'_> {
    type Item = Reading;

    fn next(&mut self) -> Option<Reading> {
        self.drafts.next().map(|draft| draft::read(draft, self.selected, &mut self.heading))
    }

    fn count(self) -> usize {
        self.drafts.count()
    }
}

/// Reads the games of `text`, of which there is at least one. Those that do not name their rules
/// are taken as `selected`.
///
/// # Errors
///
/// The text holds no game, or is too large.
pub fn read_records(text: &str, selected: Rules) -> Result<Readings<'_>, RecordError> {
    check_size(text.len())?;
    // Old DOS editors end a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}');
    let mut drafts = Drafts::new(text).peekable();
    if drafts.peek().is_some() {
        return Ok(Readings { drafts, selected, heading: selected });
    }
    let fault = match unread::check(&lines::Lines::new(text).collect::<Vec<_>>()) {
        Err(fault) => fault,
        Ok(()) if text.trim_matches(is_gap).is_empty() => Fault::Empty,
        Ok(()) => Fault::NoGame(excerpt(text)),
    };
    Err(RecordError { is_garbled: is_garbled(text), ..fault.into() })
}

/// Refuses a text by its size alone, which is known before it is read.
///
/// # Errors
///
/// It has more than [`MAX_BYTES`].
pub fn check_size(bytes: usize) -> Result<(), RecordError> {
    if bytes > MAX_BYTES { Err(Fault::TooLarge.into()) } else { Ok(()) }
}

/// Reads one position: our text, Sanmill's FEN or Malom's line.
///
/// # Errors
///
/// Names the part that cannot be read, or all that makes the position invalid.
pub fn read_position(rules: Rules, text: &str) -> Result<Position, PositionError> {
    position::read(rules, text.trim_matches(is_gap))
}

/// Reads a bare list of moves, as in an address or an argument, where `_` is a space. Nothing in
/// it is skipped as prose.
pub fn read_moves(start: Position, text: &str) -> Reading {
    let text = script::one_line(text);
    let script = Script::of_moves(&text);
    let checked = check_size(text.len()).and_then(|()| Ok(script.check_limits()?));
    let mut reading = match checked {
        Ok(()) => script.play(start),
        Err(error) => Reading::failed(error),
    };
    if reading.record.is_none() {
        reading.record = Some(Record::new(start));
    }
    reading
}

impl Record {
    /// Checks that [`read_records`] would take this record's text.
    ///
    /// # Errors
    ///
    /// It has too many turns, or its variations are nested too deep.
    pub fn check_limits(&self) -> Result<(), RecordError> {
        let steps = self.steps();
        let depths = steps.iter().map(|step| match step {
            Step::Open => 1,
            Step::Close => -1,
            Step::Turn(..) => 0,
        });
        let turns = depths.clone().filter(|&change| change == 0).count();
        Ok(error::check_limits(turns, depths)?)
    }

    /// Reads back what a record wrote, however large it has grown.
    ///
    /// # Errors
    ///
    /// The text is not a sound record.
    pub fn from_pgn(text: &str) -> Result<Record, RecordError> {
        let mut draft = Drafts::new(text).next().ok_or_else(|| Fault::NoGame(excerpt(text)))?;
        draft.is_unlimited = true;
        draft::read(draft, Rules::default(), &mut Rules::default()).into_record()
    }
}
