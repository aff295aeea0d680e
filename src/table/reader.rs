//! Finds single values in a game's table, through bounded caches that threads share.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lru::LruCache;

use super::body::{BLOCK_SLOTS, Block, Body};
use super::directory::{Directory, Entry};
use super::error::TableError;
use super::file::TableFile;
use super::layout::{Layout, Row};
use super::look_ahead::Failure;
use super::results::coded_row::RowPlace;
use super::results::net::Weights;
use super::scale::Scale;
use super::slice::Slice;
use super::storage::Storage;
use crate::game::position::Position;
use crate::game::rules::Rules;
use crate::game::value::{Outcome, Value};

/// Blocks are spread over so many locks, so that threads seldom meet.
const SHARDS: usize = 16;
/// 32 MiB of values in all, or about half of that in rows of results.
const BLOCKS_PER_SHARD: NonZeroUsize = NonZeroUsize::new(1024 / SHARDS).unwrap();
/// At most 10 MiB of index.
const CACHED_PAGES: NonZeroUsize = NonZeroUsize::new(1024).unwrap();

/// Things of a slice, by their number in it.
type Cache<T> = Mutex<LruCache<(Slice, usize), T>>;

/// The file with a slice's values, its entry there, and its net once that has been read.
#[derive(Clone)]
struct Home {
    file: String,
    entry: Entry,
    net: Option<Arc<Weights>>,
}

/// No lock is held while storage is read, so a slow read holds up no other probe.
pub(crate) struct Reader {
    rules: Rules,
    storage: Box<dyn Storage>,
    pub directory: Directory,
    homes: Mutex<BTreeMap<Slice, Home>>,
    pages: Cache<Arc<[Block]>>,
    /// Blocks of distances, and rows of results.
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
        let (layout, has_distances) =
            (Layout::new(self.rules, slice), listed.encoding.has_distances());
        let slot = layout.slot(row, position.men(!position.mover()));
        let size = if has_distances { BLOCK_SLOTS } else { layout.width() } as u64;
        let (number, place) = (slot / size, slot % size);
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
        Ok(if has_distances {
            Scale::of(self.rules).value(byte)
        } else {
            [Outcome::Loss, Outcome::Draw, Outcome::Win][usize::from(byte)].into()
        })
    }

    /// Makes room for about `blocks` blocks or rows.
    pub fn widen(&self, blocks: usize) {
        let each = BLOCKS_PER_SHARD.saturating_add(blocks / SHARDS);
        self.blocks.iter().for_each(|shard| lock(shard).resize(each));
    }

    /// A block of distances or a row of results, by its number.
    fn load(&self, listed: &Entry, number: usize) -> Result<Vec<u8>, TableError> {
        let (storage, slice) = (self.storage.as_ref(), listed.slice);
        let home = lock(&self.homes).get(&slice).cloned();
        let (file, entry, net) = match home {
            Some(Home { file, entry, net }) => {
                (TableFile::new(storage, self.rules, file), entry, net)
            }
            None => TableFile::holding(storage, self.rules, listed).map(|(f, e)| (f, e, None))?,
        };
        let keep =
            |net| lock(&self.homes).insert(slice, Home { file: file.name().into(), entry, net });
        let Some(coding) = entry.encoding.coding() else {
            keep(None);
            let block = self.block(&file, &entry, number)?;
            let mut values = vec![0; block.slots()];
            return file.inflate(&block, &mut values).map(|()| values);
        };

        // The net and the index are asked for together.
        let (mut failure, rows) = (Failure::default(), usize::from(coding.block_rows));
        let net = net.or_else(|| failure.note(file.net(&entry)).map(Arc::new));
        keep(net.clone());
        let block = failure.note(self.block(&file, &entry, number / rows));
        let (Some(net), Some(block)) = (net, block) else { return failure.or(Vec::new()) };
        let mover_men = Layout::new(self.rules, slice).rows()[number];
        let place = RowPlace { coverage: coding.coverage, mover_men, other_men: slice.other_men };
        file.decode(&block, number % rows, place, &net)
    }

    fn block(
        &self,
        file: &TableFile<dyn Storage>,
        entry: &Entry,
        number: usize,
    ) -> Result<Block, TableError> {
        let page_blocks = Body::new(self.rules, *entry).page_blocks;
        let key = (entry.slice, number / page_blocks);
        let cached = lock(&self.pages).get(&key).cloned();
        let page = cached.map_or_else(|| file.page(entry, key.1).map(Arc::from), Ok)?;
        lock(&self.pages).put(key, Arc::clone(&page));
        Ok(page[number % page_blocks].clone())
    }
}

/// A cache holds only whole entries, so it is sound even after a thread has panicked.
fn lock<T>(cache: &Mutex<T>) -> MutexGuard<'_, T> {
    cache.lock().unwrap_or_else(PoisonError::into_inner)
}
