//! Downloads, for the window and for workers. An error is the cause, without the address.

use std::ops::Range;

use futures::StreamExt;
use gloo_net::http::{Request, RequestBuilder, Response};
use js_sys::Uint8Array;
use wasm_streams::ReadableStream;
use web_sys::{AbortController, RequestCache};

/// A download fails once nothing has come for this long, however long it takes in all.
const STALL_MS: u32 = 15_000;

/// What a server says to a request for a range.
pub enum Ranged {
    /// Less of it where the file ends first.
    Part(Vec<u8>),
    /// It sends the whole file instead, which starts so.
    Ignored(Vec<u8>),
}

/// An answer whose body is still to be read. Dropping it ends the download.
struct Download {
    response: Response,
    _guard: Abort,
}

struct Abort(AbortController);

impl Drop for Abort {
    fn drop(&mut self) {
        self.0.abort();
    }
}

fn failed(cause: impl std::fmt::Display) -> String {
    format!("the download failed ({cause})")
}

async fn unless_stalled<T>(step: impl Future<Output = T>) -> Result<T, String> {
    let done = super::timer::within(STALL_MS, step).await;
    done.ok_or_else(|| failed(format_args!("nothing came for {} s", STALL_MS / 1000)))
}

impl Download {
    async fn start(request: RequestBuilder) -> Result<Download, String> {
        let abort = Abort(AbortController::new().map_err(super::message)?);
        // Whatever is worth keeping is kept by the page, once it has been checked.
        let request = request.cache(RequestCache::NoStore).abort_signal(Some(&abort.0.signal()));
        let response = unless_stalled(request.send()).await?.map_err(|error| match error {
            gloo_net::Error::JsError(error) => failed(error.message),
            error => failed(error),
        })?;
        Ok(Download { response, _guard: abort })
    }

    /// Reads the body, and stops once it has more than `most` bytes.
    async fn read(&self, most: usize, progress: &dyn Fn(usize)) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        let Some(body) = self.response.body() else { return Ok(bytes) };
        let mut chunks = ReadableStream::from_raw(body).into_stream();
        while bytes.len() <= most
            && let Some(chunk) = unless_stalled(chunks.next()).await?
        {
            let chunk = chunk.map_err(|error| failed(super::message(error)))?;
            bytes.extend(Uint8Array::new(&chunk).to_vec());
            progress(bytes.len());
        }
        Ok(bytes)
    }

    fn refusal(&self) -> String {
        failed(format_args!("the server answered {}", self.response.status()))
    }
}

/// A whole file, which should have at most `most` bytes.
pub async fn whole(url: &str, most: usize, progress: &dyn Fn(usize)) -> Result<Vec<u8>, String> {
    let download = Download::start(Request::get(url)).await?;
    if download.response.ok() {
        download.read(most, progress).await
    } else {
        Err(download.refusal())
    }
}

/// A part of a file.
pub async fn range(url: &str, range: Range<u64>) -> Result<Ranged, String> {
    let header = format!("bytes={}-{}", range.start, range.end - 1);
    let download = Download::start(Request::get(url).header("Range", &header)).await?;
    match download.response.status() {
        206 => download.read((range.end - range.start) as usize, &|_| {}).await.map(Ranged::Part),
        416 => Ok(Ranged::Part(Vec::new())),
        200 => download.read(0, &|_| {}).await.map(Ranged::Ignored),
        _ => Err(download.refusal()),
    }
}
