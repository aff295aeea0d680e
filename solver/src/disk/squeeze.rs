//! A small game's table for downloading: the same format, deflated as hard as can be.

use morris::game::LEAST_MEN;
use morris::internal::{BLOCK_SLOTS, Entry, Packed};
use rayon::prelude::*;

use super::tables::Tables;
use crate::error::SolveError;
use crate::in_memory::file_of;

/// To save so many bytes, a probe may look ahead through an endgame's few slides.
const WORTH_LEAVING_OUT: usize = 32_000;

impl Tables {
    pub(super) fn squeeze(&self) -> Result<Vec<u8>, SolveError> {
        let squeezed = self.entries.iter().map(|entry| self.squeeze_slice(entry));
        file_of(self.rules(), squeezed.collect::<Result<_, _>>()?)
    }

    fn squeeze_slice(&self, entry: &Entry) -> Result<Packed, SolveError> {
        if entry.place.is_derived() {
            return Ok(Packed::listing(entry));
        }
        let rules = self.rules();
        let slice = entry.slice;
        let values = self.read(entry)?;
        let blocks: Vec<_> = values.bytes.par_chunks(BLOCK_SLOTS).map(deflate).collect();
        let flies = rules.flying() && slice.mover_men() == LEAST_MEN;
        let has_few_turns = slice.is_endgame() && !flies;
        let is_large = blocks.iter().map(Vec::len).sum::<usize>() > WORTH_LEAVING_OUT;
        if slice.may_look_ahead(rules) && has_few_turns && is_large {
            return Ok(Packed::look_ahead(slice, entry.counts));
        }
        Ok(Packed::blocks(rules, slice, entry.counts, blocks))
    }
}

fn deflate(block: &[u8]) -> Vec<u8> {
    let mut deflated = Vec::new();
    zopfli::compress(zopfli::Options::default(), zopfli::Format::Deflate, block, &mut deflated)
        .expect("a vector takes any bytes");
    deflated
}
