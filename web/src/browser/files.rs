//! Files and the clipboard.

use js_sys::{Array, Promise};
use leptos::prelude::document;
use morris::internal::check_size;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, FileReader, HtmlAnchorElement, Url};

use super::message;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

pub async fn copy(text: &str) -> Result<(), String> {
    JsFuture::from(write_text(text).map_err(message)?).await.map(drop).map_err(message)
}

/// The text of a record's file. Unlike `File::text`, a reader heeds a UTF-16 byte-order mark.
pub async fn read(file: &File) -> Result<String, String> {
    check_size(file.size() as usize).map_err(|error| error.to_string())?;
    let reader = FileReader::new().map_err(message)?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file).map_err(message)?;
    JsFuture::from(ended).await.map_err(message)?;
    reader.result().map_err(message)?.as_string().ok_or_else(|| "it cannot be read".into())
}

/// Offers `text` as a download.
pub fn save(name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&Url::create_object_url_with_blob(&blob)?);
    link.set_download(name);
    link.click();
    Url::revoke_object_url(&link.href())
}
