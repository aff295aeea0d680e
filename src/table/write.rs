use std::io::{self, Write};

use super::body;
use super::counts::Counts;
use super::directory::{Directory, Encoding, Entry};
use super::scale::Scale;
use super::slice::Slice;
use crate::game::rules::Rules;

/// A slice that is ready to go into a file.
pub struct Packed {
    entry: Entry,
    parts: Vec<Vec<u8>>,
}

impl Packed {
    /// A slice whose values are these deflated blocks.
    pub fn blocks(rules: Rules, slice: Slice, counts: Counts, mut blocks: Vec<Vec<u8>>) -> Packed {
        blocks.insert(0, body::index(rules, slice, &blocks));
        Packed::new(slice, Encoding::Blocks(Scale::of(rules)), counts, blocks)
    }

    /// A slice that is answered by looking one ply ahead.
    pub fn look_ahead(slice: Slice, counts: Counts) -> Packed {
        Packed::new(slice, Encoding::LookAhead, counts, Vec::new())
    }

    /// What a game's main file says about a slice that has a file of its own.
    pub fn listing(entry: &Entry) -> Packed {
        match entry.encoding {
            Encoding::LookAhead => Packed::look_ahead(entry.slice, entry.counts),
            _ => Packed::new(entry.slice, Encoding::OwnFile, entry.counts, Vec::new()),
        }
    }

    fn new(slice: Slice, encoding: Encoding, counts: Counts, parts: Vec<Vec<u8>>) -> Packed {
        let length = parts.iter().map(|part| part.len() as u64).sum();
        Packed { entry: Entry { slice, encoding, counts, start: 0, length }, parts }
    }

    /// What the directory will say about it.
    pub fn entry(&self) -> Entry {
        self.entry
    }
}

/// Writes a table file that holds `slices`.
pub fn write_table(rules: Rules, mut slices: Vec<Packed>, out: &mut impl Write) -> io::Result<()> {
    slices.sort_by_key(|packed| packed.entry.slice);
    let entries: Vec<Entry> = slices.iter().map(Packed::entry).collect();
    out.write_all(&Directory::write(rules, &entries))?;
    slices.iter().flat_map(|packed| &packed.parts).try_for_each(|part| out.write_all(part))
}
