use futures::FutureExt;
use futures::future::{AbortHandle, abortable};

/// Work that goes on in the background for as long as this is kept.
pub struct Task(AbortHandle);

impl Task {
    pub fn spawn(work: impl Future<Output = ()> + 'static) -> Task {
        let (work, handle) = abortable(work);
        wasm_bindgen_futures::spawn_local(work.map(drop));
        Task(handle)
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}
