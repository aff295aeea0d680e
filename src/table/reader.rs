//! Finds single values in a game's table, through bounded caches.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::num::NonZeroUsize;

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

/// 32 MiB of values.
const CACHED_BLOCKS: NonZeroUsize = NonZeroUsize::new(1024).unwrap();
/// 2.5 MiB of index.
const CACHED_PAGES: NonZeroUsize = NonZeroUsize::new(256).unwrap();

pub(crate) struct Reader {
    rules: Rules,
    storage: Box<dyn Storage>,
    pub directory: Directory,
    /// For each slice that has been read, the file with its values and its entry there.
    homes: RefCell<BTreeMap<Slice, (String, Entry)>>,
    pages: RefCell<LruCache<(Slice, usize), Vec<Block>>>,
    blocks: RefCell<LruCache<(Slice, usize), Vec<u8>>>,
    /// The quiet successors of a position share a row, so the last one is worth keeping.
    last_row: Cell<Option<Row>>,
}

impl Reader {
    pub fn new(rules: Rules, storage: Box<dyn Storage>, directory: Directory) -> Reader {
        Reader {
            rules,
            storage,
            directory,
            homes: RefCell::default(),
            pages: RefCell::new(LruCache::new(CACHED_PAGES)),
            blocks: RefCell::new(LruCache::new(CACHED_BLOCKS)),
            last_row: Cell::new(None),
        }
    }

    /// The stored value of `position`, which belongs to the slice of `listed`.
    pub fn value(&self, listed: &Entry, position: &Position) -> Result<Value, TableError> {
        let men = position.men(position.mover());
        let row = self.last_row.get().filter(|row| row.men == men);
        let row = row.unwrap_or_else(|| Row::of(self.rules, men));
        self.last_row.set(Some(row));

        let layout = Layout::new(self.rules, listed.slice);
        let slot = layout.slot(&row, position.men(!position.mover()));
        let number = (slot / BLOCK_SLOTS as u64) as usize;
        let mut blocks = self.blocks.borrow_mut();
        let block =
            blocks.try_get_or_insert((listed.slice, number), || self.load(listed, number))?;
        Ok(Scale::of(self.rules).value(block[(slot % BLOCK_SLOTS as u64) as usize]))
    }

    fn load(&self, listed: &Entry, number: usize) -> Result<Vec<u8>, TableError> {
        let storage = self.storage.as_ref();
        let mut homes = self.homes.borrow_mut();
        let (file, entry) = match homes.get(&listed.slice) {
            Some((name, entry)) => (TableFile::new(storage, self.rules, name.clone()), *entry),
            None => TableFile::holding(storage, self.rules, listed)?,
        };
        homes.insert(listed.slice, (file.name().into(), entry));

        let page = number / PAGE_BLOCKS;
        let mut pages = self.pages.borrow_mut();
        let blocks = pages.try_get_or_insert((listed.slice, page), || file.page(&entry, page))?;
        let block = &blocks[number % PAGE_BLOCKS];
        let mut values = vec![0; block.slots()];
        file.inflate(block, &mut values)?;
        Ok(values)
    }
}
