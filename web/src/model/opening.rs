//! The pieces of a small game's file that give the first colours before the rest has come.
//!
//! ```text
//! piece:  u32 its place in the file | u32 its length | its bytes
//! ```
//!
//! What lies between them is pending, so an answer is the whole table's or there is none yet.

use std::ops::Range;

use morris::{ReadError, Rules, Storage};

pub struct Opening<F> {
    pieces: Vec<Piece>,
    /// Hears that the rest is needed.
    on_miss: F,
}

struct Piece {
    start: u64,
    bytes: Vec<u8>,
}

pub fn file_name(rules: Rules) -> String {
    format!("{rules}.opening")
}

impl<F> Opening<F> {
    /// `None` if `bytes` are not a row of pieces.
    pub fn new(mut bytes: &[u8], on_miss: F) -> Option<Opening<F>> {
        let mut pieces = Vec::new();
        while !bytes.is_empty() {
            let start = take_number(&mut bytes)?;
            let length = take_number(&mut bytes)?;
            let piece = bytes.split_off(..length as usize)?;
            pieces.push(Piece { start: start.into(), bytes: piece.to_vec() });
        }
        Some(Opening { pieces, on_miss })
    }
}

fn take_number(bytes: &mut &[u8]) -> Option<u32> {
    Some(u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?))
}

impl Piece {
    fn get(&self, range: &Range<u64>) -> Option<&[u8]> {
        let start = range.start.checked_sub(self.start)?;
        let end = range.end.checked_sub(self.start)?;
        self.bytes.get(start as usize..end as usize)
    }
}

impl<F: Fn() + Send + Sync> Storage for Opening<F> {
    fn read(&self, _: &str, range: Range<u64>) -> Result<Vec<u8>, ReadError> {
        let Some(bytes) = self.pieces.iter().find_map(|piece| piece.get(&range)) else {
            (self.on_miss)();
            return Err(ReadError::Pending);
        };
        Ok(bytes.to_vec())
    }
}
