use morris::internal::Symmetries;
use morris::internal::{
    BLOCK_SLOTS, DRAW, Entry, Layout, Packed, PointSet, Scale, TableFile, deflate,
};
use morris::table::{Counts, Slice};
use morris::{Rules, Storage, TableError, Value};
use rayon::prelude::*;

use crate::error::SolveError;
use crate::platform;

/// One slice in memory: a byte for each slot, in the order of a table file.
#[derive(PartialEq, Eq)]
pub struct Values {
    pub rules: Rules,
    pub slice: Slice,
    pub bytes: Vec<u8>,
}

impl Values {
    /// A slice with `byte` in every slot.
    pub fn filled(rules: Rules, slice: Slice, byte: u8) -> Values {
        let mut bytes = platform::zeroed(Layout::new(rules, slice).slots() as usize);
        if byte != 0 {
            bytes.par_chunks_mut(1 << 21).for_each(|chunk| chunk.fill(byte));
        }
        Values { rules, slice, bytes }
    }

    /// All the stored values of the slice that the main file lists as `listed`.
    pub fn load(storage: &dyn Storage, rules: Rules, listed: &Entry) -> Result<Values, TableError> {
        let (file, entry) = TableFile::holding(storage, rules, listed)?;
        let blocks = file.blocks(&entry)?;
        let mut values = Values::filled(rules, entry.slice, 0);
        values
            .bytes
            .par_chunks_mut(BLOCK_SLOTS)
            .zip(&blocks)
            .try_for_each(|(bytes, block)| file.inflate(block, bytes))?;
        Ok(values)
    }

    #[inline]
    pub fn layout(&self) -> Layout {
        Layout::new(self.rules, self.slice)
    }

    #[inline]
    pub(crate) fn row(&self, row: usize) -> &[u8] {
        let width = self.layout().width();
        &self.bytes[row * width..][..width]
    }

    /// The results over every arrangement of the men.
    ///
    /// # Errors
    ///
    /// A distance has reached the end of the scale, so longer ones may have been cut off.
    pub fn counts(&self) -> Result<Counts, SolveError> {
        let (layout, scale) = (self.layout(), Scale::of(self.rules));
        let count_row = |(bytes, &men): (&[u8], &PointSet)| {
            let (wins, losses, slowest_win, slowest_loss) = tally(bytes);
            let copies = Symmetries::of(self.rules).orbit(&[men]);
            let mut counts = Counts::default();
            counts.add(scale.value(slowest_win), wins * copies);
            counts.add(scale.value(slowest_loss), losses * copies);
            counts.add(Value::Draw, (bytes.len() as u64 - wins - losses) * copies);
            (slowest_win > DRAW + 1 && slowest_loss < DRAW - 1).then_some(counts)
        };
        let rows = self.bytes.par_chunks(layout.width()).zip(layout.rows()).with_min_len(64);
        let rows: Option<Vec<Counts>> = rows.map(count_row).collect();
        let counts = rows.map(|rows| rows.into_iter().fold(Counts::default(), Counts::merge));
        counts.ok_or(SolveError::DistanceTooLong(self.rules, self.slice))
    }

    /// The slice as it goes into a file.
    pub fn pack(&self) -> Result<Packed, SolveError> {
        let counts = self.counts()?;
        if self.slice.is_last_placement() {
            return Ok(Packed::look_ahead(self.slice, counts));
        }
        let blocks = self.bytes.par_chunks(BLOCK_SLOTS).map(deflate);
        Ok(Packed::blocks(self.rules, self.slice, counts, blocks.collect()))
    }
}

/// The wins and losses among `bytes`, and the slowest of each.
pub fn tally(bytes: &[u8]) -> (u64, u64, u8, u8) {
    let (mut wins, mut losses, mut slowest_win, mut slowest_loss) = (0, 0, u8::MAX, 0);
    // Sums that fit a byte let the compiler use whole vectors.
    for chunk in bytes.chunks(224) {
        let (mut chunk_wins, mut chunk_losses) = (0_u8, 0_u8);
        for &byte in chunk {
            chunk_wins = chunk_wins.wrapping_add(u8::from(byte > DRAW));
            chunk_losses = chunk_losses.wrapping_add(u8::from(byte < DRAW));
            slowest_win = slowest_win.min(if byte > DRAW { byte } else { u8::MAX });
            slowest_loss = slowest_loss.max(if byte < DRAW { byte } else { 0 });
        }
        wins += u64::from(chunk_wins);
        losses += u64::from(chunk_losses);
    }
    (wins, losses, slowest_win, slowest_loss)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_distance_at_the_end_of_the_scale_is_an_error() {
        for (byte, fits) in [(126, true), (127, false), (129, false), (130, true)] {
            let mut values = Values::filled(Rules::default(), "3-3".parse().unwrap(), DRAW);
            values.bytes[700] = byte;
            assert_eq!(values.pack().is_ok(), fits);
        }
    }
}
