//! Downloads, for the window and for workers. An error is the cause, without the address.

use std::ops::Range;

use futures::StreamExt;
use gloo_net::http::{Request, Response};
use gloo_timers::future::TimeoutFuture;
use js_sys::Uint8Array;
use morris::words::Message;
use morris::{ReadError, message};
use wasm_streams::ReadableStream;
use web_sys::{AbortController, RequestCache};

use super::host::{self, Rest};
use crate::language::say;

/// A download fails once nothing has come for this long, however long it takes in all.
const STALL_MS: u32 = 15_000;
/// A busy host is asked again after so long, unless it names a time itself.
const BACK_OFF_MS: [u32; 3] = [500, 2000, 30_000];
/// A download fails rather than wait longer for one.
const LONGEST_REST_MS: u32 = 5000;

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

fn failed(cause: Message) -> Message {
    message!("download-failed", cause)
}

async fn unless_stalled<T>(step: impl Future<Output = T>) -> Result<T, Message> {
    let done = super::timer::within(STALL_MS, step).await;
    done.ok_or_else(|| failed(message!("download-stalled", seconds = STALL_MS / 1000)))
}

impl Download {
    async fn start(url: &str, range: Option<&str>) -> Result<Download, Message> {
        let mut back_offs = BACK_OFF_MS.into_iter();
        loop {
            match host::rest(url) {
                None => {}
                Some(rest) if rest.milliseconds <= LONGEST_REST_MS && back_offs.len() > 0 => {
                    TimeoutFuture::new(rest.milliseconds).await
                }
                Some(Rest { milliseconds, status }) => {
                    let seconds = milliseconds.div_ceil(1000);
                    return Err(failed(message!("server-busy", status, seconds)));
                }
            }
            let download = Download::send(url, range).await?;
            let is_busy = matches!(download.response.status(), 429 | 503);
            if is_busy && let Some(usual) = back_offs.next() {
                host::leave_alone(url, &download.response, usual);
            } else {
                return Ok(download);
            }
        }
    }

    async fn send(url: &str, range: Option<&str>) -> Result<Download, Message> {
        let abort = Abort(AbortController::new().map_err(super::exception)?);
        // Whatever is worth keeping is kept by the page, once it has been checked.
        let mut request =
            Request::get(url).cache(RequestCache::NoStore).abort_signal(Some(&abort.0.signal()));
        if let Some(range) = range {
            request = request.header("Range", range);
        }
        match unless_stalled(request.send()).await? {
            Ok(response) => Ok(Download { response, _guard: abort }),
            Err(_) => Err(failed(host::silence(url).await)),
        }
    }

    /// Reads the body, and stops once it has more than `most` bytes.
    async fn read(&self, most: usize, progress: &dyn Fn(usize)) -> Result<Vec<u8>, Message> {
        let mut bytes = Vec::new();
        let Some(body) = self.response.body() else { return Ok(bytes) };
        let mut chunks = ReadableStream::from_raw(body).into_stream();
        while bytes.len() <= most
            && let Some(chunk) = unless_stalled(chunks.next()).await?
        {
            let chunk = chunk.map_err(|error| failed(super::exception(error)))?;
            bytes.extend(Uint8Array::new(&chunk).to_vec());
            progress(bytes.len());
        }
        Ok(bytes)
    }

    fn refusal(&self) -> Message {
        failed(message!("server-refuses", status = self.response.status()))
    }
}

/// A whole file, which should have at most `most` bytes.
pub async fn whole(url: &str, most: usize, progress: &dyn Fn(usize)) -> Result<Vec<u8>, Message> {
    let download = Download::start(url, None).await?;
    if download.response.ok() {
        download.read(most, progress).await
    } else {
        Err(download.refusal())
    }
}

/// A table's file on a host: a part of it, or else its first `most` bytes with no range asked for.
pub async fn table(
    url: &str,
    range: Option<Range<u64>>,
    most: usize,
) -> Result<Vec<u8>, ReadError> {
    let header = range.as_ref().map(|range| format!("bytes={}-{}", range.start, range.end - 1));
    let download = Download::start(url, header.as_deref()).await.map_err(read_error)?;
    let is_packed =
        download.response.headers().get("Content-Encoding").is_some_and(|how| how != "identity");
    let bytes = match (download.response.status(), range) {
        (206, _) if is_packed => Err(message!("server-compresses")),
        (200, None) | (206, _) => download.read(most, &|_| {}).await,
        (200, Some(_)) => Err(message!("server-ignores-ranges")),
        (416, _) => Ok(Vec::new()),
        (404, None) => return Err(ReadError::Missing),
        _ => Err(download.refusal()),
    };
    bytes.map_err(read_error)
}

/// The library takes a storage's reason as finished text.
pub fn read_error(cause: Message) -> ReadError {
    ReadError::Failed(say(cause))
}
