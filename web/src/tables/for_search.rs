//! What a worker's search goes by: the shipped tables, and the net. It never waits long for either.

use std::cell::RefCell;
use std::rc::Rc;

use futures::FutureExt;
use futures::future::{LocalBoxFuture, Shared};
use morris::play::Evaluator;
use morris::{Position, Rules, Tablebase};

use super::shipped::Shipped;
use super::source::{Origin, TableSource};
use crate::browser::timer;

/// A search waits so long for a table's bytes, and then does without.
const TABLE_MS: u32 = 200;
/// The net is worth a longer wait.
const NET_MS: u32 = 3000;

thread_local! {
    static LAST: RefCell<Option<Rc<Means>>> = const { RefCell::new(None) };
}

/// Those of one game.
pub struct Means {
    rules: Rules,
    source: TableSource,
    /// A download that is late goes on, for the next search.
    net: RefCell<Shared<LocalBoxFuture<'static, Option<Evaluator>>>>,
    /// Once it has both.
    table: RefCell<Option<Rc<Tablebase>>>,
}

impl Means {
    pub fn of(position: &Position) -> Rc<Means> {
        let rules = position.rules();
        LAST.with_borrow_mut(|last| {
            last.take_if(|means| means.rules != rules);
            let means = last.get_or_insert_with(|| {
                let source = TableSource::new(rules, Origin::Shipped, || {});
                let net = net(rules).boxed_local().shared().into();
                Rc::new(Means { rules, source, net, table: RefCell::default() })
            });
            means.clone()
        })
    }

    pub async fn table(&self) -> Rc<Tablebase> {
        if let Some(table) = self.table.borrow().clone() {
            return table;
        }
        let evaluator = self.evaluator().await;
        let opened = timer::within(TABLE_MS, self.source.open()).await.and_then(Result::ok);
        let has_both = evaluator.is_some() && opened.is_some();
        let table = opened.unwrap_or(Tablebase::empty(self.rules));
        let table = Rc::new(table.with_evaluator(evaluator.unwrap_or_default()));
        if has_both {
            self.table.replace(Some(table.clone()));
        }
        table
    }

    /// Gives the blocks that a search has asked for a moment to come.
    pub async fn settle(&self) {
        timer::within(TABLE_MS, self.source.settle()).await;
    }

    async fn evaluator(&self) -> Option<Evaluator> {
        let download = self.net.borrow().clone();
        let found = timer::within(NET_MS, download).await?;
        if found.is_none() {
            *self.net.borrow_mut() = net(self.rules).boxed_local().shared();
        }
        found
    }
}

/// `None` if it cannot be had.
async fn net(rules: Rules) -> Option<Evaluator> {
    let Some(file) = Shipped::net(rules) else { return Some(Evaluator::by_counting()) };
    Evaluator::from_bytes(rules, &file.load(&|_| {}).await.ok()?).ok()
}
