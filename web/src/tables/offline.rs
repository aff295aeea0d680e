//! Fetches what the page needs for use with no network.

use std::collections::HashSet;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use morris::Rules;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::shipped::Shipped;
use crate::browser::cache;

/// The person's own next steps go first.
const IDLE_MS: u32 = 1000;

/// `coloured` names the game that is shown, once the page has its colours and the table that they
/// are from, or knows that it gets none. Then the puzzles, the census and the small games' tables
/// are kept, and all that is shipped for that game.
pub fn fetch_the_rest_after(coloured: impl Fn() -> Option<Rules> + 'static) {
    let mut asked = HashSet::new();
    Effect::new(move || {
        let Some(rules) = coloured() else { return };
        let mut files = Shipped::for_game(rules);
        files.extend(Shipped::for_every_game());
        files.retain(|file| asked.insert(file.name));
        if !files.is_empty() {
            fetch(files);
        }
    });
}

/// Keeps `files`, one after another. It waits for the service worker, without which there is no
/// page offline to use them.
fn fetch(files: Vec<&'static Shipped>) {
    let workers = window().navigator().service_worker();
    if !cache::is_used() || workers.is_undefined() {
        return;
    }
    let Ok(ready) = workers.ready() else { return };
    spawn_local(async move {
        let _ = JsFuture::from(ready).await;
        TimeoutFuture::new(IDLE_MS).await;
        for file in files {
            // A failure is reported when the file is wanted, and it is tried again next time.
            let _ = file.load(&|_| {}).await;
        }
    });
}
