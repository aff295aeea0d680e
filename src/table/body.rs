//! The values of one slice in a file: a paged index, then the blocks. Results have their net first.
//!
//! ```text
//! page:  u64 offset of its first block | for each block (u32 length, u32 checksum) | u32 checksum
//! ```

use std::io::Write;
use std::ops::Range;

use flate2::{Compression, Decompress, FlushDecompress, Status};
use ruzstd::decoding::FrameDecoder;

use super::cause::{Cause, FilePart};
use super::checksum::{checked, checksum, sealed, seed};
use super::directory::Entry;
use super::far::far_values;
use super::fields::Fields;
use super::layout::Layout;
use super::place::Encoding;
use super::progress::model::MODEL_BYTES;
use super::results::net::Weights;
use super::scale::Scale;
use super::slice::Slice;
use crate::game::rules::Rules;
use crate::game::value::{Outcome, Value};

/// The slots in a deflated block; only a slice's last block has fewer.
pub const BLOCK_SLOTS: usize = 32 * 1024;
/// The same in Zstandard, whose tables leave slices out, so that a probe needs more blocks.
pub const ZSTD_BLOCK_SLOTS: usize = 16 * 1024;
const PAGE_BLOCKS: usize = 256;
/// Where a probe needs many small blocks, their pages are small too.
const SMALL_PAGE_BLOCKS: usize = 64;
const RUN_PAGES: usize = 16;
/// In the index: a block's length and checksum, and a page's offset and checksum.
const BYTES_PER_BLOCK: usize = 8;
const BYTES_PER_PAGE: usize = 12;
const MOST_BLOCK_BYTES: u64 = 1 << 20;

/// Deflates one block. Levels above the default take several times as long, and save nothing.
pub fn deflate(block: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::DeflateEncoder::new(Vec::new(), Compression::default());
    let written = encoder.write_all(block).and_then(|()| encoder.finish());
    // A copy has no spare capacity, which adds up over the blocks of a large slice.
    written.expect("writing to memory cannot fail").as_slice().to_vec()
}

/// Fills `content` from `deflated`, unless that holds more or less.
pub(crate) fn inflate(deflated: &[u8], content: &mut [u8]) -> Option<()> {
    let mut inflater = Decompress::new(false);
    let status = inflater.decompress(deflated, content, FlushDecompress::Finish).ok()?;
    let is_full = inflater.total_out() == content.len() as u64;
    if status == Status::StreamEnd && is_full { Some(()) } else { None }
}

/// What a block holds: a byte for each slot, and the places whose values are beyond the scale.
#[derive(Default)]
pub(crate) struct Content {
    pub bytes: Vec<u8>,
    pub far: Vec<(usize, Value)>,
}

impl Content {
    /// The value at `place` in a block of distances.
    #[inline]
    pub fn value(&self, place: usize, scale: Scale) -> Value {
        match self.far.iter().find(|&&(at, _)| at == place) {
            Some(&(_, far)) => far,
            None => scale.value(self.bytes[place]),
        }
    }

    /// The result at `place` in a row of results.
    #[inline]
    pub fn outcome(&self, place: usize) -> Outcome {
        match self.bytes[place] {
            0 => Outcome::Loss,
            1 => Outcome::Draw,
            2 => Outcome::Win,
            byte => unreachable!("a row decodes to results, and {byte} is none"),
        }
    }
}

/// Finds the parts of a slice in its file, and decodes the bytes that it is given.
#[derive(Clone, Copy)]
pub(crate) struct Body {
    entry: Entry,
    slots: u64,
    pub block_slots: u64,
    page_blocks: usize,
    net_bytes: u64,
    /// Ties the body to its game and, if it has a net, to one build.
    seed: u32,
}

/// Where a block lies in its file, and what it must decode to.
#[derive(Clone)]
pub struct Block {
    pub(crate) range: Range<u64>,
    slice: Slice,
    number: usize,
    pub(crate) checksum: u32,
    slots: usize,
}

impl Body {
    pub fn new(rules: Rules, entry: Entry) -> Body {
        let layout = Layout::new(rules, entry.slice);
        let seed = seed(rules);
        let slots = layout.slots();
        let block_slots = BLOCK_SLOTS as u64;
        let body = Body { entry, slots, block_slots, page_blocks: PAGE_BLOCKS, net_bytes: 0, seed };
        match entry.place.encoding() {
            Some(Encoding::Results(coding) | Encoding::Progress(coding)) => Body {
                block_slots: u64::from(coding.block_rows) * layout.width() as u64,
                page_blocks: SMALL_PAGE_BLOCKS,
                net_bytes: coding.net_bytes.into(),
                seed: checksum(&coding.build.to_le_bytes(), seed),
                ..body
            },
            Some(Encoding::Zstd) => Body {
                block_slots: ZSTD_BLOCK_SLOTS as u64,
                page_blocks: SMALL_PAGE_BLOCKS,
                ..body
            },
            Some(Encoding::Deflate(_)) | None => body,
        }
    }

    fn blocks(&self) -> usize {
        self.slots.div_ceil(self.block_slots) as usize
    }

    /// Where the index entries of the first so many blocks end.
    fn index_end(&self, blocks: usize) -> u64 {
        let pages = blocks.div_ceil(self.page_blocks);
        self.net_bytes + (BYTES_PER_BLOCK * blocks + BYTES_PER_PAGE * pages) as u64
    }

    /// Ties an index page, and so its blocks, to one place in one slice.
    fn page_seed(&self, page: usize) -> u32 {
        checksum(&[self.entry.slice.to_bytes(), (page as u32).to_le_bytes()].concat(), self.seed)
    }

    /// The index pages for its blocks.
    pub fn index(&self, blocks: &[Vec<u8>]) -> Vec<u8> {
        let mut index = Vec::new();
        let mut offset = self.index_end(blocks.len());
        for (number, blocks) in blocks.chunks(self.page_blocks).enumerate() {
            let mut page = offset.to_le_bytes().to_vec();
            for block in blocks {
                page.extend((block.len() as u32).to_le_bytes());
                page.extend(checksum(block, 0).to_le_bytes());
                offset += block.len() as u64;
            }
            index.extend(sealed(page, self.page_seed(number)));
        }
        index
    }

    /// A deflated net as it is stored.
    pub fn seal_net(&self, deflated: Vec<u8>) -> Vec<u8> {
        sealed(deflated, self.seed)
    }

    pub fn net_range(&self) -> Range<u64> {
        self.entry.start..self.entry.start + self.net_bytes
    }

    /// The net's weights, or the whole model of progress, given the bytes of [`Body::net_range`].
    pub fn read_net(&self, bytes: &[u8]) -> Result<Vec<u8>, Cause> {
        let is_progress = self.entry.place.is_progress();
        let mut weights = vec![0; if is_progress { MODEL_BYTES } else { size_of::<Weights>() }];
        checked(bytes, self.seed)
            .and_then(|deflated| inflate(deflated, &mut weights))
            .ok_or(Cause::Damaged(FilePart::Model(self.entry.slice)))?;
        Ok(weights)
    }

    pub fn pages(&self) -> usize {
        self.blocks().div_ceil(self.page_blocks)
    }

    /// How many index pages a probe reads at once. The rows that it needs lie far apart, and each
    /// request costs more than a few kilobytes do.
    pub fn run_pages(&self) -> usize {
        if self.entry.place.coding().is_some() { RUN_PAGES } else { 1 }
    }

    pub fn runs(&self) -> usize {
        self.pages().div_ceil(self.run_pages())
    }

    pub fn run_blocks(&self) -> usize {
        self.run_pages() * self.page_blocks
    }

    pub fn page_range(&self, page: usize) -> Range<u64> {
        let at = |page: usize| {
            self.entry.start + self.index_end(self.blocks().min(page * self.page_blocks))
        };
        at(page)..at(page + 1)
    }

    /// The blocks of an index page, given the bytes of its [`Body::page_range`].
    pub(crate) fn read_page(&self, page: usize, bytes: &[u8]) -> Result<Vec<Block>, Cause> {
        let Entry { slice, start, length, .. } = self.entry;
        let damaged = || Cause::Damaged(FilePart::Index(slice));
        let content = checked(bytes, self.page_seed(page)).ok_or_else(damaged)?;
        let mut fields = Fields(content);
        let mut offset = fields.number(8);
        let numbers = page * self.page_blocks..self.blocks().min((page + 1) * self.page_blocks);
        let mut blocks = Vec::with_capacity(numbers.len());
        for number in numbers {
            let first = offset;
            let size = fields.number(4);
            offset = offset.saturating_add(size);
            if offset > length || size == 0 || size > MOST_BLOCK_BYTES {
                return Err(damaged());
            }
            let slots_left = self.slots - number as u64 * self.block_slots;
            blocks.push(Block {
                range: start + first..start + offset,
                slice,
                number,
                checksum: fields.number(4) as u32,
                slots: slots_left.min(self.block_slots) as usize,
            });
        }
        Ok(blocks)
    }
}

impl Block {
    pub(crate) fn damaged(&self) -> Cause {
        Cause::Damaged(FilePart::Block { slice: self.slice, number: self.number })
    }

    /// How many slots it has.
    pub fn slots(&self) -> usize {
        self.slots
    }

    pub(crate) fn check(&self, bytes: &[u8]) -> Result<(), Cause> {
        if checksum(bytes, 0) == self.checksum { Ok(()) } else { Err(self.damaged()) }
    }

    /// Fills `values`, which has a byte for each of the block's slots.
    pub(crate) fn inflate(&self, bytes: &[u8], values: &mut [u8]) -> Result<(), Cause> {
        self.check(bytes)?;
        inflate(bytes, values).ok_or_else(|| self.damaged())
    }

    /// The content of a block of Zstandard.
    pub(crate) fn unzstd(&self, frame: &[u8]) -> Result<Content, Cause> {
        self.check(frame)?;
        // Each slot has a byte, and two more in the tail if its distance is far.
        let mut bytes = vec![0; 3 * self.slots];
        let length =
            FrameDecoder::new().decode_all(frame, &mut bytes).map_err(|_| self.damaged())?;
        let (slots, tail) =
            bytes[..length].split_at_checked(self.slots).ok_or_else(|| self.damaged())?;
        let far = far_values(slots, tail).ok_or_else(|| self.damaged())?;
        Ok(Content { bytes: slots.to_vec(), far })
    }
}
