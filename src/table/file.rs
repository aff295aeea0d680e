//! Reads the parts of one table file from storage, and names the file in every error.

use std::ops::Range;

use super::body::{Block, Body, Content};
use super::cause::{Cause, FilePart};
use super::checksum::checksum;
use super::directory::{Directory, Entry, directory_bytes};
use super::error::TableError;
use super::place::{Encoding, Place};
use super::results::block::{StoredRow, nth_row, uniform};
use super::results::coded_row::CodedRow;
use super::slice::Slice;
use super::storage::{InMemory, ReadError, Storage};
use crate::game::rules::Rules;

const PROGRESS: &str = ".progress";

/// One file of a game's table.
pub struct TableFile<'a, S: ?Sized> {
    storage: &'a S,
    rules: Rules,
    name: String,
}

/// The name of the file that lists a game's slices. A small game has no other.
pub fn main_file(rules: Rules) -> String {
    format!("{rules}.morris")
}

/// The name of the file of one slice of a large game.
pub fn slice_file(rules: Rules, slice: Slice) -> String {
    format!("{rules}/{slice}.morris")
}

/// The same in a results folder. Some hosts compress a file unless they take it for a picture,
/// and then give ranges of what they have compressed.
pub fn packed_file(rules: Rules, slice: Slice) -> String {
    slice_file(rules, slice) + ".png"
}

/// The name of the file, beside the main file of a results folder, that lists the slices of progress.
pub fn progress_list(rules: Rules) -> String {
    format!("{rules}{PROGRESS}")
}

/// The name of the file of one of those.
pub fn progress_file(rules: Rules, slice: Slice) -> String {
    format!("{rules}/{slice}{PROGRESS}.png")
}

/// Checks every byte of one of a game's table files, which is called `name` in its folder.
///
/// # Errors
///
/// Says what is wrong with it.
pub fn check_file(rules: Rules, name: &str, bytes: &[u8]) -> Result<(), TableError> {
    TableFile::new(&InMemory(bytes), rules, name.into()).check().map(drop)
}

impl<'a, S: Storage + ?Sized> TableFile<'a, S> {
    /// The file called `name`, which is not read yet.
    pub fn new(storage: &'a S, rules: Rules, name: String) -> Self {
        TableFile { storage, rules, name }
    }

    /// The file that holds the values for an entry of the main file, and its entry there.
    pub fn holding(
        storage: &'a S,
        rules: Rules,
        listed: &Entry,
    ) -> Result<(Self, Entry), TableError> {
        if let Some(entry) = listed.in_packed_file(rules) {
            let name = if entry.place.is_progress() { progress_file } else { packed_file };
            return Ok((TableFile::new(storage, rules, name(rules, listed.slice)), entry));
        } else if listed.place != Place::SliceFile {
            return Ok((TableFile::new(storage, rules, main_file(rules)), *listed));
        }
        let file = TableFile::new(storage, rules, slice_file(rules, listed.slice));
        let entry = file.own_entry(&file.directory()?, listed.slice)?;
        if !entry.place.has_distances() {
            return Err(file.error(Cause::LacksSlice(listed.slice)));
        }
        Ok((file, entry))
    }

    /// The entry of `slice`, in what should be that slice's own file.
    pub fn own_entry(&self, directory: &Directory, slice: Slice) -> Result<Entry, TableError> {
        match directory.entry(slice) {
            Some(entry) if entry.place.is_here() => Ok(*entry),
            _ => Err(self.error(Cause::LacksSlice(slice))),
        }
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    fn error(&self, cause: Cause) -> TableError {
        cause.in_file(self.storage.locate(&self.name))
    }

    fn unread(&self, error: ReadError) -> TableError {
        self.error(match error {
            ReadError::Pending => Cause::Pending,
            ReadError::Missing => Cause::Missing,
            ReadError::Failed(why) => Cause::Unreadable(why),
        })
    }

    fn read_up_to(&self, range: Range<u64>) -> Result<Vec<u8>, TableError> {
        self.storage.read(&self.name, range).map_err(|error| self.unread(error))
    }

    fn read(&self, range: Range<u64>) -> Result<Vec<u8>, TableError> {
        let bytes = self.read_up_to(range.clone())?;
        if bytes.len() as u64 == range.end - range.start {
            Ok(bytes)
        } else {
            Err(self.error(Cause::Truncated))
        }
    }

    /// Reads and checks the head of the file.
    pub fn directory(&self) -> Result<Directory, TableError> {
        // One read takes in the longest directory that the file may have.
        let is_main = [main_file(self.rules), progress_list(self.rules)].contains(&self.name);
        let slices =
            if is_main || self.rules.is_small() { Slice::all(self.rules).len() } else { 1 };
        let head = self.read_up_to(0..directory_bytes(slices, slices) as u64)?;
        let directory = Directory::read(self.rules, &head).map_err(|cause| self.error(cause))?;
        // The main file of a large game holds no values, and a slice's file holds nothing else.
        let is_listing = !self.rules.is_small() && is_main;
        if is_listing
            && let Some(entry) = directory.entries().iter().find(|entry| entry.place.is_here())
        {
            return Err(self.error(Cause::SliceInPlaceOfList(entry.slice)));
        }
        let is_of_progress = self.name.contains(PROGRESS);
        if directory.entries().iter().any(|entry| entry.place.is_progress() != is_of_progress) {
            return Err(self.error(Cause::Damaged(FilePart::Directory)));
        }
        Ok(directory)
    }

    /// The blocks of one run of index pages, by its number.
    pub(crate) fn run(&self, entry: &Entry, number: usize) -> Result<Vec<Block>, TableError> {
        let body = Body::new(self.rules, *entry);
        let first = number * body.run_pages();
        let end = body.pages().min(first + body.run_pages());
        let start = body.page_range(first).start;
        let bytes = self.read(start..body.page_range(end).start)?;
        let mut blocks = Vec::new();
        for page in first..end {
            let range = body.page_range(page);
            let page_bytes = &bytes[(range.start - start) as usize..(range.end - start) as usize];
            blocks.extend(body.read_page(page, page_bytes).map_err(|cause| self.error(cause))?);
        }
        Ok(blocks)
    }

    /// Every block of a slice.
    pub fn blocks(&self, entry: &Entry) -> Result<Vec<Block>, TableError> {
        let mut blocks = Vec::new();
        for run in 0..Body::new(self.rules, *entry).runs() {
            blocks.extend(self.run(entry, run)?);
        }
        Ok(blocks)
    }

    /// Fills `values`, which has a byte for each slot of `block`.
    pub fn inflate(&self, block: &Block, values: &mut [u8]) -> Result<(), TableError> {
        let bytes = self.read(block.range.clone())?;
        block.inflate(&bytes, values).map_err(|cause| self.error(cause))
    }

    /// What a block of distances holds.
    pub(crate) fn content(&self, entry: &Entry, block: &Block) -> Result<Content, TableError> {
        if entry.place == Place::Here(Encoding::Zstd) {
            let frame = self.read(block.range.clone())?;
            return block.unzstd(&frame).map_err(|cause| self.error(cause));
        }
        let mut bytes = vec![0; block.slots()];
        self.inflate(block, &mut bytes)?;
        Ok(Content { bytes, far: Vec::new() })
    }

    /// Reads `blocks`, which follow each other, at once. Each is checked and given to `take`, which
    /// says whether it is sound.
    pub fn read_blocks(
        &self,
        blocks: &[Block],
        mut take: impl FnMut(&Block, &[u8]) -> bool,
    ) -> Result<(), TableError> {
        let Some(first) = blocks.first() else { return Ok(()) };
        let last = &blocks[blocks.len() - 1];
        let all = self.read(first.range.start..last.range.end.max(first.range.start))?;
        let place = |offset: u64| offset.wrapping_sub(first.range.start) as usize;
        for block in blocks {
            let bytes = all.get(place(block.range.start)..place(block.range.end));
            if !bytes.is_some_and(|bytes| block.check(bytes).is_ok() && take(block, bytes)) {
                return Err(self.error(block.damaged()));
            }
        }
        Ok(())
    }

    /// The net of a slice of results or of progress.
    pub(crate) fn net(&self, entry: &Entry) -> Result<Vec<u8>, TableError> {
        let body = Body::new(self.rules, *entry);
        body.read_net(&self.read(body.net_range())?).map_err(|cause| self.error(cause))
    }

    /// A byte for each column of the `nth` row of a block. `coded` makes the row ready to decode.
    pub(crate) fn decode(
        &self,
        block: &Block,
        nth: usize,
        width: usize,
        coded: impl FnOnce(StoredRow) -> CodedRow,
    ) -> Result<Vec<u8>, TableError> {
        let bytes = self.read(block.range.clone())?;
        block.check(&bytes).map_err(|cause| self.error(cause))?;
        let stored = nth_row(&bytes, nth).ok_or_else(|| self.error(block.damaged()))?;
        if let Some(outcome) = uniform(stored.mix) {
            return Ok(vec![outcome as u8; width]);
        }
        let decoded = self.storage.decode(self.rules, coded(stored));
        let columns = decoded.map_err(|error| self.unread(error))?;
        if columns.len() == width { Ok(columns) } else { Err(self.error(block.damaged())) }
    }

    /// A checksum of the checksums of a slice's blocks, which tells its bytes from any others.
    pub fn fingerprint(&self, entry: &Entry) -> Result<u32, TableError> {
        let blocks = self.blocks(entry)?;
        Ok(blocks.iter().fold(0, |sum, block| checksum(&block.checksum.to_le_bytes(), sum)))
    }

    /// Checks every byte of the file against its checksum.
    pub fn check(&self) -> Result<Directory, TableError> {
        let directory = self.directory()?;
        for entry in directory.entries() {
            if entry.place.is_here() && entry.place.coding().is_some() {
                self.net(entry)?;
            }
            if entry.place.is_here() {
                for run in 0..Body::new(self.rules, *entry).runs() {
                    self.read_blocks(&self.run(entry, run)?, |_, _| true)?;
                }
            }
        }
        let end = directory.file_length();
        match self.read_up_to(end - 1..end + 1)?.len() {
            0 => Err(self.error(Cause::Truncated)),
            1 => Ok(directory),
            _ => Err(self.error(Cause::Damaged(FilePart::End))),
        }
    }
}
