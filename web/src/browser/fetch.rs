//! Downloads, for the window and for workers. An error is the cause, without the address.

use std::ops::Range;

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortSignal, Headers, ReadableStreamDefaultReader, ReadableStreamReadResult, RequestCache,
    RequestInit, Response,
};

const RANGE_TIMEOUT_MS: u32 = 30_000;

#[wasm_bindgen]
extern "C" {
    fn fetch(url: &str, init: &RequestInit) -> Promise;
}

fn failed(error: JsValue) -> String {
    format!("the download failed ({})", super::message(error))
}

fn refused(response: &Response) -> String {
    format!("the download failed (the server answered {})", response.status())
}

async fn send(url: &str, init: &RequestInit) -> Result<Response, String> {
    // Whatever is worth keeping is kept by the page, once it has been checked.
    init.set_cache(RequestCache::NoStore);
    Ok(JsFuture::from(fetch(url, init)).await.map_err(failed)?.unchecked_into())
}

/// Reads a body, and stops once it has more than `most` bytes.
pub async fn body(
    response: &Response,
    most: usize,
    progress: &dyn Fn(usize),
) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let Some(stream) = response.body() else { return Ok(bytes) };
    let reader: ReadableStreamDefaultReader = stream.get_reader().unchecked_into();
    while bytes.len() <= most {
        let chunk = JsFuture::from(reader.read()).await.map_err(failed)?;
        let chunk: ReadableStreamReadResult = chunk.unchecked_into();
        if chunk.get_done() == Some(true) {
            return Ok(bytes);
        }
        bytes.extend(Uint8Array::new(&chunk.get_value()).to_vec());
        progress(bytes.len());
    }
    let _ = reader.cancel();
    Ok(bytes)
}

/// A whole file, which should have at most `most` bytes.
pub async fn whole(url: &str, most: usize, progress: &dyn Fn(usize)) -> Result<Vec<u8>, String> {
    let response = send(url, &RequestInit::new()).await?;
    if response.ok() { body(&response, most, progress).await } else { Err(refused(&response)) }
}

/// A part of a file; less of it where the file ends first.
pub async fn range(url: &str, range: Range<u64>) -> Result<Vec<u8>, String> {
    let (init, headers) = (RequestInit::new(), Headers::new().map_err(failed)?);
    headers.set("Range", &format!("bytes={}-{}", range.start, range.end - 1)).map_err(failed)?;
    init.set_headers(&headers);
    init.set_signal(Some(&AbortSignal::timeout_with_u32(RANGE_TIMEOUT_MS)));
    let response = send(url, &init).await?;
    let length = (range.end - range.start) as usize;
    match response.status() {
        206 => body(&response, length, &|_| {}).await,
        416 => Ok(Vec::new()),
        200 => {
            // A page sent in the table's place is passed on, for the reader to name.
            let start = body(&response, 0, &|_| {}).await?;
            let is_page = range.start == 0 && start.trim_ascii_start().starts_with(b"<");
            if is_page { Ok(start) } else { Err("the server ignores range requests".into()) }
        }
        _ => Err(refused(&response)),
    }
}
