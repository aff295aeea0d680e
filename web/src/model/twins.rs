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
        if let Some(record) = read_if_played(&saved) {
            self.games.entry(record.key()).or_default().push(record);
        }
        self.texts.insert(saved.pgn);
    }

    pub fn has(&self, new: &SavedGame) -> bool {
        if self.texts.contains(&new.pgn) {
            return true;
        }
        let Some(new) = read_if_played(new) else { return false };
        let mut same = self.games.get(&new.key()).into_iter().flatten();
        same.any(|saved| adds_nothing(&new, saved))
    }
}

fn read_if_played(game: &SavedGame) -> Option<Record> {
    let is_played = ["[White ", "[Black ", "[Result "].iter().any(|tag| game.pgn.contains(tag));
    is_played.then(|| Record::from_pgn(&game.pgn).ok())?
}
