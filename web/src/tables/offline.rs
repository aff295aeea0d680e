//! Fetches what the page needs for use with no network.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::shipped::Shipped;
use crate::browser::cache;

/// The person's own next steps go first.
const IDLE_MS: u32 = 1000;

/// Starts once the page `has_colours` and the table that they are from, or knows that it gets none.
pub fn fetch_the_rest_after(has_colours: impl Fn() -> bool + 'static) {
    Effect::new(move |has_begun: Option<bool>| {
        if has_begun == Some(true) {
            return true;
        }
        let is_due = has_colours();
        if is_due {
            fetch_the_rest();
        }
        is_due
    });
}

/// Keeps the puzzles, the census and the small games' tables, one after another. It waits for the
/// service worker, without which there is no page offline to use them.
fn fetch_the_rest() {
    let workers = window().navigator().service_worker();
    if !cache::is_used() || workers.is_undefined() {
        return;
    }
    let Ok(ready) = workers.ready() else { return };
    spawn_local(async move {
        let _ = JsFuture::from(ready).await;
        TimeoutFuture::new(IDLE_MS).await;
        for file in Shipped::top_level() {
            // A failure is reported when the file is wanted, and it is tried again next time.
            let _ = file.load(&|_| {}).await;
        }
    });
}
