//! Decodes rows of results in a worker, since one position's rows can take several frames.

use std::rc::Rc;

use futures::lock::Mutex;
use js_sys::Uint8Array;
use morris::table::CodedRow;
use morris::words::Message;
use morris::{Rules, message};

use crate::worker::{Job, Reply, Worker};

thread_local! {
    /// Started again after it has failed. Rows take turns with it.
    static WORKER: Rc<Mutex<Option<Worker>>> = Rc::default();
}

/// Starts the worker, so that it loads while the first rows are on their way.
pub fn prepare() {
    let shared = WORKER.with(Rc::clone);
    if let Some(mut kept) = shared.try_lock().filter(|kept| kept.is_none()) {
        *kept = Worker::start().ok();
    }
}

pub async fn decode(rules: Rules, row: &CodedRow) -> Result<Vec<u8>, Message> {
    let shared = WORKER.with(Rc::clone);
    let mut kept = shared.lock().await;
    let mut worker = kept.take().map_or_else(Worker::start, Ok)?;
    worker.send_with(&Job::Decode(rules), &Uint8Array::from(row.as_bytes()));
    let Reply::Bytes(outcomes) = worker.reply().await? else {
        return Err(message!("worker-nonsense"));
    };
    *kept = Some(worker);
    Ok(outcomes)
}
