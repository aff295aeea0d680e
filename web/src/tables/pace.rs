//! One position's rows of results can take several frames to decode, so the page draws in between.

use std::cell::Cell;

use gloo_timers::future::TimeoutFuture;
use js_sys::Date;
use wasm_bindgen_futures::spawn_local;

/// After each pause the probes start over, so a stretch is longer than a frame.
const STRETCH_MS: f64 = 30.0;

thread_local! {
    /// When the work that has begun since the last pause must stop.
    static END: Cell<Option<f64>> = const { Cell::new(None) };
}

/// Whether there is time for more work before the page must draw.
pub fn has_time() -> bool {
    let end = END.get().unwrap_or_else(|| {
        spawn_local(pause());
        Date::now() + STRETCH_MS
    });
    END.set(Some(end));
    Date::now() < end
}

/// After this there is time again.
pub async fn pause() {
    TimeoutFuture::new(0).await;
    END.set(None);
}
