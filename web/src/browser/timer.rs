use std::time::Duration;

use leptos::prelude::*;

/// Runs `work` after a while, unless the calling effect has run again or its view has gone.
pub fn after(delay: Duration, work: impl FnOnce() + 'static) {
    if let Ok(timer) = set_timeout_with_handle(work, delay) {
        on_cleanup(move || timer.clear());
    }
}
