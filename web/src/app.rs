//! The state that the views share.

use leptos::prelude::*;
use morris::play::{Basis, Plan};
use morris::record::Reading;
use morris::{Analysis, Position, Rules, Turn};

use crate::browser::{history, store};
use crate::model::address;
use crate::model::import::Import;
use crate::model::known::Known;
use crate::model::session::{Session, View};
use crate::tables::library::Library;
use crate::worker::Searcher;

const TABLES_KEY: &str = "tables";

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
    pub rules: Memo<Rules>,
    pub position: Memo<Position>,
    /// What the tables say about the session's position.
    pub known: Memo<Known<Analysis>>,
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
    /// Makes the state, for every view below to find.
    pub fn start() -> App {
        let address = store::get(TABLES_KEY).filter(|address| !address.is_empty());
        let (session, library) = (RwSignal::new(address::read("", None).0), Library::new(address));
        let position = Memo::new(move |_| session.read().position());
        let app = App {
            session,
            library,
            searcher: Searcher::new(),
            rules: Memo::new(move |_| session.read().rules()),
            position,
            known: Memo::new(move |_| library.analyse(&position.get())),
            dialog: RwSignal::new(None),
            import_text: RwSignal::default(),
            imported: RwSignal::default(),
            is_unsaved: RwSignal::new(false),
            notice: RwSignal::new(None),
            review_wanted: RwSignal::new(None),
        };
        provide_context(app);
        app
    }

    pub fn get() -> App {
        expect_context()
    }

    /// The address of what is shown, to pass on.
    pub fn link(self) -> String {
        history::link(&address::write(&self.session.read(), address::LINK_TURNS))
    }

    /// The tables' best turn in the session's position, or else the search's.
    pub fn best_turn(self) -> Known<Option<(Turn, Basis)>> {
        let position = self.position.get();
        let plan = self.library.ask(position.rules(), |table| Plan::for_best(table, &position));
        plan.and_then(|plan| {
            plan.map_or(Known::Ready(None), |plan| self.searcher.choose(&plan).map(Some))
        })
    }

    /// Takes the large tables from the folder at `address`, now and on later visits.
    pub fn use_tables_at(self, address: Option<String>) {
        store::set(TABLES_KEY, address.as_deref().unwrap_or(""));
        self.library.set_address(address);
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
