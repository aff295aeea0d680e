//! The state that the views share.

use std::time::Duration;

use leptos::prelude::*;
use morris::play::{Basis, Plan};
use morris::{Analysis, Position, Rules, TableError, Tablebase, Turn};

use crate::browser::{history, timer};
use crate::model::desk::Desk;
use crate::model::known::Known;
use crate::tables::library::Library;
use crate::tables::local_solve::LocalSolve;
use crate::tables::offline;
use crate::worker::Searcher;

const TABLES_KEY: &str = "tables";
/// A search takes over from a 24-point table that has not come in this time.
const PATIENCE: Duration = Duration::from_secs(4);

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
    pub desk: RwSignal<Desk>,
    pub library: Library,
    pub solve: LocalSolve,
    pub searcher: Searcher,
    pub rules: Memo<Rules>,
    pub position: Memo<Position>,
    /// What the tables say about that position.
    pub known: Memo<Known<Analysis>>,
    /// Whether they are taking too long over it.
    pub is_overdue: RwSignal<bool>,
    /// Counts the changes of the record, for what must not run again at every step.
    pub edits: Memo<u32>,
    pub dialog: RwSignal<Option<Dialog>>,
}

impl App {
    /// Makes the state, for every view below to find.
    pub fn start(desk: RwSignal<Desk>) {
        let address = desk.read_untracked().saved().get(TABLES_KEY);
        let library = Library::new(address.filter(|address| !address.is_empty()));
        let position = Memo::new(move |_| desk.read().position());
        let known = Memo::new(move |_| library.analyse(&position.get()));
        let (is_overdue, is_waiting) =
            (RwSignal::new(false), Memo::new(move |_| known.get() == Known::Waiting));
        Effect::new(move || {
            is_overdue.set(false);
            if is_waiting.get() && !position.get().rules().is_small() {
                timer::after(PATIENCE, move || is_overdue.set(true));
            }
        });
        Effect::new(move |has_begun: Option<bool>| {
            has_begun == Some(true) || (!is_waiting.get()).then(offline::fetch_the_rest).is_some()
        });
        let rules = Memo::new(move |_| desk.read().rules());
        provide_context(App {
            desk,
            library,
            solve: LocalSolve::new(library, rules),
            searcher: Searcher::new(),
            rules,
            position,
            known,
            is_overdue,
            edits: Memo::new(move |_| desk.read().counters().edits),
            dialog: RwSignal::new(None),
        });
    }

    pub fn get() -> App {
        expect_context()
    }

    /// The address of what is shown, to pass on.
    pub fn link(self) -> String {
        history::link(&self.desk.read().query())
    }

    /// Plans a turn in the current position. Where its table cannot be had, the plan does without.
    pub fn plan(
        self,
        plan: impl FnOnce(&Tablebase) -> Result<Option<Plan>, TableError>,
    ) -> Known<Option<Plan>> {
        let rules = self.position.get().rules();
        match *self.known.read() {
            Known::Ready(_) => self.library.ask(rules, plan),
            Known::Waiting if !self.is_overdue.get() => Known::Waiting,
            _ => plan(&Tablebase::empty(rules)).into(),
        }
    }

    /// The tables' best turn in the current position, or else the search's.
    pub fn best_turn(self) -> Known<Option<(Turn, Basis)>> {
        let position = self.position.get();
        self.choose(self.plan(|table| Plan::for_best(table, &position)))
    }

    /// The turn that `plan` comes to.
    pub fn choose(self, plan: Known<Option<Plan>>) -> Known<Option<(Turn, Basis)>> {
        plan.and_then(|plan| {
            plan.map_or(Known::Ready(None), |plan| self.searcher.choose(&plan).map(Some))
        })
    }

    /// Takes the large tables from the folder at `address`, now and on later visits.
    pub fn use_tables_at(self, address: Option<String>) {
        self.desk.write().remember(TABLES_KEY, address.as_deref().unwrap_or(""));
        self.library.set_address(address);
    }
}
