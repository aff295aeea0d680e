//! The tables of every game that has been asked about. Each is filed under its rules, and a
//! position is looked up under its own, so a late download can never colour another game.

use std::collections::HashMap;
use std::sync::Arc;

use leptos::prelude::*;
use morris::{Analysis, Position, Rules, TableError, Tablebase};

pub use super::small::Step;
use super::{hosted, small};
use crate::browser::task::Task;
use crate::model::known::Known;

/// How far a game's table is.
#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Loading(Option<Step>),
    Cancelled,
    Failed(String),
    /// With a warning, if tables at an address could not be opened.
    Ready(Option<String>),
}

struct Slot {
    status: Status,
    table: Option<Arc<Tablebase>>,
    loading: Option<Task>,
}

#[derive(Clone, Copy)]
pub struct Library {
    slots: StoredValue<HashMap<Rules, Slot>>,
    /// The address that the person has typed in.
    address: StoredValue<Option<String>>,
    changed: Trigger,
}

impl Library {
    pub fn new(address: Option<String>) -> Library {
        Library {
            slots: StoredValue::default(),
            address: StoredValue::new(address),
            changed: Trigger::new(),
        }
    }

    /// How far the table for `rules` is. Asking starts to load it.
    pub fn status(self, rules: Rules) -> Status {
        self.changed.track();
        let mut slots = self.slots.write_value();
        let slot = slots.entry(rules).or_insert_with(|| Slot {
            status: Status::Loading(None),
            table: None,
            loading: Some(Task::spawn(self.load(rules))),
        });
        slot.status.clone()
    }

    pub fn table(self, rules: Rules) -> Known<Arc<Tablebase>> {
        if let Status::Failed(error) = self.status(rules) {
            return Known::Failed(error);
        }
        let table = self.slots.with_value(|slots| slots.get(&rules)?.table.clone());
        table.map_or(Known::Waiting, Known::Ready)
    }

    /// Puts a question to a game's table. The caller runs again as the table, or its blocks, come.
    pub fn ask<T>(
        self,
        rules: Rules,
        question: impl FnOnce(&Tablebase) -> Result<T, TableError>,
    ) -> Known<T> {
        self.table(rules).and_then(|table| question(&table).into())
    }

    pub fn analyse(self, position: &Position) -> Known<Analysis> {
        self.ask(position.rules(), |table| table.analyse(position))
    }

    /// The same values, for many positions at a time; draws are left unranked.
    pub fn analyse_quickly(self, position: &Position) -> Known<Analysis> {
        self.ask(position.rules(), |table| table.analyse_without_traps(position))
    }

    /// Whether the tables hold every position of the game.
    pub fn is_complete(self, rules: Rules) -> bool {
        rules.is_small() || self.table(rules).ready().is_some_and(|table| table.is_complete())
    }

    /// Forgets a table with all its failures, so that it is loaded afresh.
    pub fn retry(self, rules: Rules) {
        self.slots.write_value().remove(&rules);
        self.changed.notify();
    }

    pub fn cancel(self, rules: Rules) {
        self.update(rules, |slot| (slot.status, slot.loading) = (Status::Cancelled, None));
    }

    pub fn address(self) -> Option<String> {
        self.address.get_value()
    }

    pub fn set_address(self, address: Option<String>) {
        self.address.set_value(address);
        self.slots.write_value().retain(|rules, _| rules.is_small());
        self.changed.notify();
    }

    fn update(self, rules: Rules, change: impl FnOnce(&mut Slot)) {
        self.slots.write_value().entry(rules).and_modify(change);
        self.changed.notify();
    }

    async fn load(self, rules: Rules) {
        let opened = if rules.is_small() {
            let report =
                |step| self.update(rules, |slot| slot.status = Status::Loading(Some(step)));
            small::open(rules, report).await.map(|table| (table, None))
        } else {
            let opened = hosted::open(rules, self.address(), move || self.changed.notify());
            opened.await.map_err(|error| error.to_string())
        };
        self.update(rules, |slot| match opened {
            Ok((table, warning)) => {
                slot.status = Status::Ready(warning.map(|error| error.to_string()));
                slot.table = Some(Arc::new(table));
            }
            Err(error) => slot.status = Status::Failed(error),
        });
    }
}
