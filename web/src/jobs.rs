//! What a worker does.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Array, Date, Uint8Array};
use morris::play::{Plan, likely_improvement};
use morris::record::read_moves;
use morris::table::{CodedRow, main_file};
use morris::words::{Message, Worded};
use morris::{Position, Rules, Tablebase, message};
use morris_solver::SolveError;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::browser::{files, timer};
use crate::model::import;
use crate::tables::shipped::Shipped;
use crate::tables::source::TableSource;
use crate::worker::{Job, Reply};

/// A turn is chosen in this time, which leaves the rest of a second for starting the worker.
const CHOOSE_MS: f64 = 600.0;
const IMPROVE_MS: f64 = 300.0;
/// A first glance finds out which tables a search will meet, and they get a moment to come.
const GLANCE_MS: f64 = 50.0;
const FETCH_MS: u32 = 200;
/// The page takes in about this much of an import between two frames.
const BATCH_BYTES: usize = 100_000;
const BYTES_AROUND_A_GAME: usize = 400;

thread_local! {
    static SOURCE: RefCell<Option<(Rules, TableSource)>> = const { RefCell::new(None) };
    static TABLE: RefCell<Option<Rc<Tablebase>>> = const { RefCell::new(None) };
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

pub fn serve() {
    let listener = EventListener::new(&scope(), "message", |event| {
        let request = event.unchecked_ref::<MessageEvent>().data().unchecked_into::<Array>();
        spawn_local(async move {
            let reply =
                answer(&request.get(0).as_string().unwrap_or_default(), request.get(1)).await;
            send(reply.unwrap_or_else(Reply::Failed));
        });
    });
    listener.forget();
}

fn send(reply: Reply) {
    let _ = scope().post_message(&match reply {
        Reply::Bytes(bytes) => Uint8Array::from(bytes.as_slice()).into(),
        reply => serde_json::to_string(&reply).ok().into(),
    });
}

fn until(deadline: f64) -> impl FnMut() -> bool {
    move || Date::now() > deadline
}

fn report_progress(share: f32) {
    send(Reply::Progress((share * 100.0) as u8));
}

async fn answer(request: &str, file: JsValue) -> Result<Reply, Message> {
    match serde_json::from_str(request).map_err(Message::verbatim)? {
        Job::Solve(rules) => {
            let table = morris_solver::solve(rules, report_progress);
            table.map(Reply::Bytes).map_err(Message::verbatim)
        }
        Job::Check(rules) => check(rules).await,
        Job::Read(rules) => read(rules, file.unchecked_into()).await,
        Job::Decode(rules) => {
            let row = CodedRow::from_bytes(file.unchecked_into::<Uint8Array>().to_vec());
            Ok(Reply::Bytes(row.decode(rules)))
        }
        Job::Choose(plan) => Ok(choose(&plan).await),
        Job::Improve(position, turn) => improve(position, &turn).await,
    }
}

async fn check(rules: Rules) -> Result<Reply, Message> {
    let file = Shipped::table(rules);
    let file = file.ok_or_else(|| message!("shipped-missing", file = main_file(rules)))?;
    let table = file.load(&|_| {}).await.map_err(|cause| file.blame(cause))?;
    let agreed = morris_solver::check(rules, &table, report_progress);
    match agreed {
        Ok(count) => Ok(Reply::Agreed(count)),
        Err(SolveError::Differs(slice)) => Err(message!("check-differs", slice)),
        Err(error) => Err(Message::verbatim(error)),
    }
}

/// Sends the games of `file`, a batch at a time.
async fn read(rules: Rules, file: web_sys::Blob) -> Result<Reply, Message> {
    let text = files::read(&file.into()).await?;
    let mut batch = Vec::new();
    let mut bytes = 0;
    for found in import::read(&text, rules).map_err(|error| error.message())? {
        bytes += BYTES_AROUND_A_GAME + found.game.as_ref().map_or(0, |game| game.pgn.len());
        batch.push(found);
        if bytes >= BATCH_BYTES {
            send(Reply::Games(std::mem::take(&mut batch)));
            bytes = 0;
        }
    }
    send(Reply::Games(batch));
    Ok(Reply::Done)
}

async fn improve(position: Position, turn: &str) -> Result<Reply, Message> {
    let record = read_moves(position, turn).into_record().map_err(|error| error.message())?;
    let played = record.end().played().ok_or(message!("record-empty"))?;
    let table = shipped_table(position.rules()).await;
    let better = likely_improvement(&table, played, until(Date::now() + IMPROVE_MS));
    Ok(Reply::Improved(better.map(|turn| turn.to_string())))
}

async fn choose(plan: &Plan) -> Reply {
    let rules = plan.position().rules();
    let deadline = Date::now() + CHOOSE_MS;
    let mut table = Rc::new(Tablebase::empty(rules));
    if plan.probes() {
        table = shipped_table(rules).await;
        plan.search(&table, until(Date::now() + GLANCE_MS));
        timer::within(FETCH_MS, source(rules).settle()).await;
    }
    let choice = plan.search(&table, until(deadline));
    Reply::Chosen(choice.turn().to_string(), choice.basis())
}

fn source(rules: Rules) -> TableSource {
    SOURCE.with_borrow_mut(|kept| {
        kept.take_if(|kept| kept.0 != rules);
        kept.get_or_insert_with(|| (rules, TableSource::new(rules, None, || {}))).1.clone()
    })
}

/// The shipped tables of a game. If they cannot be had in a moment, the search does without.
async fn shipped_table(rules: Rules) -> Rc<Tablebase> {
    if let Some(table) = TABLE.with_borrow(Clone::clone)
        && table.rules() == rules
    {
        return table;
    }
    let Some(Ok(table)) = timer::within(FETCH_MS, source(rules).open()).await else {
        return Rc::new(Tablebase::empty(rules));
    };
    let table = Rc::new(table);
    TABLE.set(Some(table.clone()));
    table
}
