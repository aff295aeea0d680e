//! The page's end of the work that would hold it up: searching, solving and reading long texts.

mod protocol;
mod searcher;

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, unbounded};
use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use morris::message;
use morris::words::Message;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, WorkerOptions, WorkerType};

pub use self::protocol::{Job, Reply};
pub use self::searcher::Searcher;
use crate::browser::exception;

/// A search takes under a second, and longer jobs report as they go.
const SILENCE_MS: u32 = 10_000;

/// Dropping it stops the worker.
pub struct Worker {
    worker: web_sys::Worker,
    replies: UnboundedReceiver<Option<Reply>>,
    _listeners: [EventListener; 2],
}

impl Worker {
    pub fn start() -> Result<Worker, Message> {
        let failed = |error| message!("worker-failed", cause = exception(error));
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = web_sys::Worker::new_with_options("worker.js", &options).map_err(failed)?;
        let (sender, replies) = unbounded();
        let _listeners = ["message", "error"].map(|name| {
            let sender = sender.clone();
            EventListener::new(&worker, name, move |event| drop(sender.unbounded_send(read(event))))
        });
        Ok(Worker { worker, replies, _listeners })
    }

    pub fn send(&self, request: &Job) {
        self.send_with(request, &JsValue::UNDEFINED);
    }

    /// Sends a request with the file that it is about.
    pub fn send_with(&self, request: &Job, file: &JsValue) {
        // Only what cannot be copied fails to be posted.
        let _ = self
            .worker
            .post_message(&Array::of2(&serde_json::to_string(request).ok().into(), file));
    }

    /// The next thing that the worker says. After an error it is of no more use.
    pub async fn reply(&mut self) -> Result<Reply, Message> {
        let reply = crate::browser::timer::within(SILENCE_MS, self.replies.next()).await;
        match reply.ok_or(message!("worker-silent"))?.flatten() {
            Some(Reply::Failed(error)) => Err(error),
            Some(reply) => Ok(reply),
            None => Err(message!("worker-broken")),
        }
    }
}

fn read(event: &web_sys::Event) -> Option<Reply> {
    let data = event.dyn_ref::<MessageEvent>()?.data();
    match data.dyn_ref::<Uint8Array>() {
        Some(bytes) => Some(Reply::Bytes(bytes.to_vec())),
        None => serde_json::from_str(&data.as_string()?).ok(),
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
