//! What the page keeps in `localStorage`. `docs/page.md` lists the keys.
//!
//! Each game, puzzle and setting has a key of its own, so that two tabs never write the same one
//! with different things in mind.

use leptos::prelude::window;
use morris::record::Record;
use serde::{Deserialize, Serialize};
use web_sys::Storage;

const PREFIX: &str = "morris.v1.";
const GAME: &str = "game.";
pub const RECENT_GAMES: usize = 100;

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn get(key: &str) -> Option<String> {
    storage()?.get_item(&format!("{PREFIX}{key}")).ok()?
}

/// `None` where storage is blocked or full.
pub fn set(key: &str, value: &str) -> Option<()> {
    storage()?.set_item(&format!("{PREFIX}{key}"), value).ok()
}

pub fn remove(key: &str) -> Option<()> {
    storage()?.remove_item(&format!("{PREFIX}{key}")).ok()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    #[serde(skip)]
    pub key: String,
    /// Milliseconds since 1970.
    pub saved: u64,
    pub title: String,
    pub pgn: String,
}

impl SavedGame {
    pub fn load(key: &str) -> Option<SavedGame> {
        Some(SavedGame { key: key.into(), ..serde_json::from_str(&get(key)?).ok()? })
    }

    /// Every saved game, the latest first.
    pub fn recent() -> Vec<SavedGame> {
        let Some(storage) = storage() else { return Vec::new() };
        let keys = (0..storage.length().unwrap_or(0)).filter_map(|nth| storage.key(nth).ok()?);
        let load = |key: String| {
            SavedGame::load(key.strip_prefix(PREFIX).filter(|k| k.starts_with(GAME))?)
        };
        let mut games: Vec<SavedGame> = keys.filter_map(load).collect();
        games.sort_by_key(|game| std::cmp::Reverse(game.saved));
        games
    }

    /// Saves `record` over `earlier`, unless another tab has changed that since.
    pub fn save(record: &Record, earlier: Option<&SavedGame>) -> Option<SavedGame> {
        let (pgn, saved) = (record.to_string(), js_sys::Date::now() as u64);
        let is_ours =
            |game: &&SavedGame| SavedGame::load(&game.key).is_some_and(|now| now.pgn == game.pgn);
        let key = earlier.filter(is_ours).map(|game| game.key.clone()).unwrap_or_else(|| {
            let recent = SavedGame::recent();
            if let Some(same) = recent.iter().find(|game| game.pgn == pgn) {
                return same.key.clone();
            }
            for old in recent.iter().skip(RECENT_GAMES - 1) {
                remove(&old.key);
            }
            format!("{GAME}{saved}-{}", (js_sys::Math::random() * 1e9) as u32)
        });
        let game = SavedGame { key, saved, title: record.title(), pgn };
        set(&game.key, &serde_json::to_string(&game).ok()?).map(|()| game)
    }
}
