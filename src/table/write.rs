use std::io::{self, Write};

use super::body::{Body, deflate};
use super::checksum::checksum;
use super::counts::Counts;
use super::directory::{Directory, Entry};
use super::place::{Encoding, FolderKind, Place};
use super::scale::Scale;
use super::slice::Slice;
use crate::game::rules::Rules;

/// A block of results has as many rows as make it about this long.
const RESULTS_BLOCK_BYTES: usize = 1000;
const MOST_BLOCK_ROWS: usize = 256;

/// A slice that is ready to go into a file.
pub struct Packed {
    entry: Entry,
    parts: Vec<Vec<u8>>,
}

impl Packed {
    /// A slice whose values are these deflated blocks.
    pub fn blocks(rules: Rules, slice: Slice, counts: Counts, blocks: Vec<Vec<u8>>) -> Packed {
        Packed::encoded(rules, slice, Encoding::Deflate(Scale::of(rules)), counts, blocks)
    }

    /// A slice whose values are these blocks of distances.
    pub fn encoded(
        rules: Rules,
        slice: Slice,
        encoding: Encoding,
        counts: Counts,
        mut blocks: Vec<Vec<u8>>,
    ) -> Packed {
        let place = Place::Here(encoding);
        let body = Body::new(rules, Packed::unstored(slice, place, counts).entry);
        blocks.insert(0, body.index(&blocks));
        Packed::new(slice, place, counts, blocks)
    }

    /// A slice of results or of progress, whose `rows` are coded by the net that `model` holds.
    pub fn coded(
        rules: Rules,
        listed: &Entry,
        mut encoding: Encoding,
        model: &[u8],
        rows: &[Vec<u8>],
    ) -> Packed {
        let bytes: usize = rows.iter().map(Vec::len).sum();
        let block_rows = (RESULTS_BLOCK_BYTES * rows.len() / bytes).clamp(1, MOST_BLOCK_ROWS);
        let mut parts: Vec<Vec<u8>> = rows.chunks(block_rows).map(<[_]>::concat).collect();
        let net = deflate(model);
        if let Some(coding) = encoding.coding_mut() {
            coding.block_rows = block_rows as u16;
            coding.net_bytes = net.len() as u16 + 4;
            coding.build = parts.iter().fold(checksum(&net, 0), |sum, block| checksum(block, sum));
        }
        let place = Place::Here(encoding);
        let body = Body::new(rules, Entry { place, ..*listed });
        parts.splice(..0, [body.seal_net(net), body.index(&parts)]);
        Packed::new(listed.slice, place, listed.counts, parts)
    }

    /// A slice that has no values in the file.
    pub fn unstored(slice: Slice, place: Place, counts: Counts) -> Packed {
        Packed::new(slice, place, counts, Vec::new())
    }

    /// A slice that is answered by looking one ply ahead.
    pub fn look_ahead(slice: Slice, counts: Counts) -> Packed {
        Packed::new(slice, Place::Nowhere(FolderKind::Full), counts, Vec::new())
    }

    /// What a game's main file says about a slice that has a file of its own.
    pub fn listing(entry: &Entry) -> Packed {
        let place = if entry.place.is_derived() { entry.place } else { Place::SliceFile };
        Packed::unstored(entry.slice, place, entry.counts)
    }

    fn new(slice: Slice, place: Place, counts: Counts, parts: Vec<Vec<u8>>) -> Packed {
        let length = parts.iter().map(|part| part.len() as u64).sum();
        Packed { entry: Entry { slice, place, counts, start: 0, length }, parts }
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
    out.write_all(&Directory::write(rules, &entries)?)?;
    for part in slices.iter().flat_map(|packed| &packed.parts) {
        out.write_all(part)?;
    }
    Ok(())
}
