//! The values of one slice in a file: a paged index, then the deflated blocks.
//!
//! ```text
//! page:  u64 offset of its first block | up to 256 × (u32 length, u32 checksum) | u32 checksum
//! ```

use std::io::Write;
use std::ops::Range;

use flate2::{Compression, Decompress, FlushDecompress, Status};

use super::checksum::{checked, checksum, sealed, seed};
use super::directory::{Entry, Fields};
use super::error::Cause;
use super::layout::Layout;
use super::slice::Slice;
use crate::game::rules::Rules;

/// The slots in a block; only a slice's last block has fewer.
pub const BLOCK_SLOTS: usize = 32 * 1024;
pub(crate) const PAGE_BLOCKS: usize = 256;

/// The bytes of the index pages for so many blocks.
fn index_bytes(blocks: usize) -> u64 {
    (8 * blocks + 12 * blocks.div_ceil(PAGE_BLOCKS)) as u64
}

/// Ties an index page, and so its blocks, to one place in one slice of one game.
fn page_seed(rules: Rules, slice: Slice, page: usize) -> u32 {
    checksum(&[slice.to_bytes(), (page as u32).to_le_bytes()].concat(), seed(rules))
}

/// Deflates one block. Levels above the default take several times as long, and save nothing.
pub fn deflate(block: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::DeflateEncoder::new(Vec::new(), Compression::default());
    let written = encoder.write_all(block).and_then(|()| encoder.finish());
    // A copy has no spare capacity, which adds up over the blocks of a large slice.
    written.expect("writing to memory cannot fail").as_slice().to_vec()
}

/// The index pages for a slice's deflated blocks.
pub(crate) fn index(rules: Rules, slice: Slice, blocks: &[Vec<u8>]) -> Vec<u8> {
    let mut index = Vec::new();
    let mut offset = index_bytes(blocks.len());
    for (number, blocks) in blocks.chunks(PAGE_BLOCKS).enumerate() {
        let mut page = offset.to_le_bytes().to_vec();
        for block in blocks {
            page.extend((block.len() as u32).to_le_bytes());
            page.extend(checksum(block, 0).to_le_bytes());
            offset += block.len() as u64;
        }
        index.extend(sealed(page, page_seed(rules, slice, number)));
    }
    index
}

/// Finds the parts of a slice in its file, and decodes the bytes that it is given.
#[derive(Clone, Copy)]
pub(crate) struct Body {
    rules: Rules,
    entry: Entry,
    slots: u64,
}

/// Where a block lies in its file, and what it must decode to.
#[derive(Clone)]
pub struct Block {
    pub range: Range<u64>,
    slice: Slice,
    number: usize,
    checksum: u32,
    slots: usize,
}

impl Body {
    pub fn new(rules: Rules, entry: Entry) -> Body {
        Body { rules, entry, slots: Layout::new(rules, entry.slice).slots() }
    }

    fn blocks(&self) -> usize {
        self.slots.div_ceil(BLOCK_SLOTS as u64) as usize
    }

    pub fn pages(&self) -> usize {
        self.blocks().div_ceil(PAGE_BLOCKS)
    }

    pub fn page_range(&self, page: usize) -> Range<u64> {
        let at =
            |page: usize| self.entry.start + index_bytes(self.blocks().min(page * PAGE_BLOCKS));
        at(page)..at(page + 1)
    }

    /// The blocks of an index page, given the bytes of its [`Body::page_range`].
    pub(crate) fn read_page(&self, page: usize, bytes: &[u8]) -> Result<Vec<Block>, Cause> {
        let Entry { slice, start, length, .. } = self.entry;
        let damaged = || Cause::Damaged(format!("the index of slice {slice}"));
        let content = checked(bytes, page_seed(self.rules, slice, page)).ok_or_else(damaged)?;
        let mut fields = Fields(content);
        let mut offset = fields.number(8);
        let numbers = page * PAGE_BLOCKS..self.blocks().min((page + 1) * PAGE_BLOCKS);
        let block = |number: usize| {
            let (first, size) = (offset, fields.number(4));
            offset = offset.saturating_add(size);
            if offset > length || size == 0 || size > 2 * BLOCK_SLOTS as u64 {
                return Err(damaged());
            }
            let slots_left = self.slots - number as u64 * BLOCK_SLOTS as u64;
            Ok(Block {
                range: start + first..start + offset,
                slice,
                number,
                checksum: fields.number(4) as u32,
                slots: slots_left.min(BLOCK_SLOTS as u64) as usize,
            })
        };
        numbers.map(block).collect()
    }
}

impl Block {
    fn damaged(&self) -> Cause {
        Cause::Damaged(format!("block {} of slice {}", self.number, self.slice))
    }

    pub(crate) fn slots(&self) -> usize {
        self.slots
    }

    pub(crate) fn check(&self, bytes: &[u8]) -> Result<(), Cause> {
        if checksum(bytes, 0) == self.checksum { Ok(()) } else { Err(self.damaged()) }
    }

    /// Fills `values`, which has a byte for each of the block's slots.
    pub(crate) fn inflate(&self, bytes: &[u8], values: &mut [u8]) -> Result<(), Cause> {
        self.check(bytes)?;
        let mut inflater = Decompress::new(false);
        match inflater.decompress(bytes, values, FlushDecompress::Finish) {
            Ok(Status::StreamEnd) if inflater.total_out() == self.slots as u64 => Ok(()),
            _ => Err(self.damaged()),
        }
    }
}
