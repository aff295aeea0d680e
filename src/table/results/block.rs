//! The rows of results in a block, one after the other.
//!
//! ```text
//! row:  u8 mix | unless all its results are alike: u16 number of words | the coder's words
//! mix:  how many are wins, from 0 for none to 15 for all, in the high half; losses in the low
//! ```

use constriction::stream::Decode;
use constriction::stream::stack::AnsCoder;

use super::net::Net;
use super::row::Slots;
use crate::game::value::Outcome;

/// The entropy coder of a row.
pub type Coder = AnsCoder<u16, u64>;

/// The result of all the slots of a row with this mix, if they are alike.
pub fn uniform(mix: u8) -> Option<Outcome> {
    match mix {
        0x0f => Some(Outcome::Loss),
        0x00 => Some(Outcome::Draw),
        0xf0 => Some(Outcome::Win),
        _ => None,
    }
}

/// Fills `outcomes` from the block's `nth` row, whose slots are `slots`. `None` if it is malformed.
pub(crate) fn decode_row(
    mut block: &[u8],
    nth: usize,
    slots: &Slots,
    net: &Net,
    outcomes: &mut [u8],
) -> Option<()> {
    for _ in 0..nth {
        take_row(&mut block)?;
    }
    let (mix, words) = take_row(&mut block)?;
    if let Some(outcome) = uniform(mix) {
        outcomes.fill(outcome as u8);
        return Some(());
    }
    let words = words.as_chunks().0.iter().map(|&word| u16::from_le_bytes(word));
    let mut coder = Coder::from_compressed(words.collect()).ok()?;
    slots.predict(net, mix, |column, _, odds| {
        let outcome = coder.decode_symbol(odds).unwrap_or(Outcome::Draw);
        outcomes[column] = outcome as u8;
        outcome
    });
    coder.is_empty().then_some(())
}

fn take_row<'a>(block: &mut &'a [u8]) -> Option<(u8, &'a [u8])> {
    let mix = *block.split_off_first()?;
    if uniform(mix).is_some() {
        return Some((mix, &[]));
    }
    let words = u16::from_le_bytes(*block.split_off(..2)?.first_chunk()?);
    Some((mix, block.split_off(..2 * usize::from(words))?))
}
