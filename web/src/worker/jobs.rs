//! The worker's end.

use std::cell::RefCell;
use std::error::Error;
use std::rc::Rc;

use js_sys::{Date, Uint8Array};
use morris::internal::{REVIEW_DEPTH, Search, Shortlist};
use morris::{Position, Rules, Tablebase};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::{Reply, Request};
use crate::tables::large::Source;
use crate::tables::shipped::Shipped;

/// A turn is chosen in this time, which leaves the rest of a second for starting the worker.
const CHOOSE_MS: f64 = 600.0;
const IMPROVE_MS: f64 = 300.0;
/// A first glance finds out which tables a search will meet, and they get a moment to come.
const GLANCE_MS: f64 = 50.0;
const FETCH_MS: u32 = 200;

thread_local! {
    static TABLE: RefCell<Option<Rc<(Source, Tablebase)>>> = const { RefCell::new(None) };
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

pub fn serve() {
    let listener = Closure::<dyn Fn(_)>::new(|event: MessageEvent| {
        spawn_local(async move {
            let reply = answer(&event.data().as_string().unwrap_or_default()).await;
            send(reply.unwrap_or_else(|error| Reply::Failed(error.to_string())));
        });
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
}

fn send(reply: Reply) {
    let _ = scope().post_message(&match reply {
        Reply::Table(bytes) => Uint8Array::from(bytes.as_slice()).into(),
        reply => serde_json::to_string(&reply).ok().into(),
    });
}

fn until(deadline: f64) -> impl FnMut() -> bool {
    move || Date::now() > deadline
}

async fn answer(request: &str) -> Result<Reply, Box<dyn Error>> {
    let (began, progress) =
        (Date::now(), |share: f32| send(Reply::Progress((share * 100.0) as u8)));
    Ok(match serde_json::from_str(request)? {
        Request::Solve { game } => Reply::Table(morris_solver::solve(game.parse()?, progress)?),
        Request::Check { game } => {
            let rules = game.parse()?;
            let file = Shipped::table(rules).ok_or("this game has no shipped table")?;
            let table = file.load(Some(rules), &|_| {}).await?;
            Reply::Agreed(morris_solver::internal::check(rules, &table, progress)?)
        }
        Request::Choose { game, line, turns, depth, probes } => {
            let rules = game.parse()?;
            let line = line.iter().map(|text| Position::parse(rules, text));
            let line = line.collect::<Result<Vec<_>, _>>()?;
            let position = line.last().ok_or("there is no position to search")?;
            let turns =
                turns.iter().map(|text| position.parse_turn(text)).collect::<Result<_, _>>()?;
            let shortlist = Shortlist { turns, depth, probes };
            let choose = |table: Option<&Tablebase>, deadline| {
                Search::new(table, &line, &mut until(deadline)).choose(position, &shortlist)
            };
            let tables = if probes { shipped_tables(rules).await } else { None };
            if let Some((source, table)) = tables.as_deref() {
                choose(Some(table), Date::now() + GLANCE_MS);
                source.settle(FETCH_MS).await;
            }
            let found = choose(tables.as_deref().map(|(_, table)| table), began + CHOOSE_MS);
            let found = found.ok_or("the game is over")?;
            Reply::Turn {
                turn: Some(found.turn.to_string()),
                depth: found.depth,
                exact: found.exact,
            }
        }
        Request::Improve { game, position, played } => {
            let position = Position::parse(game.parse()?, &position)?;
            let (played, tables) =
                (position.parse_turn(&played)?, shipped_tables(position.rules()).await);
            let (table, mut stop) =
                (tables.as_deref().map(|(_, table)| table), until(began + IMPROVE_MS));
            let better =
                Search::new(table, &[], &mut stop).improvement(&position, played, REVIEW_DEPTH);
            Reply::Turn {
                turn: better.map(|turn| turn.to_string()),
                depth: REVIEW_DEPTH,
                exact: false,
            }
        }
    })
}

/// The shipped tables of a game. If they cannot be had, the search does without.
async fn shipped_tables(rules: Rules) -> Option<Rc<(Source, Tablebase)>> {
    if let Some(open) = TABLE.with_borrow(Clone::clone).filter(|open| open.1.rules() == rules) {
        return Some(open);
    }
    let source = Source::shipped(rules, || {})?;
    let table = source.open().await.ok()?;
    TABLE.set(Some(Rc::new((source, table))));
    TABLE.with_borrow(Clone::clone)
}
