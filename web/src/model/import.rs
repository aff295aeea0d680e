//! The games of whatever was pasted, dropped or opened; and all saved games as one such text.

use std::fmt::Write;
use std::time::{Duration, UNIX_EPOCH};

use morris::Rules;
use morris::record::{Reading, Record, RecordError, read_records};
use morris::text::excerpt;
use serde::{Deserialize, Serialize};

use super::saved::SavedGame;

/// More games than a browser can keep.
pub const MOST_GAMES: usize = 100_000;
const LISTED_ERRORS: usize = 5;
/// In an export, this tag holds the date of a game's last change.
const DATE_TAG: &str = "LastChanged";

/// One game of a text, in a form that a worker can send.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Found {
    /// All of it that is legal. Its date is 0 unless the text gives one.
    pub game: Option<SavedGame>,
    pub error: Option<String>,
    /// Other games in which it is legal.
    pub fits: Vec<Rules>,
    pub notes: Vec<String>,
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
    pub errors: Vec<String>,
    pub is_reading: bool,
}

/// Reads a text. Games that do not name their rules are taken as `rules`.
pub fn read(text: &str, rules: Rules) -> Result<impl Iterator<Item = Found>, RecordError> {
    Ok(read_records(text, rules)?.map(|reading| Found::of(&reading)))
}

/// One text that [`read`] gives the same games from, with their dates.
pub fn export<'a>(games: impl Iterator<Item = &'a SavedGame>) -> String {
    games.fold(String::new(), |mut text, game| {
        // The format ends with the year 9999.
        let date = UNIX_EPOCH + Duration::from_millis(game.saved.min(253_402_300_799_000));
        let _ = writeln!(
            text,
            "[{DATE_TAG} \"{}\"]\n{}",
            humantime::format_rfc3339_millis(date),
            with_variations_marked(game)
        );
        text
    })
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
        let game = reading.legal_part().cloned().map(|mut record| {
            let date = record.tag(DATE_TAG).and_then(|date| humantime::parse_rfc3339(date).ok());
            let millis =
                date.and_then(|date| date.duration_since(UNIX_EPOCH).ok()).unwrap_or_default();
            let _ = record.set_tag(DATE_TAG, None);
            SavedGame::of(&record, millis.as_millis() as u64)
        });
        Found {
            game,
            error: reading.error().map(ToString::to_string),
            fits: reading.error().map(|error| error.fits().to_vec()).unwrap_or_default(),
            notes: reading.notes().iter().map(ToString::to_string).collect(),
        }
    }

    pub fn title(&self) -> String {
        let parts = [self.game.as_ref().map(|game| &game.title), self.error.as_ref()];
        parts.into_iter().flatten().cloned().collect::<Vec<_>>().join(" · ")
    }

    /// What was left out or assumed, if anything was.
    pub fn remarks(&self) -> Option<String> {
        let left_out = self.error.iter().map(|error| format!("Left out: {error}"));
        let all: Vec<String> =
            left_out.chain(self.notes.iter().map(|note| format!("Note: {note}"))).collect();
        (!all.is_empty()).then(|| all.join(". "))
    }
}

impl Import {
    pub fn fail(&mut self, file: Option<&str>, cause: &str) {
        self.errors.push(file.map_or(cause.into(), |file| format!("{}: {cause}", excerpt(file))));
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
        (self.errors.is_empty() && only.error.is_none()).then_some(only)
    }

    /// The games that have no fault.
    pub fn sound(&self) -> impl Iterator<Item = &SavedGame> {
        self.games
            .iter()
            .filter(|(_, found)| found.error.is_none())
            .filter_map(|(_, found)| found.game.as_ref())
    }

    /// Why some texts gave no game.
    pub fn error(&self) -> Option<String> {
        let (listed, others) = self.errors.split_at(self.errors.len().min(LISTED_ERRORS));
        let more = (!others.is_empty()).then(|| format!(". {} more files fail", others.len()));
        (!listed.is_empty()).then(|| listed.join(". ") + &more.unwrap_or_default())
    }
}
