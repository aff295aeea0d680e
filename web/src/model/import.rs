//! The games of whatever was pasted, dropped or opened.

use std::sync::Arc;

use morris::Rules;
use morris::record::{Reading, read_records};
use morris::text::excerpt;

/// Longer lists are cut short.
const LISTED_GAMES: usize = 1000;
const LISTED_ERRORS: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Import {
    games: Vec<Found>,
    count: usize,
    errors: Vec<String>,
}

/// A game, and where it came from.
#[derive(Clone, Debug)]
pub struct Found {
    pub reading: Reading,
    file: Option<String>,
    text: Arc<str>,
    nth: usize,
}

impl Import {
    /// Reads a text. Games that do not name their rules are taken as `rules`.
    pub fn add(&mut self, file: Option<&str>, text: &str, rules: Rules) {
        let mut readings = match read_records(text, rules) {
            Ok(readings) => readings,
            Err(error) => return self.fail(file, &error.to_string()),
        };
        let (text, room) = (Arc::from(text), LISTED_GAMES - self.games.len());
        for (nth, reading) in readings.by_ref().take(room).enumerate() {
            self.games.push(Found {
                reading,
                file: file.map(excerpt),
                text: Arc::clone(&text),
                nth,
            });
            self.count += 1;
        }
        self.count += readings.count();
    }

    pub fn fail(&mut self, file: Option<&str>, cause: &str) {
        self.errors.push(file.map_or(cause.into(), |file| format!("{}: {cause}", excerpt(file))));
    }

    /// The one game, if that is all and it is sound.
    pub fn sole_game(&self) -> Option<&Reading> {
        let [only] = &self.games[..] else { return None };
        (self.errors.is_empty() && only.reading.error().is_none()).then_some(&only.reading)
    }

    pub fn games(&self) -> &[Found] {
        &self.games
    }

    /// How many games there are, listed or not.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Why some texts gave no game.
    pub fn errors(&self) -> Option<String> {
        let (listed, others) = self.errors.split_at(self.errors.len().min(LISTED_ERRORS));
        let more = (!others.is_empty()).then(|| format!(". {} more files fail", others.len()));
        (!listed.is_empty()).then(|| listed.join(". ") + &more.unwrap_or_default())
    }
}

impl Found {
    pub fn title(&self) -> String {
        self.file.iter().cloned().chain([self.reading.title()]).collect::<Vec<_>>().join(" · ")
    }

    pub fn read_as(&self, rules: Rules) -> Option<Reading> {
        read_records(&self.text, rules).ok()?.nth(self.nth)
    }
}
