//! Reads pasted texts and files, without holding up the page.

use gloo_file::Blob;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use morris::record::Record;
use morris::text::excerpt;
use morris::words::{Message, Worded};
use morris::{Rules, message};

use crate::app::App;
use crate::browser::task::Task;
use crate::browser::{files, timer};
use crate::model::desk::Notice;
use crate::model::import::{self, Found, Import, MOST_GAMES, Origin};
use crate::model::saved::SavedGame;
use crate::model::twins::Twins;
use crate::model::view::{Dialog, View};
use crate::worker::{Job, Reply, Worker};

/// A text of up to so many bytes is read at once, and shown for mending. A worker reads the others.
pub const SHORT_TEXT: usize = 10_000;
/// So many games are saved between two frames.
const SAVED_AT_ONCE: usize = 250;
const FRAME_MS: u32 = 17;

/// A text, and the name of its file.
pub type Text = (Option<String>, Blob);

#[derive(Clone, Copy)]
pub struct Importer {
    app: App,
    /// What is in the Import box.
    pub typed: RwSignal<String>,
    pub found: RwSignal<Import>,
    texts: StoredValue<Vec<Text>, LocalStorage>,
    task: StoredValue<Option<Task>>,
}

impl Importer {
    pub fn new(app: App) -> Importer {
        let importer = Importer {
            app,
            typed: RwSignal::default(),
            found: RwSignal::default(),
            texts: StoredValue::new_local(Vec::new()),
            task: StoredValue::default(),
        };
        Effect::new(move |was_open: Option<bool>| {
            let is_open = app.dialog.get() == Some(Dialog::Import);
            if was_open == Some(true) && !is_open && !importer.found.read_untracked().is_reading {
                importer.clear();
            }
            is_open
        });
        importer
    }

    pub fn read_text(self, text: &str) {
        self.typed.set(if text.len() <= SHORT_TEXT { text.into() } else { String::new() });
        self.read(vec![(None, Blob::new(text))]);
    }

    /// Opens the one sound game of `texts`, or else shows what there is to choose or mend.
    pub fn read(self, texts: Vec<Text>) {
        let rules = self.app.rules.get_untracked();
        self.texts.set_value(texts.clone());
        self.found.set(Import { is_reading: true, ..Import::default() });
        self.task.set_value(Some(Task::spawn(async move {
            for (nth, (file, blob)) in texts.iter().enumerate() {
                let origin =
                    Origin { nth, file: file.as_deref().filter(|_| texts.len() > 1).map(excerpt) };
                if let Err(cause) = self.gather(blob, rules, |games| self.add(&origin, games)).await
                {
                    self.found.write().fail(file.as_deref(), cause);
                }
            }
            self.show_what_was_found();
        })));
    }

    /// Reads the `nth` text again, with other rules for its games that failed.
    pub fn read_as(self, nth: usize, rules: Rules) {
        let Some((file, blob)) = self.texts.read_value().get(nth).cloned() else { return };
        self.found.write().is_reading = true;
        self.task.set_value(Some(Task::spawn(async move {
            let mut reading = Vec::new();
            let collect = |games: Vec<Found>| {
                reading.extend(games.into_iter().take(MOST_GAMES - reading.len()));
                Ok(())
            };
            match self.gather(&blob, rules, collect).await {
                Ok(()) => self.found.write().mend(nth, reading),
                Err(cause) => self.found.write().fail(file.as_deref(), cause),
            }
            self.show_what_was_found();
        })));
    }

    fn show_what_was_found(self) {
        self.found.write().is_reading = false;
        let sole = self.found.read_untracked().sole_game().cloned();
        match sole {
            Some(game) => self.open(&game),
            None => self.app.open(Dialog::Import),
        }
    }

    fn add(self, origin: &Origin, games: Vec<Found>) -> Result<(), Message> {
        let mut found = self.found.write();
        let room = MOST_GAMES - found.games.len();
        let is_over = games.len() > room;
        found.games.extend(games.into_iter().take(room).map(|game| (origin.clone(), game)));
        if is_over {
            return Err(message!("import-too-many", most = MOST_GAMES));
        }
        Ok(())
    }

    /// Gives the games of one text to `add`, some at a time.
    async fn gather(
        self,
        blob: &Blob,
        rules: Rules,
        mut add: impl FnMut(Vec<Found>) -> Result<(), Message>,
    ) -> Result<(), Message> {
        files::check_size(blob)?;
        if blob.size() as usize <= SHORT_TEXT {
            let text = files::read(blob).await?;
            return add(import::read(&text, rules).map_err(|error| error.message())?.collect());
        }
        self.app.open(Dialog::Import);
        let mut worker = Worker::start()?;
        worker.send_with(&Job::Read(rules), AsRef::<wasm_bindgen::JsValue>::as_ref(blob));
        while let Reply::Games(games) = worker.reply().await? {
            add(games)?;
        }
        Ok(())
    }

    /// Puts the legal part of a game on the board.
    pub fn open(self, found: &Found) {
        let Some(Ok(record)) = found.game.as_ref().map(|game| Record::from_pgn(&game.pgn)) else {
            return;
        };
        let note = found.remarks().map(Notice::Note);
        self.task.set_value(Some(Task::spawn(async move {
            // Reading a long game and drawing it would together hold up the page.
            TimeoutFuture::new(FRAME_MS).await;
            self.app.command(|desk| {
                desk.open(record, View::Explore);
                desk.review();
                desk.notify(note);
            });
            self.finish();
        })));
    }

    /// Saves every sound game that is not saved yet, and then lists them or `sums_up` their reviews.
    pub fn save_all(self, sums_up: bool) {
        self.found.write().is_reading = true;
        self.task.set_value(Some(Task::spawn(async move {
            let sound: Vec<SavedGame> = self.found.read_untracked().sound().cloned().collect();
            let new = self.not_yet_saved(&sound).await;
            let known = sound.len() - new.len();
            let mut added = 0;
            for games in new.chunks(SAVED_AT_ONCE) {
                TimeoutFuture::new(0).await;
                let kept = self.app.command(|desk| desk.add_games(games, added > 0));
                added += kept;
                if kept < games.len() {
                    break;
                }
            }
            let outcome = import::outcome(added, known, new.len() - added);
            self.app.command(|desk| desk.notify(Some(outcome)));
            self.finish();
            if sums_up { self.app.study(sound) } else { self.app.open(Dialog::Games) }
        })));
    }

    /// Those of `games` that add something to the saved ones, each with a date.
    async fn not_yet_saved(self, games: &[SavedGame]) -> Vec<SavedGame> {
        let saved = self.app.desk_untracked().saved().games();
        let now = self.app.desk_untracked().saved().now();
        let mut twins = Twins::default();
        for (_, game) in saved {
            timer::breathe().await;
            twins.add(game);
        }
        let mut new = Vec::new();
        for game in games {
            timer::breathe().await;
            if !twins.has(game) {
                let saved = if game.saved == 0 { now } else { game.saved };
                new.push(SavedGame { saved, ..game.clone() });
            }
        }
        new
    }

    fn finish(self) {
        self.clear();
        self.app.close_dialog();
    }

    fn clear(self) {
        self.typed.set(String::new());
        self.found.set(Import::default());
    }
}
