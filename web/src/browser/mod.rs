//! The page's dealings with the outside: the network, storage, history and files.

pub mod cache;
pub mod fetch;
pub mod files;
pub mod history;
pub mod host;
pub mod store;
pub mod task;
pub mod timer;

use wasm_bindgen::{JsCast, JsValue};

/// What a JavaScript exception says.
pub fn message(error: JsValue) -> String {
    match error.dyn_ref::<js_sys::Error>() {
        Some(error) => error.message().into(),
        None => error.as_string().unwrap_or_else(|| "an unknown error".into()),
    }
}
