//! Storage for the 24-point games, whose bytes are fetched as probes ask for them.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lru::LruCache;
use morris::table::CodedRow;
use morris::{ReadError, Rules, Storage, TableError, Tablebase};
use wasm_bindgen_futures::spawn_local;

use super::decoder;
use super::shipped::Shipped;
use crate::browser::bell::Bell;
use crate::browser::fetch;

/// Downloads are kept only until the probe that wanted them has run again.
const KEPT_DOWNLOADS: NonZeroUsize = NonZeroUsize::new(1024).unwrap();

/// No main file of a 24-point game is nearly so long.
const MAIN_FILE_BYTES: usize = 4 << 20;

type Arrival = Result<Vec<u8>, ReadError>;

#[derive(Clone)]
pub struct TableSource {
    rules: Rules,
    /// Where to send range requests. Shipped files are small, and are fetched whole instead.
    address: Option<String>,
    downloads: Arc<Mutex<Downloads>>,
    arrivals: Bell,
    on_arrival: Arc<dyn Fn() + Send + Sync>,
}

struct Downloads {
    kept: LruCache<Wanted, Arrival>,
    pending: usize,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Wanted {
    Bytes(String, Range<u64>),
    Decoded(CodedRow),
}

impl TableSource {
    /// The tables in the folder at `address`, or else the shipped ones.
    pub fn new(
        rules: Rules,
        address: Option<String>,
        on_arrival: impl Fn() + Send + Sync + 'static,
    ) -> TableSource {
        let downloads = Downloads { kept: LruCache::new(KEPT_DOWNLOADS), pending: 0 };
        TableSource {
            rules,
            address,
            downloads: Arc::new(downloads.into()),
            arrivals: Bell::default(),
            on_arrival: Arc::new(on_arrival),
        }
    }

    /// Waits for the main file. Where nothing is shipped for the game, there is none.
    pub async fn open(&self) -> Result<Tablebase, TableError> {
        let mut games = [self.rules].into_iter().chain(self.rules.lender());
        if self.address.is_none() && games.all(|game| Shipped::table(game).is_none()) {
            return Ok(Tablebase::empty(self.rules));
        }
        self.answer(|| Tablebase::open(self.rules, self.clone())).await
    }

    /// Asks `question` again until all the bytes that it needs have come.
    pub async fn answer<T>(
        &self,
        mut question: impl FnMut() -> Result<T, TableError>,
    ) -> Result<T, TableError> {
        let look = || match question() {
            Err(error) if error.is_pending() => None,
            answer => Some(answer),
        };
        self.arrivals.until(look).await
    }

    /// Waits until all that was asked for has come.
    pub async fn settle(&self) {
        self.arrivals.until(|| if self.downloads().pending == 0 { Some(()) } else { None }).await;
    }

    fn downloads(&self) -> MutexGuard<'_, Downloads> {
        self.downloads.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Some hosts compress what they take for data, and then no range of it can be read.
    fn is_read_whole(&self, file: &str) -> bool {
        self.address.is_none() || !file.contains('/')
    }

    async fn download(&self, file: &str, range: Range<u64>) -> Arrival {
        if self.address.is_none() {
            let shipped = Shipped::named(file).ok_or(ReadError::Missing)?;
            shipped.load(&|_| {}).await.map_err(fetch::read_error)
        } else if self.is_read_whole(file) {
            fetch::table(&self.locate(file), None, MAIN_FILE_BYTES).await
        } else {
            let length = (range.end - range.start) as usize;
            fetch::table(&self.locate(file), Some(range), length).await
        }
    }

    /// Gives `take` what is wanted if it has come, and otherwise sends for it.
    fn get(&self, wanted: Wanted, take: impl FnOnce(&[u8]) -> &[u8]) -> Arrival {
        let Downloads { kept, pending } = &mut *self.downloads();
        let download = kept.get_or_insert(wanted.clone(), || {
            *pending += 1;
            spawn_local(self.clone().bring(wanted));
            Err(ReadError::Pending)
        });
        download.as_ref().map(|bytes| take(bytes).to_vec()).map_err(Clone::clone)
    }

    async fn bring(self, wanted: Wanted) {
        let download = match &wanted {
            Wanted::Bytes(file, range) => self.download(file, range.clone()).await,
            Wanted::Decoded(row) => {
                decoder::decode(self.rules, row).await.map_err(fetch::read_error)
            }
        };
        // Bytes may lead to more requests. Rows come in quick runs, and are looked at together.
        let is_news = matches!(wanted, Wanted::Bytes(..)) || self.downloads().pending == 1;
        self.downloads().kept.put(wanted, download);
        self.downloads().pending -= 1;
        if is_news {
            self.arrivals.ring();
            (self.on_arrival)();
        }
    }
}

impl Storage for TableSource {
    fn read(&self, file: &str, range: Range<u64>) -> Arrival {
        let asked = if self.is_read_whole(file) { 0..u64::MAX } else { range.clone() };
        let first = asked.start;
        self.get(Wanted::Bytes(file.into(), asked), |bytes| {
            let place = |offset: u64| (offset - first).min(bytes.len() as u64) as usize;
            &bytes[place(range.start)..place(range.end)]
        })
    }

    fn decode(&self, _: Rules, row: CodedRow) -> Arrival {
        self.get(Wanted::Decoded(row), |outcomes| outcomes)
    }

    fn locate(&self, file: &str) -> String {
        format!("{}{file}", self.address.as_deref().unwrap_or(""))
    }
}
