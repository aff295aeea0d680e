//! The state that the views share.

use leptos::prelude::*;
use morris::internal::{Reading, RulesExt};
use morris::{Analysis, Position, Rules};

use crate::browser::history;
use crate::derived::{Derived, derived};
use crate::model::address;
use crate::model::import::Import;
use crate::model::session::{Session, View};
use crate::tables::library::{Known, Library};
use crate::worker::Searcher;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Error(String),
    Note(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Rules,
    Import,
    Share,
    Games,
    Settings,
    Keys,
}

#[derive(Clone, Copy)]
pub struct App {
    pub session: RwSignal<Session>,
    pub library: Library,
    pub searcher: Searcher,
    pub rules: Derived<Rules>,
    pub position: Derived<Position>,
    /// What the tables say about the session's position.
    pub known: Derived<Known<Analysis>>,
    pub dialog: RwSignal<Option<Dialog>>,
    /// The text of an import that needs a decision, and what was read from it.
    pub import_text: RwSignal<String>,
    pub imported: RwSignal<Import>,
    pub is_unsaved: RwSignal<bool>,
    /// Each of these holds until the session's counter of pages, or of records, moves on.
    notice: RwSignal<Option<(u32, Notice)>>,
    review_wanted: RwSignal<Option<u32>>,
}

impl App {
    pub fn start() -> App {
        let (session, library) = (RwSignal::new(address::read("", None).0), Library::new());
        let position = derived(move || session.read().position());
        let app = App {
            session,
            library,
            searcher: Searcher::new(),
            rules: derived(move || session.read().rules()),
            position,
            known: derived(move || library.analyse(&position.get())),
            dialog: RwSignal::new(None),
            import_text: RwSignal::default(),
            imported: RwSignal::default(),
            is_unsaved: RwSignal::new(false),
            notice: RwSignal::new(None),
            review_wanted: RwSignal::new(None),
        };
        history::connect(app);
        app
    }

    /// Shows a message until the person does something else.
    pub fn notify(self, notice: Option<Notice>) {
        let pages = self.session.read_untracked().changes.pages;
        self.notice.set(notice.map(|notice| (pages, notice)));
    }

    pub fn notice(self) -> Option<Notice> {
        let (pages, notice) = self.notice.get()?;
        (pages == self.session.read().changes.pages).then_some(notice)
    }

    pub fn has_error(self) -> bool {
        matches!(untrack(|| self.notice()), Some(Notice::Error(_)))
    }

    /// Reviewing a 24-point game costs downloads and searches, so it waits to be asked for.
    pub fn wants_review(self) -> bool {
        self.rules.get().is_small()
            || self.review_wanted.get() == Some(self.session.read().changes.records)
    }

    pub fn ask_for_review(self) {
        self.review_wanted.set(Some(self.session.read_untracked().changes.records));
    }

    /// Opens the one sound game that was found, or else shows what there is to choose or mend.
    pub fn import(self, import: Import) {
        match import.sole_game() {
            Some(game) => self.open(game),
            None => {
                self.imported.set(import);
                self.dialog.set(Some(Dialog::Import));
            }
        }
    }

    /// Puts the legal part of a game on the board.
    pub fn open(self, reading: &Reading) {
        let Some(record) = reading.legal_part() else { return };
        self.session.write().open(record.clone(), View::Explore);
        self.ask_for_review();
        let left_out = reading.error().map(|error| format!("Left out: {error}"));
        let notes =
            left_out.into_iter().chain(reading.notes().iter().map(|note| format!("Note: {note}")));
        let notes = notes.collect::<Vec<_>>().join(". ");
        self.notify((!notes.is_empty()).then_some(Notice::Note(notes)));
        self.imported.set(Import::default());
        self.dialog.set(None);
    }
}
