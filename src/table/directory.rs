//! The head of a table file: its game, and the slices that it holds. See `docs/table-format.md`.

use super::checksum::{checked, sealed, seed};
use super::counts::Counts;
use super::error::Cause;
use super::layout::Layout;
use super::scale::Scale;
use super::slice::Slice;
use crate::game::rules::Rules;
use crate::text::excerpt;

const MAGIC: &[u8; 8] = b"\x89MORRIS\n";
const VERSION: u16 = 1;
const ID_BYTES: usize = 64;
const ENTRY_BYTES: usize = 39;
const CHECKSUM_BYTES: usize = 4;
/// The magic number, the version, the number of slices, the game's id and their checksum.
const HEADER_BYTES: usize = 12 + ID_BYTES + CHECKSUM_BYTES;
/// A first read of this many bytes takes in the whole directory of a file with one slice.
pub const FIRST_READ: usize = directory_bytes(1);

const fn directory_bytes(slices: usize) -> usize {
    HEADER_BYTES + slices * ENTRY_BYTES + CHECKSUM_BYTES
}

/// Whether a file that starts with these bytes claims to be a table.
fn has_signature(start: &[u8]) -> bool {
    start.starts_with(MAGIC)
}

/// How a slice's values are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// Not at all: a probe looks one ply ahead.
    LookAhead,
    /// In this file, a byte a slot, in deflated blocks.
    Blocks(Scale),
    /// In a file of their own.
    OwnFile,
}

impl Encoding {
    const BY_CODE: [Encoding; 4] = [
        Encoding::LookAhead,
        Encoding::Blocks(Scale::Moves),
        Encoding::Blocks(Scale::Plies),
        Encoding::OwnFile,
    ];

    fn code(self) -> u8 {
        Encoding::BY_CODE.iter().take_while(|&&known| known != self).count() as u8
    }
}

/// What the directory says about one slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The slice.
    pub slice: Slice,
    /// Where and how its values are kept.
    pub encoding: Encoding,
    /// Its results over every arrangement of its men.
    pub counts: Counts,
    /// Where the slice's index and blocks start in the file. They follow each other with no gaps.
    pub start: u64,
    /// The bytes of both.
    pub length: u64,
}

/// The slices of one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Directory {
    /// Sorted by slice.
    entries: Vec<Entry>,
}

impl Directory {
    /// The length of the directory of a file that starts with `head`.
    pub(crate) fn length(rules: Rules, head: &[u8]) -> Result<usize, Cause> {
        if !has_signature(head) {
            let text = String::from_utf8_lossy(&head[..head.len().min(FIRST_READ)]);
            return Err(if MAGIC.starts_with(head) {
                Cause::Truncated
            } else if text.trim_start_matches(crate::text::is_gap).starts_with('<') {
                Cause::Html
            } else {
                Cause::Foreign
            });
        }
        let header = head.get(..HEADER_BYTES).ok_or(Cause::Truncated)?;
        let version = Fields(&header[MAGIC.len()..]).number(2) as u16;
        if version > VERSION {
            return Err(Cause::Newer(version));
        }
        let header = checked(header, 0).filter(|_| version == VERSION);
        let mut fields = Fields(header.ok_or_else(|| Cause::Damaged("the header".into()))?);
        fields.take(MAGIC.len() + 2);
        let slices = fields.number(2) as usize;
        let id = String::from_utf8_lossy(fields.take(ID_BYTES));
        let (found, wanted) = (id.trim_end_matches('\0'), rules.to_string());
        if found != wanted {
            return Err(Cause::WrongGame { found: excerpt(found), wanted });
        }
        if slices > Slice::all(rules).len() {
            return Err(Cause::Damaged("the header".into()));
        }
        Ok(directory_bytes(slices))
    }

    /// Reads the directory of a file that starts with `head`.
    pub(crate) fn read(rules: Rules, head: &[u8]) -> Result<Directory, Cause> {
        let length = Directory::length(rules, head)?;
        let damaged = || Cause::Damaged("the directory".into());
        let bytes = head.get(HEADER_BYTES..length).ok_or(Cause::Truncated)?;
        let mut entries: Vec<Entry> = Vec::new();
        let mut start = length as u64;
        for bytes in checked(bytes, seed(rules)).ok_or_else(damaged)?.chunks(ENTRY_BYTES) {
            let mut fields = Fields(bytes);
            let slice = Slice::from_bytes((fields.number(4) as u32).to_le_bytes());
            let encoding =
                *Encoding::BY_CODE.get(fields.number(1) as usize).ok_or(Cause::NewerEncoding)?;
            let counts = Counts {
                wins: fields.number(8),
                draws: fields.number(8),
                losses: fields.number(8),
                longest_win: fields.number(2) as u16,
            };
            let entry = Entry { slice, encoding, counts, start, length: fields.number(8) };
            if !entry.fits(rules) || entries.last().is_some_and(|last| last.slice >= slice) {
                return Err(damaged());
            }
            start += entry.length;
            entries.push(entry);
        }
        Ok(Directory { entries })
    }

    /// The head of a file with these entries, which are sorted by slice.
    pub(crate) fn write(rules: Rules, entries: &[Entry]) -> Vec<u8> {
        let mut header = MAGIC.to_vec();
        header.extend(VERSION.to_le_bytes());
        header.extend((entries.len() as u16).to_le_bytes());
        header.extend(rules.to_string().bytes());
        header.resize(HEADER_BYTES - CHECKSUM_BYTES, 0);
        let mut list = Vec::new();
        for Entry { slice, encoding, counts, length, .. } in entries {
            list.extend(slice.to_bytes());
            list.push(encoding.code());
            list.extend([counts.wins, counts.draws, counts.losses].map(u64::to_le_bytes).concat());
            list.extend(counts.longest_win.to_le_bytes());
            list.extend(length.to_le_bytes());
        }
        [sealed(header, 0), sealed(list, seed(rules))].concat()
    }

    /// Every entry, sorted by slice.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The entry of `slice`, if the file has one.
    #[inline]
    pub fn entry(&self, slice: Slice) -> Option<&Entry> {
        let found = self.entries.binary_search_by_key(&slice, |entry| entry.slice);
        found.ok().map(|index| &self.entries[index])
    }

    /// The length of the whole file.
    pub fn file_length(&self) -> u64 {
        let bodies: u64 = self.entries.iter().map(|entry| entry.length).sum();
        directory_bytes(self.entries.len()) as u64 + bodies
    }
}

impl Entry {
    /// Whether the entry's sizes are possible under the rules.
    fn fits(&self, rules: Rules) -> bool {
        if !self.slice.belongs_to(rules) {
            return false;
        }
        let arrangements = Layout::new(rules, self.slice).arrangements();
        self.counts.total() == arrangements
            && match self.encoding {
                Encoding::LookAhead => self.length == 0 && self.slice.is_last_placement(),
                Encoding::OwnFile => self.length == 0,
                Encoding::Blocks(scale) => {
                    scale == Scale::of(rules) && self.length <= 2 * arrangements + 1024
                }
            }
    }
}

/// Little-endian fields, read in order from bytes whose length has been checked.
pub(crate) struct Fields<'a>(pub &'a [u8]);

impl<'a> Fields<'a> {
    fn take(&mut self, length: usize) -> &'a [u8] {
        let (field, rest) = self.0.split_at(length);
        self.0 = rest;
        field
    }

    pub fn number(&mut self, length: usize) -> u64 {
        self.take(length).iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
    }
}
