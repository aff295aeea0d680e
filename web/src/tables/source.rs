//! Storage for the 24-point games, whose bytes are fetched as probes ask for them.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gloo_timers::future::TimeoutFuture;
use lru::LruCache;
use morris::table::{has_signature, main_file};
use morris::{ReadError, Rules, Storage, TableError, Tablebase};
use wasm_bindgen_futures::spawn_local;

use super::shipped::Shipped;
use crate::browser::fetch::{self, Ranged};

/// Downloads are kept only until the probe that wanted them has run again.
const KEPT_DOWNLOADS: NonZeroUsize = NonZeroUsize::new(1024).unwrap();

const POLL_MS: u32 = 5;

type Download = Result<Vec<u8>, ReadError>;

#[derive(Clone)]
pub struct Source {
    rules: Rules,
    /// Where to send range requests. Shipped files are small, and are fetched whole instead.
    address: Option<String>,
    downloads: Arc<Mutex<Downloads>>,
    on_arrival: Arc<dyn Fn() + Send + Sync>,
}

struct Downloads {
    kept: LruCache<(String, Range<u64>), Download>,
    pending: usize,
}

impl Source {
    /// The tables in the folder at `address`, or else the shipped ones.
    pub fn new(
        rules: Rules,
        address: Option<String>,
        on_arrival: impl Fn() + Send + Sync + 'static,
    ) -> Source {
        let downloads = Downloads { kept: LruCache::new(KEPT_DOWNLOADS), pending: 0 };
        Source {
            rules,
            address,
            downloads: Arc::new(downloads.into()),
            on_arrival: Arc::new(on_arrival),
        }
    }

    /// Waits for the main file. Where nothing is shipped for the game, there is none.
    pub async fn open(&self) -> Result<Tablebase, TableError> {
        if self.address.is_none() && Shipped::table(self.rules).is_none() {
            return Ok(Tablebase::empty(self.rules));
        }
        loop {
            match Tablebase::open(self.rules, self.clone()) {
                Err(error) if error.is_pending() => self.settle(u32::MAX).await,
                opened => return opened,
            }
        }
    }

    /// Waits until all that was asked for has come, or for about so many milliseconds.
    pub async fn settle(&self, milliseconds: u32) {
        for _ in (0..milliseconds / POLL_MS).take_while(|_| self.downloads().pending > 0) {
            TimeoutFuture::new(POLL_MS).await;
        }
    }

    fn downloads(&self) -> MutexGuard<'_, Downloads> {
        self.downloads.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn download(&self, file: &str, range: Range<u64>) -> Result<Vec<u8>, String> {
        if self.address.is_none() {
            let unlisted = || format!("{} lists it wrongly", main_file(self.rules));
            return Shipped::named(file)
                .ok_or_else(unlisted)?
                .load(Some(self.rules), &|_| {})
                .await;
        }
        match fetch::range(&self.locate(file), range.clone()).await? {
            Ranged::Part(bytes) => Ok(bytes),
            // Whatever came in the table's place is passed on, for the library to name.
            Ranged::Ignored(start) if range.start == 0 && !has_signature(&start) => Ok(start),
            Ranged::Ignored(_) => Err("the server ignores range requests".into()),
        }
    }
}

impl Storage for Source {
    fn read(&self, file: &str, range: Range<u64>) -> Download {
        let asked = if self.address.is_some() { range.clone() } else { 0..u64::MAX };
        let (first, key) = (asked.start, (file.to_owned(), asked));
        let Downloads { kept, pending } = &mut *self.downloads();
        let download = kept.get_or_insert(key.clone(), || {
            let source = self.clone();
            *pending += 1;
            spawn_local(async move {
                let download = source.download(&key.0, key.1.clone()).await;
                source.downloads().kept.put(key, download.map_err(ReadError::Failed));
                source.downloads().pending -= 1;
                (source.on_arrival)();
            });
            Err(ReadError::Pending)
        });
        let bytes = download.as_ref().map_err(Clone::clone)?;
        let place = |offset: u64| (offset - first).min(bytes.len() as u64) as usize;
        Ok(bytes[place(range.start)..place(range.end)].to_vec())
    }

    fn locate(&self, file: &str) -> String {
        format!("{}{file}", self.address.as_deref().unwrap_or(""))
    }
}
