//! A browser in miniature: shared storage, and tabs with their histories.

mod cases;
mod played;
mod random;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use super::arriving::Entry;
use super::{Desk, Memory};
use crate::model::saved::{KeyStore, Refused, Saved};

#[derive(Default)]
struct Contents {
    values: BTreeMap<String, String>,
    clock: u64,
    is_full: bool,
}

#[derive(Clone, Default)]
pub struct Browser(Arc<Mutex<Contents>>);

impl KeyStore for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.0.lock().unwrap().values.get(key).cloned()
    }

    fn set(&self, key: &str, value: Option<&str>) -> Result<(), Refused> {
        let mut contents = self.0.lock().unwrap();
        match value {
            Some(_) if contents.is_full => return Err(Refused),
            Some(value) => contents.values.insert(key.into(), value.into()),
            None => contents.values.remove(key),
        };
        Ok(())
    }

    fn keys(&self) -> Vec<String> {
        self.0.lock().unwrap().values.keys().cloned().collect()
    }

    fn now(&self) -> u64 {
        let mut contents = self.0.lock().unwrap();
        contents.clock += 1;
        contents.clock
    }

    fn today(&self) -> String {
        "2026.03.14".into()
    }

    fn random(&self) -> u32 {
        0
    }
}

struct Tab {
    browser: Browser,
    desk: Desk,
    history: Vec<Entry>,
    here: usize,
}

impl Browser {
    fn open(&self, query: &str) -> Tab {
        let desk = Desk::new(Saved::new(self.clone()), Memory::default(), query, None);
        Tab { browser: self.clone(), history: vec![desk.entry()], here: 0, desk }
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn pass(&self, milliseconds: u64) {
        self.0.lock().unwrap().clock += milliseconds;
    }

    /// The moves of each saved game, the latest first.
    pub fn games(&self) -> Vec<String> {
        let games = Saved::new(self.clone()).games();
        games.iter().map(|(_, game)| moves_of(&game.pgn)).collect()
    }
}

fn moves_of(pgn: &str) -> String {
    pgn.split_once("\n\n").unwrap().1.trim().into()
}

impl Tab {
    /// Lets `act` use the desk, and keeps the history as the page does.
    fn with(&mut self, act: impl FnOnce(&mut Desk)) -> &mut Tab {
        let pages = self.desk.counters().pages;
        act(&mut self.desk);
        self.here += usize::from(self.desk.counters().pages != pages);
        if self.desk.counters().pages != pages {
            self.history.truncate(self.here);
            self.history.push(self.desk.entry());
        }
        self.history[self.here] = self.desk.entry();
        self
    }

    fn play(&mut self, moves: &str) -> &mut Tab {
        for text in moves.split(' ') {
            self.with(|desk| desk.play(desk.position().parse_turn(text).unwrap()));
        }
        self
    }

    fn reload(&mut self) -> &mut Tab {
        let kept = serde_json::to_string(&(
            self.desk.memory().latest(usize::MAX),
            &self.history[self.here],
        ));
        let (memory, entry): (Memory, Entry) = serde_json::from_str(&kept.unwrap()).unwrap();
        self.desk = Desk::new(Saved::new(self.browser.clone()), memory, "", Some(entry));
        self.with(|_| {})
    }

    /// Goes Back, or Forward.
    fn travel(&mut self, entries: isize) -> &mut Tab {
        let Some(to) = self.here.checked_add_signed(entries).filter(|&to| to < self.history.len())
        else {
            return self;
        };
        let entry = self.history[to].clone();
        self.here = to;
        self.with(|desk| desk.arrive("", Some(entry)))
    }

    fn moves(&self) -> String {
        moves_of(&self.desk.record().to_string())
    }

    fn query(&self) -> String {
        self.desk.query()
    }
}
