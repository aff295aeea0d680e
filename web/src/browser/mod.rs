//! The page's dealings with the outside: the network, storage, history and files.

pub mod bell;
pub mod cache;
pub mod fetch;
pub mod files;
pub mod history;
pub mod host;
pub mod store;
pub mod task;
pub mod timer;

use morris::message;
use morris::words::Message;
use wasm_bindgen::{JsCast, JsValue};

/// What a JavaScript exception says.
pub fn exception(error: JsValue) -> Message {
    if let Some(error) = error.dyn_ref::<js_sys::Error>() {
        return Message::verbatim(String::from(error.message()));
    }
    error.as_string().map_or(message!("unknown-error"), Message::verbatim)
}
