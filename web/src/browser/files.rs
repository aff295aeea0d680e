//! Files and the clipboard.

use gloo_file::{Blob, ObjectUrl};
use js_sys::Promise;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::HtmlAnchorElement;

use super::message;

pub const PGN: &str = "application/x-chess-pgn";

#[wasm_bindgen]
extern "C" {
    /// Over plain HTTP there is no clipboard, and this throws before any promise.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

pub async fn copy(text: &str) -> Result<(), String> {
    let written = wasm_bindgen_futures::JsFuture::from(write_text(text).map_err(message)?);
    written.await.map(drop).map_err(message)
}

/// Refuses a record by its size, before it is read.
pub fn check_size(file: &Blob) -> Result<(), String> {
    morris::record::check_size(usize::try_from(file.size()).unwrap_or(usize::MAX))
        .map_err(|error| error.to_string())
}

/// The text of a record's file: UTF-8, or UTF-16 with its mark.
pub async fn read(file: &Blob) -> Result<String, String> {
    gloo_file::futures::read_as_text(file).await.map_err(|error| error.to_string())
}

/// Offers `text` as a download.
pub fn save(name: &str, media_type: &str, text: &str) {
    let url = ObjectUrl::from(Blob::new_with_options(text, Some(media_type)));
    if let Ok(link) =
        document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>)
    {
        link.set_href(&url);
        link.set_download(name);
        link.click();
    }
}
