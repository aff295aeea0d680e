//! Finds saved games by words, without the cost of reading their moves.

use std::collections::HashMap;

use morris::words::Language;
use morris::{Rules, message};

use super::saved::{SavedGame, may_be_unfinished};

pub struct Search<'a> {
    words: Vec<String>,
    language: &'a Language,
    unfinished: String,
    /// The names of the games that have come up so far.
    names: HashMap<Rules, String>,
}

impl<'a> Search<'a> {
    pub fn new(typed: &str, language: &'a Language) -> Search<'a> {
        Search {
            words: typed.to_lowercase().split_whitespace().map(String::from).collect(),
            language,
            unfinished: language.say(&message!("caption-unfinished")),
            names: HashMap::new(),
        }
    }

    /// Whether every word is in the game's record, or in what a list says of it.
    pub fn finds(&mut self, game: &SavedGame) -> bool {
        if self.words.is_empty() {
            return true;
        }
        let mut parts: Vec<&str> = vec![&game.title, &game.pgn];
        if may_be_unfinished(&game.pgn) {
            parts.push(&self.unfinished);
        }
        if let Some(rules) = rules_of(&game.pgn) {
            let name = || self.language.say(&rules.name_message());
            parts.push(self.names.entry(rules).or_insert_with(name));
        }
        let text = parts.join(" ").to_lowercase();
        self.words.iter().all(|word| text.contains(word))
    }
}

fn rules_of(pgn: &str) -> Option<Rules> {
    let tag = pgn.lines().find_map(|line| line.strip_prefix("[Variant \""))?;
    tag.strip_suffix("\"]")?.parse().ok()
}
