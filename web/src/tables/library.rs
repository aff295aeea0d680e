//! The tables of every game that has been asked about. Each is filed under its rules, and a
//! position is looked up under its own, so a late download can never colour another game.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use morris::words::{Message, Worded};
use morris::{Analysis, Position, Rules, TableError, Tablebase};

use super::hosted::Listing;
use super::large::{self, Gathered};
use super::small;
pub use super::small::Step;
use crate::browser::bell::Bell;
use crate::browser::task::Task;
use crate::browser::{host, timer};
use crate::model::known::Known;
use crate::model::tables::{Hosts, Tables};

/// A site whose listing has failed is asked for it again this often.
const LISTING_MS: u32 = 5000;

/// How far a game's table is.
#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Loading(Option<Step>),
    Cancelled,
    Failed(Message),
    Ready(Hosts),
}

struct Slot {
    status: Status,
    table: Option<Arc<Tablebase>>,
    is_complete: bool,
    listing: Option<Listing>,
    /// Where the hosts have its files.
    folders: Vec<String>,
    needs_host: bool,
    loading: Option<Task>,
}

#[derive(Clone, Copy)]
pub struct Library {
    slots: StoredValue<HashMap<Rules, Slot>>,
    /// The address that the person has typed in.
    address: StoredValue<Option<String>>,
    has_puzzles: StoredValue<bool>,
    /// For the views, and for work in the background.
    changed: Trigger,
    bell: StoredValue<Bell>,
}

impl Library {
    pub fn new(address: Option<String>) -> Library {
        Library {
            slots: StoredValue::default(),
            address: StoredValue::new(address),
            has_puzzles: StoredValue::new(false),
            changed: Trigger::new(),
            bell: StoredValue::default(),
        }
    }

    /// The caller runs again whenever a table, or a part of one, has come or failed.
    pub fn track(self) {
        self.changed.track();
    }

    fn notify(self) {
        self.changed.notify();
        self.bell.read_value().ring();
    }

    /// How far the table for `rules` is. Asking starts to load it.
    pub fn status(self, rules: Rules) -> Status {
        self.changed.track();
        let mut slots = self.slots.write_value();
        let slot = slots.entry(rules).or_insert_with(|| Slot {
            status: Status::Loading(None),
            table: None,
            is_complete: false,
            listing: None,
            folders: Vec::new(),
            needs_host: true,
            loading: Some(Task::spawn(self.load(rules))),
        });
        slot.status.clone()
    }

    /// Puts a question to a game's table. The caller runs again as the table, or its blocks, come.
    pub fn ask<T>(
        self,
        rules: Rules,
        question: impl FnOnce(&Tablebase) -> Result<T, TableError>,
    ) -> Known<T> {
        self.table(rules).and_then(|table| question(&table).into())
    }

    /// The same for work in the background: it asks again until all that is needed has come.
    pub async fn answer<T>(
        self,
        rules: Rules,
        mut question: impl FnMut(&Tablebase) -> Result<T, TableError>,
    ) -> Result<T, Message> {
        timer::breathe().await;
        let look = || untrack(|| self.ask(rules, &mut question)).settled();
        self.bell.get_value().until(look).await
    }

    pub(super) async fn await_hosts(self, rules: Rules) {
        let look = || if self.hosts(rules) == Hosts::Late { None } else { Some(()) };
        self.bell.get_value().until(look).await;
    }

    /// Where the hosts have the files of `rules`, once they have answered.
    pub(super) async fn folders(self, rules: Rules) -> Vec<String> {
        self.await_hosts(rules).await;
        self.slots.read_value().get(&rules).map(|slot| slot.folders.clone()).unwrap_or_default()
    }

    /// The values of a position and its turns. Its draws are left unranked.
    pub fn analyse(self, position: &Position) -> Known<Analysis> {
        self.ask(position.rules(), |table| table.analyse_without_traps(position))
    }

    fn listing(self, rules: Rules) -> Listing {
        self.changed.track();
        self.slots.with_value(|slots| slots.get(&rules)?.listing.clone()).unwrap_or_default()
    }

    /// Whether a host has been named for the game's tables, by the person or by the site.
    pub fn is_hosted(self, rules: Rules) -> bool {
        self.address().or(self.listing(rules).folder(rules)).is_some()
    }

    /// Whether the site is `solver serve` on this computer. That is known once a 24-point game is open.
    pub fn has_solver(self, rules: Rules) -> bool {
        self.listing(rules).solves
    }

    /// Opens a table again, and keeps the old one in use until then.
    pub fn refresh(self, rules: Rules) {
        self.update(rules, |slot| slot.loading = Some(Task::spawn(self.load(rules))));
    }

    /// Forgets each table that has failed, or may hold a failed part, so that it is loaded afresh.
    pub fn retry(self) {
        host::end_guessed_rests();
        self.slots.write_value().retain(|_, slot| !matches!(slot.status, Status::Failed(_)));
        self.reopen_large();
    }

    /// Takes up a solve that was cancelled.
    pub fn resume(self, rules: Rules) {
        self.slots.write_value().remove(&rules);
        self.notify();
    }

    pub fn cancel(self, rules: Rules) {
        self.update(rules, |slot| {
            slot.status = Status::Cancelled;
            slot.loading = None;
        });
    }

    pub fn address(self) -> Option<String> {
        self.address.get_value()
    }

    pub fn set_address(self, address: Option<String>) {
        self.address.set_value(address);
        self.reopen_large();
    }

    pub(super) fn reopen_large(self) {
        self.slots.write_value().retain(|rules, _| rules.is_small());
        self.notify();
    }

    fn update(self, rules: Rules, change: impl FnOnce(&mut Slot)) {
        self.slots.write_value().entry(rules).and_modify(change);
        self.notify();
    }

    async fn load(self, rules: Rules) {
        let loaded = if rules.is_small() {
            self.load_small(rules).await
        } else {
            self.load_large(rules).await
        };
        match loaded {
            Ok(()) => self.await_listing(rules).await,
            Err(error) => self.update(rules, |slot| slot.status = Status::Failed(error)),
        }
    }

    fn publish(
        self,
        rules: Rules,
        Gathered { table, listing, hosts, folders, needs_host }: Gathered,
    ) {
        self.update(rules, |slot| {
            slot.status = Status::Ready(hosts);
            slot.is_complete = table.is_complete();
            slot.table = Some(Arc::new(table));
            slot.listing = listing;
            slot.folders = folders;
            slot.needs_host = needs_host;
        });
    }

    async fn load_small(self, rules: Rules) -> Result<(), Message> {
        let report = |step| self.update(rules, |slot| slot.status = Status::Loading(Some(step)));
        let meanwhile = |part| self.update(rules, |slot| slot.table = Some(Arc::new(part)));
        let table = small::open(rules, report, meanwhile).await?;
        let listing = Some(Listing::default());
        self.publish(
            rules,
            Gathered {
                table,
                listing,
                hosts: Hosts::Answered,
                folders: Vec::new(),
                needs_host: false,
            },
        );
        Ok(())
    }

    async fn load_large(self, rules: Rules) -> Result<(), Message> {
        let has_failed = AtomicBool::new(false);
        let on_failure = move |error: &TableError| {
            if !has_failed.swap(true, Ordering::Relaxed) {
                // Known at once, or the gap that it leaves would pass for the tables' own.
                if let Some(slot) = self.slots.write_value().get_mut(&rules)
                    && slot.needs_host
                {
                    slot.status = Status::Ready(Hosts::Failed(error.message()));
                }
                spawn_local(self.recover(rules, error.clone()));
            }
        };
        let on_arrival = move || self.notify();
        let publish = |gathered| self.publish(rules, gathered);
        let for_puzzles = self.has_puzzles.get_value();
        large::gather(rules, self.address(), for_puzzles, on_arrival, on_failure, publish)
            .await
            .map_err(|error| error.message())
    }

    /// A listing that has failed does not mean that the site has no tables.
    async fn await_listing(self, rules: Rules) {
        if self.slots.read_value().get(&rules).is_none_or(|slot| slot.listing.is_some()) {
            return;
        }
        loop {
            TimeoutFuture::new(LISTING_MS).await;
            if window().navigator().on_line() && Listing::of("").await.is_ok() {
                return self.refresh(rules);
            }
        }
    }

    /// A site that was deployed anew has its tables in another folder, and a busy host comes back.
    async fn recover(self, rules: Rules, error: TableError) {
        let known = untrack(|| self.listing(rules));
        self.notify();
        let rest = host::rest(error.file()).map_or(0, |rest| rest.milliseconds);
        TimeoutFuture::new(rest.min(i32::MAX as u32)).await;
        if rest > 0 || matches!(Listing::of("").await, Ok(Some(now)) if now != known) {
            self.refresh(rules);
        }
    }
}

impl Tables for Library {
    fn table(&self, rules: Rules) -> Known<Arc<Tablebase>> {
        if let Status::Failed(error) = self.status(rules) {
            return Known::Failed(error);
        }
        let table = self.slots.with_value(|slots| slots.get(&rules)?.table.clone());
        table.map_or(Known::Waiting, Known::Ready)
    }

    fn hosts(&self, rules: Rules) -> Hosts {
        match self.status(rules) {
            Status::Ready(hosts) => hosts,
            Status::Failed(cause) => Hosts::Failed(cause),
            Status::Loading(_) | Status::Cancelled => Hosts::Late,
        }
    }

    fn is_complete(&self, rules: Rules) -> bool {
        self.changed.track();
        rules.is_small() || self.slots.read_value().get(&rules).is_some_and(|slot| slot.is_complete)
    }

    fn add_puzzles(&self) {
        if !std::mem::replace(&mut *self.has_puzzles.write_value(), true) {
            self.reopen_large();
        }
    }

    fn a_moment(&self) -> Box<dyn FnMut() -> bool> {
        Box::new(timer::a_moment())
    }
}
