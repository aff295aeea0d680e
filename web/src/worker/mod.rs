//! Work that would hold up the page: searching and solving.

mod jobs;
mod searcher;

use js_sys::{Array, Uint8Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, WorkerOptions, WorkerType};

pub use self::jobs::serve;
pub use self::searcher::{Found, Searcher};

/// Games, positions and turns travel as their text.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Request {
    Solve {
        game: String,
    },
    /// Solve a shipped game again, and compare.
    Check {
        game: String,
    },
    /// Choose among `turns` in the last position of `line`.
    Choose {
        game: String,
        line: Vec<String>,
        turns: Vec<String>,
        depth: u8,
        probes: bool,
    },
    /// Find a turn that looks clearly better than `played`.
    Improve {
        game: String,
        position: String,
        played: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Progress(u8),
    /// Travels as bytes, not as JSON.
    #[serde(skip)]
    Table(Vec<u8>),
    Agreed(u64),
    Turn {
        turn: Option<String>,
        depth: u8,
        exact: bool,
    },
    Failed(String),
}

#[wasm_bindgen]
extern "C" {
    /// The script that loaded this module, which a worker needs to load it too.
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static LOADER: JsValue;
}

/// The page's end of a worker. Dropping it stops the worker.
pub struct Worker {
    worker: web_sys::Worker,
    _listener: Closure<dyn Fn(MessageEvent)>,
}

impl Worker {
    pub fn start(on_reply: impl Fn(Reply) + 'static) -> Result<Worker, String> {
        let failed = |error| format!("worker.js: {}", crate::browser::message(error));
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = web_sys::Worker::new_with_options("worker.js", &options).map_err(failed)?;
        let listener = Closure::<dyn Fn(_)>::new(move |event: MessageEvent| {
            let data = event.data();
            let reply = match data.dyn_ref::<Uint8Array>() {
                Some(bytes) => Some(Reply::Table(bytes.to_vec())),
                None => data.as_string().and_then(|json| serde_json::from_str(&json).ok()),
            };
            on_reply(reply.unwrap_or(Reply::Failed("worker.js: the worker could not run".into())));
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        let module = LOADER.with(|loader| Array::of2(loader, &wasm_bindgen::module()));
        worker.post_message(&module).map_err(failed)?;
        Ok(Worker { worker, _listener: listener })
    }

    pub fn send(&self, request: &Request) {
        // Only what cannot be copied fails to be posted, and this is text.
        let _ = self.worker.post_message(&serde_json::to_string(request).ok().into());
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
