//! The games of whatever was pasted, dropped or opened; and all saved games as one such text.

use std::fmt::Write;
use std::time::{Duration, UNIX_EPOCH};

use morris::record::{Reading, Record, RecordError, read_records};
use morris::text::excerpt;
use morris::words::{Message, Worded};
use morris::{Rules, message};
use serde::{Deserialize, Serialize};

use super::desk::Notice;
use super::saved::SavedGame;
use super::words::full_stop;

/// More games than a browser can keep.
pub const MOST_GAMES: usize = 100_000;
const LISTED_ERRORS: usize = 5;
/// In an export, this tag holds the date of a game's last change.
const DATE_TAG: &str = "LastChanged";
/// In milliseconds. The format has no later date.
const END_OF_YEAR_9999: u64 = 253_402_300_799_000;

/// One game of a text, in a form that a worker can send.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Found {
    /// All of it that is legal. Its date is 0 unless the text gives one.
    pub game: Option<SavedGame>,
    /// What tells it from the others of its text.
    pub title: Option<Message>,
    pub error: Option<Message>,
    /// Other games in which it is legal.
    pub fits: Vec<Rules>,
    pub notes: Vec<Message>,
}

/// The text that a game is from.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    pub nth: usize,
    /// The name of its file, where there are several.
    pub file: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Import {
    pub games: Vec<(Origin, Found)>,
    pub errors: Vec<Message>,
    pub is_reading: bool,
}

/// Reads a text. Games that do not name their rules are taken as `rules`.
pub fn read(text: &str, rules: Rules) -> Result<impl Iterator<Item = Found>, RecordError> {
    Ok(read_records(text, rules)?.map(|reading| Found::of(&reading)))
}

/// One text that [`read`] gives the same games from, with their dates.
pub fn export<'a>(games: impl Iterator<Item = &'a SavedGame>) -> String {
    let mut text = String::new();
    for game in games {
        let date = UNIX_EPOCH + Duration::from_millis(game.saved.min(END_OF_YEAR_9999));
        let _ = writeln!(text, "[{DATE_TAG} \"{}\"]", humantime::format_rfc3339_millis(date));
        let _ = writeln!(text, "{}", with_variations_marked(game));
    }
    text
}

/// A saved game may leave it to `PlyCount` to say where it ended, which other readers do not heed.
fn with_variations_marked(game: &SavedGame) -> String {
    if game.pgn.contains("[PlyCount ")
        && let Ok(record) = Record::from_pgn(&game.pgn)
    {
        return record.to_string();
    }
    game.pgn.to_string()
}

impl Found {
    fn of(reading: &Reading) -> Found {
        let error = reading.error().map(Worded::message);
        let title = reading.legal_part().map(Record::title_message);
        Found {
            game: reading.legal_part().cloned().map(with_its_date),
            title: title.into_iter().chain(error.clone()).reduce(Message::beside),
            error,
            fits: reading.error().map(|error| error.fits().to_vec()).unwrap_or_default(),
            notes: reading.notes().iter().map(Worded::message).collect(),
        }
    }

    /// What was left out or assumed, if anything was.
    pub fn remarks(&self) -> Option<Message> {
        let left_out = self.error.clone().map(|cause| message!("import-left-out", cause));
        let notes = self.notes.iter().cloned().map(|cause| message!("import-note", cause));
        left_out.into_iter().chain(notes).reduce(full_stop)
    }
}

/// Takes the date of its last change out of the record, where an export has put it.
fn with_its_date(mut record: Record) -> SavedGame {
    let date = record.tag(DATE_TAG).and_then(|date| humantime::parse_rfc3339(date).ok());
    let age = date.and_then(|date| date.duration_since(UNIX_EPOCH).ok()).unwrap_or_default();
    let _ = record.set_tag(DATE_TAG, None);
    SavedGame::of(&record, age.as_millis() as u64)
}

impl Import {
    pub fn fail(&mut self, file: Option<&str>, cause: Message) {
        self.errors.push(match file {
            Some(file) => message!("in-file", file = excerpt(file), cause),
            None => cause,
        });
    }

    /// Takes a second reading of the `nth` text, for those of its games that only this makes sound.
    pub fn mend(&mut self, nth: usize, reading: Vec<Found>) {
        let games = self.games.iter_mut().filter(|(origin, _)| origin.nth == nth);
        for ((_, first), second) in games.zip(reading) {
            if first.error.is_some() && second.error.is_none() {
                *first = second;
            }
        }
    }

    /// The one game, if that is all and it is sound.
    pub fn sole_game(&self) -> Option<&Found> {
        let [(_, only)] = &self.games[..] else { return None };
        if self.errors.is_empty() && only.error.is_none() { Some(only) } else { None }
    }

    /// The games that have no fault.
    pub fn sound(&self) -> impl Iterator<Item = &SavedGame> {
        self.games
            .iter()
            .filter(|(_, found)| found.error.is_none())
            .filter_map(|(_, found)| found.game.as_ref())
    }

    /// Why some texts gave no game.
    pub fn error(&self) -> Option<Message> {
        let mut errors: Vec<Message> = self.errors.iter().take(LISTED_ERRORS).cloned().collect();
        let more = self.errors.len() - errors.len();
        if more > 0 {
            errors.push(message!("import-more-fail", more));
        }
        errors.into_iter().reduce(full_stop)
    }
}

/// What to say once some games have been `added`, some were `known`, and some found no room.
pub fn outcome(added: usize, known: usize, refused: usize) -> Notice {
    let text = match known {
        0 => message!("import-added", added),
        _ if added == 0 => message!("import-all-known", known),
        _ => message!("import-added-some", added, known),
    };
    if refused > 0 {
        Notice::Error(text.then(message!("import-refused", refused)))
    } else if added == 0 {
        Notice::Note(text)
    } else {
        Notice::Done(text)
    }
}
