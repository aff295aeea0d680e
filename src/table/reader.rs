//! Finds single values in a game's table, through bounded caches that threads share.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lru::LruCache;

use super::body::{BLOCK_SLOTS, Block, PAGE_BLOCKS};
use super::directory::{Directory, Entry};
use super::error::TableError;
use super::file::TableFile;
use super::layout::{Layout, Row};
use super::scale::Scale;
use super::slice::Slice;
use super::storage::Storage;
use crate::game::position::Position;
use crate::game::rules::Rules;
use crate::game::value::Value;

/// Blocks are spread over so many locks, so that threads seldom meet.
const SHARDS: usize = 16;
/// 32 MiB of values in all.
const BLOCKS_PER_SHARD: NonZeroUsize = NonZeroUsize::new(1024 / SHARDS).unwrap();
/// 2.5 MiB of index.
const CACHED_PAGES: NonZeroUsize = NonZeroUsize::new(256).unwrap();

/// Things of a slice, by their number in it.
type Cache<T> = Mutex<LruCache<(Slice, usize), T>>;

/// No lock is held while storage is read, so a slow read holds up no other probe.
pub(crate) struct Reader {
    rules: Rules,
    storage: Box<dyn Storage>,
    pub directory: Directory,
    /// For each slice that has been read, the file with its values and its entry there.
    homes: Mutex<BTreeMap<Slice, (String, Entry)>>,
    pages: Cache<Arc<[Block]>>,
    blocks: [Cache<Vec<u8>>; SHARDS],
}

impl Reader {
    pub fn new(rules: Rules, storage: Box<dyn Storage>, directory: Directory) -> Reader {
        Reader {
            rules: rules.table_rules(),
            storage,
            directory,
            homes: Mutex::default(),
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
        let slot = Layout::new(self.rules, slice).slot(row, position.men(!position.mover()));
        let (number, place) = (slot / BLOCK_SLOTS as u64, slot % BLOCK_SLOTS as u64);
        let (key, place) = ((slice, number as usize), place as usize);
        let spread = slice.to_bytes().iter().fold(key.1, |sum, &byte| 3 * sum + usize::from(byte));
        let shard = &self.blocks[spread % SHARDS];
        let cached = lock(shard).get(&key).map(|block| block[place]);
        let byte = match cached {
            Some(byte) => byte,
            None => {
                let block = self.load(listed, key.1)?;
                lock(shard).get_or_insert(key, || block)[place]
            }
        };
        Ok(Scale::of(self.rules).value(byte))
    }

    fn load(&self, listed: &Entry, number: usize) -> Result<Vec<u8>, TableError> {
        let (storage, home) =
            (self.storage.as_ref(), lock(&self.homes).get(&listed.slice).cloned());
        let (file, entry) = match home {
            Some((name, entry)) => (TableFile::new(storage, self.rules, name), entry),
            None => TableFile::holding(storage, self.rules, listed)?,
        };
        lock(&self.homes).insert(listed.slice, (file.name().into(), entry));

        let key = (listed.slice, number / PAGE_BLOCKS);
        let cached = lock(&self.pages).get(&key).cloned();
        let page = cached.map_or_else(|| file.page(&entry, key.1).map(Arc::from), Ok)?;
        lock(&self.pages).put(key, Arc::clone(&page));
        let block = &page[number % PAGE_BLOCKS];
        let mut values = vec![0; block.slots()];
        file.inflate(block, &mut values)?;
        Ok(values)
    }
}

/// A cache holds only whole entries, so it is sound even after a thread has panicked.
fn lock<T>(cache: &Mutex<T>) -> MutexGuard<'_, T> {
    cache.lock().unwrap_or_else(PoisonError::into_inner)
}
