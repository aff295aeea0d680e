//! A small game's table for downloading: the same format, deflated as hard as can be.

use morris::internal::{BLOCK_SLOTS, Encoding, Entry, Packed, write_table};
use morris::table::{Folder, main_file};
use rayon::prelude::*;

use super::files;
use super::store::Solved;
use super::tables::Tables;
use crate::error::SolveError;

impl Tables {
    pub(super) fn squeeze(&self, out: &Folder) -> Result<Solved, SolveError> {
        let rules = self.rules();
        let pack = |entry: &Entry| {
            if entry.encoding == Encoding::LookAhead {
                return Ok(Packed::listing(entry));
            }
            let values = self.read(entry)?;
            let blocks = values.bytes.par_chunks(BLOCK_SLOTS).map(deflate).collect();
            Ok(Packed::blocks(rules, entry.slice, entry.counts, blocks))
        };
        let slices = self.entries.iter().map(pack).collect::<Result<Vec<_>, SolveError>>()?;
        let count = slices.len();
        let bytes = files::write(out, &main_file(rules), |file| write_table(rules, slices, file))?;
        Ok(Solved { slices: count, written: count, bytes })
    }
}

fn deflate(block: &[u8]) -> Vec<u8> {
    let mut deflated = Vec::new();
    zopfli::compress(zopfli::Options::default(), zopfli::Format::Deflate, block, &mut deflated)
        .expect("a vector takes any bytes");
    deflated
}
