//! Tells which of some games are saved already.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use morris::record::{GameKey, Record};

use super::game_record::GameRecord;
use super::saved::SavedGame;

/// Whether saving `new` beside `saved` would add nothing. A line that nobody played has only its
/// text to be known by.
pub fn adds_nothing(new: &Record, saved: &Record) -> bool {
    let has_tags = || {
        // The saved game may have been renamed.
        new.tags().all(|(name, value)| name == "Event" || saved.tag(name) == Some(value))
    };
    if new.is_game() { saved.includes(new) && has_tags() } else { new == saved }
}

#[derive(Default)]
pub struct Twins {
    texts: HashSet<Arc<str>>,
    games: HashMap<GameKey, Vec<Record>>,
}

impl Twins {
    pub fn add(&mut self, saved: SavedGame) {
        if let Some(record) = read_if_text_may_differ(&saved) {
            self.games.entry(record.key()).or_default().push(record);
        }
        self.texts.insert(saved.pgn);
    }

    pub fn has(&self, new: &SavedGame) -> bool {
        if self.texts.contains(&new.pgn) {
            return true;
        }
        let Some(new) = read_if_text_may_differ(new) else { return false };
        let mut same = self.games.get(&new.key()).into_iter().flatten();
        same.any(|saved| adds_nothing(&new, saved))
    }
}

/// Reads a game that may have a twin with another text: one that was played, or whose start is
/// set up, which can be written with or without a FEN.
fn read_if_text_may_differ(game: &SavedGame) -> Option<Record> {
    let tags = ["[White ", "[Black ", "[Result ", "[Position "];
    if !tags.iter().any(|tag| game.pgn.contains(tag)) {
        return None;
    }
    Record::from_pgn(&game.pgn).ok()
}
