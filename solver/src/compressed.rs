//! A whole slice to and from blocks of Zstandard. Probes have a slower decoder of their own.

use morris::internal::{
    Block, Encoding, Packed, TableFile, ZSTD_BLOCK_SLOTS, far_tail, far_values,
};
use morris::table::Slice;
use morris::{Rules, Storage, TableError, Value};
use rayon::prelude::*;
use zstd::bulk::{Compressor, Decompressor};
use zstd::zstd_safe::{CParameter, Strategy};

use crate::values::Values;

/// Short matches cost more than the bytes that they stand for. Searching harder than this takes
/// four times as long, and saves 3%.
const SEARCH: [CParameter; 2] =
    [CParameter::Strategy(Strategy::ZSTD_dfast), CParameter::MinMatch(7)];
/// A thread takes so many blocks at a time.
const TASK_BLOCKS: usize = 64;

/// One slice in memory, in about a third of the room.
pub struct Compressed {
    rules: Rules,
    slice: Slice,
    blocks: Vec<Vec<u8>>,
}

impl Compressed {
    pub fn new(values: &Values) -> Compressed {
        let blocks =
            values.bytes.par_chunks(ZSTD_BLOCK_SLOTS).enumerate().with_min_len(TASK_BLOCKS);
        let room = || (compressor(), Vec::new());
        let blocks = blocks.map_init(room, |(compressor, content), (number, bytes)| {
            let first = (number * ZSTD_BLOCK_SLOTS) as u64;
            let far = values.far.range(first..first + bytes.len() as u64);
            bytes.clone_into(content);
            content.extend(far_tail(far.map(|(_, &value)| value)));
            // A copy has no spare capacity, which adds up over the blocks of a large slice.
            compressor.compress(content).expect("any bytes can be compressed").as_slice().to_vec()
        });
        Compressed { rules: values.rules, slice: values.slice, blocks: blocks.collect() }
    }

    /// The slice as it goes into a file.
    pub fn pack(values: &Values) -> Packed {
        let Compressed { rules, slice, blocks } = Compressed::new(values);
        Packed::encoded(rules, slice, Encoding::Zstd, values.counts(), blocks)
    }

    pub fn values(&self) -> Values {
        let mut values = Values::zeroed(self.rules, self.slice);
        let Ok(()) = fill(&mut values, &self.blocks, |task, blocks| {
            for frame in blocks {
                task.take(frame).expect("they were made here");
            }
            Ok::<(), std::convert::Infallible>(())
        });
        values
    }
}

fn compressor() -> Compressor<'static> {
    let mut compressor = Compressor::default();
    for choice in SEARCH {
        compressor.set_parameter(choice).expect("the parameters are valid");
    }
    compressor
}

/// Fills `values` from the `blocks` of a file.
pub fn read(
    file: &TableFile<dyn Storage + '_>,
    blocks: &[Block],
    values: &mut Values,
) -> Result<(), TableError> {
    fill(values, blocks, |task, blocks| {
        file.read_blocks(blocks, |_, frame| task.take(frame).is_some())
    })
}

/// Some blocks' part of a slice, which is filled in order.
struct Task<'a> {
    decompressor: Decompressor<'static>,
    content: Vec<u8>,
    next_slot: u64,
    rest: &'a mut [u8],
    far: Vec<(u64, Value)>,
}

impl Task<'_> {
    /// Unpacks the next block; `None` if it is damaged.
    fn take(&mut self, frame: &[u8]) -> Option<()> {
        let slots = self.rest.split_off_mut(..ZSTD_BLOCK_SLOTS.min(self.rest.len()))?;
        self.decompressor.decompress_to_buffer(frame, &mut self.content).ok()?;
        let (bytes, tail) = self.content.split_at_checked(slots.len())?;
        slots.copy_from_slice(bytes);
        for (place, value) in far_values(bytes, tail)? {
            self.far.push((self.next_slot + place as u64, value));
        }
        self.next_slot += slots.len() as u64;
        Some(())
    }
}

fn fill<B: Sync, E: Send>(
    values: &mut Values,
    blocks: &[B],
    work: impl Fn(&mut Task, &[B]) -> Result<(), E> + Sync,
) -> Result<(), E> {
    let parts = values.bytes.par_chunks_mut(TASK_BLOCKS * ZSTD_BLOCK_SLOTS);
    let tasks = parts.zip(blocks.par_chunks(TASK_BLOCKS)).enumerate();
    let far = tasks.map(|(number, (rest, blocks))| {
        let mut task = Task {
            decompressor: Decompressor::default(),
            content: Vec::with_capacity(3 * ZSTD_BLOCK_SLOTS),
            next_slot: (number * TASK_BLOCKS * ZSTD_BLOCK_SLOTS) as u64,
            rest,
            far: Vec::new(),
        };
        work(&mut task, blocks)?;
        Ok(task.far)
    });
    let far_by_task: Vec<Vec<(u64, Value)>> = far.collect::<Result<_, E>>()?;
    values.far = far_by_task.into_iter().flatten().collect();
    Ok(())
}
