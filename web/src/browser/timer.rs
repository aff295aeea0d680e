use std::pin::pin;
use std::time::Duration;

use futures::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

/// Runs `work` after a while, unless the calling effect has run again or its view has gone.
pub fn after(delay: Duration, work: impl FnOnce() + 'static) {
    if let Ok(timer) = set_timeout_with_handle(work, delay) {
        on_cleanup(move || timer.clear());
    }
}

/// The output of `work`, unless that takes more than so many milliseconds.
pub async fn within<T>(milliseconds: u32, work: impl Future<Output = T>) -> Option<T> {
    match select(pin!(work), TimeoutFuture::new(milliseconds)).await {
        Either::Left((done, _)) => Some(done),
        Either::Right(_) => None,
    }
}
