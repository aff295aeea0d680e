//! Finds single values in a game's table, through bounded caches that threads share.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use lru::LruCache;

use super::body::{Block, Body, Content};
use super::directory::{Directory, Entry};
use super::error::TableError;
use super::failure::Failure;
use super::file::TableFile;
use super::layout::{Layout, Row};
use super::results::coded_row::RowPlace;
use super::results::net::Weights;
use super::scale::Scale;
use super::slice::Slice;
use super::storage::Storage;
use crate::game::position::Position;
use crate::game::rules::Rules;
use crate::game::value::Value;

/// Blocks are spread over so many locks, so that threads seldom meet.
const SHARDS: usize = 16;
/// Up to 32 MiB of values in all, or about half of that in rows of results.
const BLOCKS_PER_SHARD: NonZeroUsize = NonZeroUsize::new(1024 / SHARDS).unwrap();
/// At most 10 MiB of index.
const CACHED_PAGES: NonZeroUsize = NonZeroUsize::new(1024).unwrap();

/// Whether an error leaves a value unknown, instead of failing the probe.
pub(super) type Forgives = Arc<dyn Fn(&TableError) -> bool + Send + Sync>;

/// Things of a slice, by their number in it.
type Cache<T> = Mutex<LruCache<(Slice, usize), T>>;

/// The file with a slice's values, its entry there, and its net once that has been read.
struct Home {
    file: String,
    entry: Entry,
    /// The slots in a block of distances, or in a row of results.
    part_slots: u64,
    net: OnceLock<Box<Weights>>,
}

/// No lock is held while storage is read, so a slow read holds up no other probe.
pub(crate) struct Reader {
    /// The game that the files are of.
    pub rules: Rules,
    storage: Arc<dyn Storage>,
    pub directory: Directory,
    /// Those of the tablebases that it was part of, before they were joined to another.
    pub(super) forgiven_by: Vec<Forgives>,
    /// In the order of the directory.
    homes: Vec<OnceLock<Box<Home>>>,
    pages: Cache<Arc<[Block]>>,
    /// Blocks of distances, and rows of results.
    blocks: [Cache<Content>; SHARDS],
}

impl Reader {
    pub fn new(rules: Rules, storage: Arc<dyn Storage>, directory: Directory) -> Reader {
        Reader {
            rules,
            storage,
            homes: directory.entries().iter().map(|_| OnceLock::new()).collect(),
            directory,
            forgiven_by: Vec::new(),
            pages: Mutex::new(LruCache::new(CACHED_PAGES)),
            blocks: std::array::from_fn(|_| Mutex::new(LruCache::new(BLOCKS_PER_SHARD))),
        }
    }

    /// The stored value of `position`, which belongs to the slice of `listed` and lies in `row`.
    pub fn value(
        &self,
        listed: &Entry,
        row: &Row,
        position: &Position,
    ) -> Result<Value, TableError> {
        let slice = listed.slice;
        let home = self.home(listed)?;
        let slot = Layout::new(self.rules, slice).slot(row, position.men(!position.mover()));
        let number = (slot / home.part_slots) as usize;
        let place = (slot % home.part_slots) as usize;
        let value = |content: &Content| {
            if listed.place.has_distances() {
                content.value(place, Scale::of(self.rules))
            } else {
                content.outcome(place).into()
            }
        };
        let key = (slice, number);
        let shard = self.shard(slice, number);
        if let Some(cached) = lock(shard).get(&key) {
            return Ok(value(cached));
        }
        let content = self.load(home, number)?;
        Ok(value(lock(shard).get_or_insert(key, || content)))
    }

    /// The cache for a block or a row. Those that are read together seldom share one.
    #[inline]
    fn shard(&self, slice: Slice, number: usize) -> &Cache<Content> {
        let mut spread = number;
        for byte in slice.to_bytes() {
            spread = 3 * spread + usize::from(byte);
        }
        &self.blocks[spread % SHARDS]
    }

    /// Makes room for about `blocks` blocks or rows.
    pub fn widen(&self, blocks: usize) {
        let each = BLOCKS_PER_SHARD.saturating_add(blocks / SHARDS);
        for shard in &self.blocks {
            lock(shard).resize(each);
        }
    }

    fn home(&self, listed: &Entry) -> Result<&Home, TableError> {
        let earlier = self.directory.entries().partition_point(|entry| entry.slice < listed.slice);
        if let Some(home) = self.homes[earlier].get() {
            return Ok(home);
        }
        let (file, entry) = TableFile::holding(self.storage.as_ref(), self.rules, listed)?;
        let part_slots = match entry.place.coding() {
            Some(_) => Layout::new(self.rules, entry.slice).width() as u64,
            None => Body::new(self.rules, entry).block_slots,
        };
        let home = Home { file: file.name().into(), entry, part_slots, net: OnceLock::new() };
        Ok(self.homes[earlier].get_or_init(|| home.into()))
    }

    /// A block of distances or a row of results, by its number.
    fn load(&self, home: &Home, number: usize) -> Result<Content, TableError> {
        let Home { entry, net, .. } = home;
        let file = TableFile::new(self.storage.as_ref(), self.rules, home.file.clone());
        let Some(coding) = entry.place.coding() else {
            return file.content(entry, &self.block(&file, entry, number)?);
        };

        // The net and the index are asked for together.
        let mut failure = Failure::default();
        let rows = usize::from(coding.block_rows);
        if net.get().is_none()
            && let Some(weights) = failure.note(file.net(entry))
        {
            net.get_or_init(|| weights.into());
        }
        let block = failure.note(self.block(&file, entry, number / rows));
        let Some(net) = net.get() else { return failure.or(Content::default()) };
        let Some(block) = block else { return failure.or(Content::default()) };
        let mover_men = Layout::new(self.rules, entry.slice).rows()[number];
        let other_men = entry.slice.other_men;
        let place = RowPlace { coverage: coding.coverage, mover_men, other_men };
        Ok(Content { bytes: file.decode(&block, number % rows, place, net)?, far: Vec::new() })
    }

    fn block(
        &self,
        file: &TableFile<dyn Storage>,
        entry: &Entry,
        number: usize,
    ) -> Result<Block, TableError> {
        let page_blocks = Body::new(self.rules, *entry).page_blocks;
        let page_number = number / page_blocks;
        let key = (entry.slice, page_number);
        let cached = lock(&self.pages).get(&key).cloned();
        let page = match cached {
            Some(page) => page,
            None => Arc::from(file.page(entry, page_number)?),
        };
        lock(&self.pages).put(key, Arc::clone(&page));
        Ok(page[number % page_blocks].clone())
    }
}

/// A cache holds only whole entries, so it is sound even after a thread has panicked.
fn lock<T>(cache: &Mutex<T>) -> MutexGuard<'_, T> {
    cache.lock().unwrap_or_else(PoisonError::into_inner)
}
