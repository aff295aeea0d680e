//! Reads the parts of one table file from storage, and names the file in every error.

use std::ops::Range;

use super::body::{Block, Body};
use super::directory::{Directory, Encoding, Entry, FIRST_READ};
use super::error::{Cause, TableError};
use super::slice::Slice;
use super::storage::{InMemory, ReadError, Storage};
use crate::game::rules::Rules;

/// One file of a game's table.
pub struct TableFile<'a, S: ?Sized> {
    storage: &'a S,
    rules: Rules,
    name: String,
}

/// The name of the file that lists a game's slices. A small game has no other.
pub fn main_file(rules: Rules) -> String {
    format!("{}.morris", rules.table_rules())
}

/// The name of the file of one slice of a large game.
pub fn slice_file(rules: Rules, slice: Slice) -> String {
    format!("{}/{slice}.morris", rules.table_rules())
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
        TableFile { storage, rules: rules.table_rules(), name }
    }

    /// The file that holds the values for an entry of the main file, and its entry there.
    pub fn holding(
        storage: &'a S,
        rules: Rules,
        listed: &Entry,
    ) -> Result<(Self, Entry), TableError> {
        if listed.encoding != Encoding::OwnFile {
            return Ok((TableFile::new(storage, rules, main_file(rules)), *listed));
        }
        let file = TableFile::new(storage, rules, slice_file(rules, listed.slice));
        let entry = file.own_entry(&file.directory()?, listed.slice)?;
        Ok((file, entry))
    }

    /// The entry of `slice`, in what should be that slice's own file.
    pub fn own_entry(&self, directory: &Directory, slice: Slice) -> Result<Entry, TableError> {
        let entry =
            directory.entry(slice).filter(|entry| matches!(entry.encoding, Encoding::Blocks(_)));
        entry.copied().ok_or_else(|| self.error(Cause::LacksSlice(slice)))
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    fn error(&self, cause: Cause) -> TableError {
        cause.in_file(self.storage.locate(&self.name))
    }

    fn read_up_to(&self, range: Range<u64>) -> Result<Vec<u8>, TableError> {
        self.storage.read(&self.name, range).map_err(|error| match error {
            ReadError::Pending => self.error(Cause::Pending),
            ReadError::Missing => self.error(Cause::Missing),
            ReadError::Failed(why) => self.error(Cause::Unreadable(why)),
        })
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
        let mut head = self.read_up_to(0..FIRST_READ as u64)?;
        let length = Directory::length(self.rules, &head).map_err(|cause| self.error(cause))?;
        if length > head.len() {
            head = self.read(0..length as u64)?;
        }
        let directory = Directory::read(self.rules, &head).map_err(|cause| self.error(cause))?;
        // The main file of a large game holds no values, and a slice's file holds nothing else.
        let is_listing = !self.rules.is_small() && self.name == main_file(self.rules);
        let holds_values = |entry: &&Entry| matches!(entry.encoding, Encoding::Blocks(_));
        match directory.entries().iter().find(holds_values).filter(|_| is_listing) {
            Some(entry) => Err(self.error(Cause::SliceInPlaceOfList(entry.slice))),
            None => Ok(directory),
        }
    }

    pub(crate) fn page(&self, entry: &Entry, page: usize) -> Result<Vec<Block>, TableError> {
        let body = Body::new(self.rules, *entry);
        let bytes = self.read(body.page_range(page))?;
        body.read_page(page, &bytes).map_err(|cause| self.error(cause))
    }

    /// Every block of a slice.
    pub fn blocks(&self, entry: &Entry) -> Result<Vec<Block>, TableError> {
        let pages = (0..Body::new(self.rules, *entry).pages()).map(|page| self.page(entry, page));
        Ok(pages.collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// Fills `values`, which has a byte for each slot of `block`.
    pub fn inflate(&self, block: &Block, values: &mut [u8]) -> Result<(), TableError> {
        let bytes = self.read(block.range.clone())?;
        block.inflate(&bytes, values).map_err(|cause| self.error(cause))
    }

    /// Checks every byte of the file against its checksum.
    pub fn check(&self) -> Result<Directory, TableError> {
        let directory = self.directory()?;
        for entry in directory.entries() {
            if matches!(entry.encoding, Encoding::Blocks(_)) {
                for block in self.blocks(entry)? {
                    let bytes = self.read(block.range.clone())?;
                    block.check(&bytes).map_err(|cause| self.error(cause))?;
                }
            }
        }
        let end = directory.file_length();
        match self.read_up_to(end - 1..end + 1)?.len() {
            0 => Err(self.error(Cause::Truncated)),
            1 => Ok(directory),
            _ => Err(self.error(Cause::Damaged("the end of the file".into()))),
        }
    }
}
