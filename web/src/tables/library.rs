//! The tables of every game that has been asked about. Each is filed under its rules, and a
//! position is looked up under its own, so a late download can never colour another game.

use std::collections::HashMap;
use std::rc::Rc;

use leptos::prelude::*;
use morris::internal::{PositionExt, RulesExt, analyse_without_traps, layered};
use morris::{Analysis, Position, Rules, TableError, Tablebase};
use serde::Deserialize;
use wasm_bindgen_futures::spawn_local;

use super::large::Source;
use super::shipped::Shipped;
use crate::browser::{cache, fetch, store};
use crate::worker::{Reply, Request, Worker};

const ADDRESS_KEY: &str = "tables";

/// An answer that may not have come yet.
#[derive(Clone, Debug, PartialEq)]
pub enum Known<T> {
    Waiting,
    Failed(String),
    Ready(T),
}

impl<T> Known<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Known<U> {
        match self {
            Known::Waiting => Known::Waiting,
            Known::Failed(error) => Known::Failed(error),
            Known::Ready(answer) => Known::Ready(change(answer)),
        }
    }

    pub fn ready(self) -> Option<T> {
        if let Known::Ready(answer) = self { Some(answer) } else { None }
    }
}

/// How far a game's table is.
#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Opening,
    /// With the per cent that is done, as is the next.
    Downloading(u8),
    Solving(u8),
    Cancelled,
    Failed(String),
    /// With a warning, if tables at an address could not be opened.
    Ready(Option<String>),
}

struct Shelf {
    status: Status,
    table: Option<Rc<Tablebase>>,
    /// Dropping it stops the solve.
    solver: Option<Worker>,
}

#[derive(Clone, Copy)]
pub struct Library {
    shelves: StoredValue<HashMap<Rules, Shelf>, LocalStorage>,
    /// The address that the person has typed in, or nothing.
    address: StoredValue<String>,
    changed: Trigger,
}

impl Library {
    pub fn new() -> Library {
        Library {
            shelves: StoredValue::new_local(HashMap::new()),
            address: StoredValue::new(store::get(ADDRESS_KEY).unwrap_or_default()),
            changed: Trigger::new(),
        }
    }

    /// How far the table for `rules` is. Asking starts to load it.
    pub fn status(self, rules: Rules) -> Status {
        self.changed.track();
        let mut shelves = self.shelves.write_value();
        let shelf = shelves.entry(rules).or_insert_with(|| {
            spawn_local(self.load(rules));
            Shelf { status: Status::Opening, table: None, solver: None }
        });
        shelf.status.clone()
    }

    pub fn analyse(self, position: &Position) -> Known<Analysis> {
        self.ask(position.rules(), |table| table.analyse(position))
    }

    /// The same values, for many positions at a time; draws are left unranked.
    pub fn analyse_quickly(self, position: &Position) -> Known<Analysis> {
        self.ask(position.rules(), |table| analyse_without_traps(table, position))
    }

    /// The best turns from a decided `position` to the end, or as far as the tables go.
    pub fn best_line(self, mut position: Position) -> Known<Vec<morris::Turn>> {
        self.ask(position.rules(), |table| {
            let mut line = Vec::new();
            while let Some(turn) = Some(analyse_without_traps(table, &position)?)
                .filter(|analysis| analysis.value().is_some_and(|value| value.plies().is_some()))
                .and_then(|analysis| analysis.best())
            {
                line.push(turn);
                position = position.after(turn);
            }
            Ok(line)
        })
    }

    /// Whether the tables hold every position of the game.
    pub fn is_complete(self, rules: Rules) -> bool {
        rules.is_small()
            || self.ask(rules, |table| Ok(morris::internal::is_complete(table)))
                == Known::Ready(true)
    }

    fn ask<T>(
        self,
        rules: Rules,
        question: impl FnOnce(&Tablebase) -> Result<T, TableError>,
    ) -> Known<T> {
        if let Status::Failed(error) = self.status(rules) {
            return Known::Failed(error);
        }
        let table = self.shelves.with_value(|shelves| shelves.get(&rules)?.table.clone());
        match table.map(|table| question(&table)) {
            Some(Ok(answer)) => Known::Ready(answer),
            Some(Err(error)) if !error.is_pending() => Known::Failed(error.to_string()),
            _ => Known::Waiting,
        }
    }

    /// Forgets a table with all its failures, so that it is loaded afresh.
    pub fn retry(self, rules: Rules) {
        self.shelves.write_value().remove(&rules);
        self.changed.notify();
    }

    pub fn cancel(self, rules: Rules) {
        self.set(rules, Status::Cancelled, None);
    }

    pub fn address(self) -> String {
        self.address.get_value()
    }

    pub fn set_address(self, address: String) {
        store::set(ADDRESS_KEY, &address);
        self.address.set_value(address);
        self.shelves.write_value().retain(|rules, _| rules.is_small());
        self.changed.notify();
    }

    fn set(self, rules: Rules, status: Status, table: Option<Tablebase>) {
        if let Some(shelf) = self.shelves.write_value().get_mut(&rules) {
            shelf.solver.take_if(|_| !matches!(status, Status::Solving(_)));
            (shelf.status, shelf.table) = (status, table.map(Rc::new));
        }
        self.changed.notify();
    }

    fn finish(self, rules: Rules, bytes: Result<Vec<u8>, String>) {
        match bytes.and_then(|bytes| Tablebase::from_bytes(rules, bytes).map_err(|e| e.to_string()))
        {
            Ok(table) => self.set(rules, Status::Ready(None), Some(table)),
            Err(error) => self.set(rules, Status::Failed(error), None),
        }
    }

    async fn load(self, rules: Rules) {
        if !rules.is_small() {
            self.open_large(rules).await;
        } else if let Some(file) = Shipped::table(rules) {
            let progress = |done: usize| {
                self.set(
                    rules,
                    Status::Downloading((100 * done / file.length).min(100) as u8),
                    None,
                );
            };
            self.finish(rules, file.load(Some(rules), &progress).await);
        } else {
            let kept = cache::get(&solved_url(rules)).await;
            match kept.and_then(|bytes| Tablebase::from_bytes(rules, bytes).ok()) {
                Some(table) => self.set(rules, Status::Ready(None), Some(table)),
                None => self.solve(rules),
            }
        }
    }

    fn solve(self, rules: Rules) {
        let worker = Worker::start(move |reply| match reply {
            Reply::Progress(share) => self.set(rules, Status::Solving(share), None),
            Reply::Table(mut bytes) => spawn_local(async move {
                cache::put(&solved_url(rules), &mut bytes).await;
                self.finish(rules, Ok(bytes));
            }),
            Reply::Failed(error) => spawn_local(async move { self.finish(rules, Err(error)) }),
            _ => {}
        });
        match worker {
            Ok(worker) => {
                worker.send(&Request::Solve { game: rules.to_string() });
                self.set(rules, Status::Solving(0), None);
                self.shelves.write_value().entry(rules).and_modify(|s| s.solver = Some(worker));
            }
            Err(error) => self.finish(rules, Err(error)),
        }
    }

    /// Opens the tables at an address, if there is one, with the shipped ones behind them.
    async fn open_large(self, rules: Rules) {
        let typed = self.address();
        let address =
            if typed.is_empty() { served_address(rules).await } else { Some(typed.clone()) };
        let notify = move || self.changed.notify();
        let remote = address.map(|address| Source::remote(rules, address, notify));
        let (mut table, mut warning) = (Tablebase::empty(rules), None);
        match opened(remote).await {
            Some(Ok(remote)) => table = remote,
            Some(Err(error)) => warning = Some(error.to_string()),
            None => {}
        }
        let shipped = opened(Source::shipped(rules, notify)).await;
        match shipped {
            _ if typed != self.address() => {}
            Some(Err(error)) => self.set(rules, Status::Failed(error.to_string()), None),
            Some(Ok(shipped)) => {
                self.set(rules, Status::Ready(warning), Some(layered(table, shipped)))
            }
            None => self.set(rules, Status::Ready(warning), Some(table)),
        }
    }
}

async fn opened(source: Option<Source>) -> Option<Result<Tablebase, TableError>> {
    Some(source?.open().await)
}

fn solved_url(rules: Rules) -> String {
    format!("solved/{rules}.morris")
}

/// Where the site itself says that it has tables for `rules`, as `solver serve` does.
async fn served_address(rules: Rules) -> Option<String> {
    #[derive(Deserialize)]
    struct Listing {
        address: String,
        games: Vec<String>,
    }
    let bytes = fetch::whole("tables.json", 1 << 16, &|_| {}).await.ok()?;
    let Listing { address, games } = serde_json::from_slice(&bytes).ok()?;
    games.contains(&rules.table_rules().to_string()).then_some(address)
}
