//! What a worker does.

use gloo_events::EventListener;
use js_sys::{Array, Date, Uint8Array};
use morris::play::{Guesses, Plan, likely_improvement};
use morris::record::read_moves;
use morris::table::main_file;
use morris::words::{Message, Worded};
use morris::{Position, Rules, Tablebase, message};
use morris_solver::SolveError;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::browser::files;
use crate::model::import;
use crate::tables::for_search::Means;
use crate::tables::shipped::Shipped;
use crate::worker::{Job, Reply};

/// A turn is chosen in this time, which leaves the rest of a second for starting the worker.
const CHOOSE_MS: f64 = 600.0;
/// Few turns of a review need more than a tenth of this.
const IMPROVE_MS: f64 = 1000.0;
/// A first glance finds out which tables a search will meet, and they get a moment to come.
const GLANCE_MS: f64 = 50.0;
const DEEPEST: u8 = 64;
/// The page takes in about this much of an import between two frames.
const BATCH_BYTES: usize = 100_000;
const BYTES_AROUND_A_GAME: usize = 400;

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
        Job::Choose(plan) => Ok(choose(&plan).await),
        Job::Guess(position) => Ok(guess(&position).await),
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
    let table = Means::of(&position).table().await;
    let better = likely_improvement(&table, played, until(Date::now() + IMPROVE_MS));
    Ok(Reply::Improved(better.map(|turn| turn.to_string())))
}

async fn choose(plan: &Plan) -> Reply {
    let choice = if plan.uses_evaluator() {
        in_time(&plan.position(), |table, end| plan.search(table, until(end))).await
    } else {
        let blind = Tablebase::empty(plan.position().rules());
        plan.search(&blind, until(Date::now() + CHOOSE_MS))
    };
    Reply::Chosen(choice.turn().to_string(), choice.basis())
}

async fn guess(position: &Position) -> Reply {
    let search = |table: &_, end| Guesses::search(table, position, DEEPEST, until(end));
    let guesses = in_time(position, search).await;
    let scores = guesses.turns().iter().map(|guess| (guess.turn().to_string(), guess.score()));
    Reply::Guessed(scores.collect(), guesses.basis())
}

/// What `search` finds by the time that it is given.
async fn in_time<T>(position: &Position, search: impl Fn(&Tablebase, f64) -> T) -> T {
    let means = Means::of(position);
    let table = means.table().await;
    let deadline = Date::now() + CHOOSE_MS;
    search(&table, Date::now() + GLANCE_MS);
    means.settle().await;
    search(&table, deadline)
}
