//! The rows of results in a block, one after the other.
//!
//! ```text
//! row:  u8 mix | unless all its results are alike: u16 number of words | the coder's words
//! mix:  how many are wins, from 0 for none to 15 for all, in the high half; losses in the low
//! ```

use constriction::stream::stack::AnsCoder;

use crate::game::value::Outcome;

/// The entropy coder of a row.
pub type Coder = AnsCoder<u16, u64>;

/// One row as it is stored.
#[derive(Clone, Copy)]
pub(crate) struct StoredRow<'a> {
    pub mix: u8,
    /// The coder's words; none if all the results are alike.
    pub words: &'a [u8],
}

/// The result of all the slots of a row with this mix, if they are alike.
pub fn uniform(mix: u8) -> Option<Outcome> {
    match mix {
        0x0f => Some(Outcome::Loss),
        0x00 => Some(Outcome::Draw),
        0xf0 => Some(Outcome::Win),
        _ => None,
    }
}

/// The block's `nth` row. `None` if the block is malformed.
pub(crate) fn nth_row(mut block: &[u8], nth: usize) -> Option<StoredRow<'_>> {
    for _ in 0..nth {
        take_row(&mut block)?;
    }
    take_row(&mut block)
}

fn take_row<'a>(block: &mut &'a [u8]) -> Option<StoredRow<'a>> {
    let mix = *block.split_off_first()?;
    if uniform(mix).is_some() {
        return Some(StoredRow { mix, words: &[] });
    }
    let count = u16::from_le_bytes(*block.split_off(..2)?.first_chunk()?);
    let words = block.split_off(..2 * usize::from(count))?;
    Some(StoredRow { mix, words })
}
