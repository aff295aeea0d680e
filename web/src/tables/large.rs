//! Storage for the 24-point games, whose bytes are fetched as probes ask for them.

use std::cell::{Cell, RefCell};
use std::num::NonZeroUsize;
use std::ops::Range;
use std::rc::Rc;

use gloo_timers::future::TimeoutFuture;
use lru::LruCache;
use morris::internal::{bytes_in, main_file};
use morris::{ReadError, Rules, Storage, TableError, Tablebase};
use wasm_bindgen_futures::spawn_local;

use super::shipped::Shipped;
use crate::browser::fetch;

/// Downloads are kept only until the probe that wanted them has run again.
const KEPT_DOWNLOADS: NonZeroUsize = NonZeroUsize::new(1024).unwrap();

const POLL_MS: u32 = 5;

type Download = Result<Vec<u8>, ReadError>;

#[derive(Clone)]
pub struct Source(Rc<Inner>);

struct Inner {
    rules: Rules,
    /// Where to send range requests. Shipped files are small, and are fetched whole instead.
    address: Option<String>,
    downloads: RefCell<LruCache<(String, Range<u64>), Download>>,
    pending: Cell<usize>,
    on_arrival: Box<dyn Fn()>,
}

impl Source {
    /// The shipped part of a game's table, if there is any.
    pub fn shipped(rules: Rules, on_arrival: impl Fn() + 'static) -> Option<Source> {
        Shipped::table(rules).map(|_| Source::new(rules, None, Box::new(on_arrival)))
    }

    /// The tables in the folder at `address`.
    pub fn remote(rules: Rules, address: String, on_arrival: impl Fn() + 'static) -> Source {
        Source::new(rules, Some(address), Box::new(on_arrival))
    }

    fn new(rules: Rules, address: Option<String>, on_arrival: Box<dyn Fn()>) -> Source {
        let (downloads, pending) = (RefCell::new(LruCache::new(KEPT_DOWNLOADS)), Cell::new(0));
        Source(Rc::new(Inner { rules, address, downloads, pending, on_arrival }))
    }

    /// Waits for the main file.
    pub async fn open(&self) -> Result<Tablebase, TableError> {
        loop {
            match Tablebase::open(self.0.rules, self.clone()) {
                Err(error) if error.is_pending() => self.settle(u32::MAX).await,
                opened => return opened,
            }
        }
    }

    /// Waits until all that was asked for has come, or for about so many milliseconds.
    pub async fn settle(&self, milliseconds: u32) {
        for _ in (0..milliseconds / POLL_MS).take_while(|_| self.0.pending.get() > 0) {
            TimeoutFuture::new(POLL_MS).await;
        }
    }

    async fn download(&self, file: &str, range: Range<u64>) -> Result<Vec<u8>, String> {
        if self.0.address.is_some() {
            return fetch::range(&self.locate(file), range).await;
        }
        let shipped = Shipped::named(file);
        let shipped =
            shipped.ok_or_else(|| format!("{} lists it wrongly", main_file(self.0.rules)))?;
        let loaded = shipped.load(Some(self.0.rules), &|_| {}).await;
        // The reader puts the file's name before the cause.
        loaded.map_err(|error| error.trim_start_matches(file).trim_start_matches(": ").into())
    }
}

impl Storage for Source {
    fn read(&self, file: &str, range: Range<u64>) -> Download {
        let asked = if self.0.address.is_some() { range.clone() } else { 0..u64::MAX };
        let within = range.start - asked.start..range.end - asked.start;
        let key = (file.to_owned(), asked);
        let mut downloads = self.0.downloads.borrow_mut();
        let download = downloads.get_or_insert(key.clone(), || {
            let source = self.clone();
            self.0.pending.update(|pending| pending + 1);
            spawn_local(async move {
                let download = source.download(&key.0, key.1.clone()).await;
                source.0.downloads.borrow_mut().put(key, download.map_err(ReadError::Failed));
                source.0.pending.update(|pending| pending - 1);
                (source.0.on_arrival)();
            });
            Err(ReadError::Pending)
        });
        download.as_ref().map(|bytes| bytes_in(bytes, within)).map_err(Clone::clone)
    }

    fn locate(&self, file: &str) -> String {
        format!("{}{file}", self.0.address.as_deref().unwrap_or(""))
    }
}
