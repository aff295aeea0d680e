//! The one way to wait for something that another task brings: a table, its bytes, or an answer.

use std::sync::Arc;

use event_listener::Event;
use gloo_timers::future::TimeoutFuture;

/// Whoever has brought something rings it, and all who wait look again.
#[derive(Clone, Default)]
pub struct Bell(Arc<Event>);

impl Bell {
    pub fn ring(&self) {
        self.0.notify(usize::MAX);
    }

    /// What `look` finds, at once or after a ring.
    pub async fn until<T>(&self, mut look: impl FnMut() -> Option<T>) -> T {
        loop {
            let rung = self.0.listen();
            if let Some(found) = look() {
                return found;
            }
            rung.await;
            // Downloads come in bursts, and one look does for all that have come.
            TimeoutFuture::new(0).await;
        }
    }
}
