//! Writes `assets/six.opening`: the pieces of six men's table that its first moves read.
//! `src/model/opening.rs` has the format.

use std::collections::HashSet;
use std::error::Error;
use std::fs;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use morris::{Position, ReadError, Rules, Storage, Tablebase};

/// The positions after up to so many plies are covered.
const PLIES: usize = 2;

/// A file that notes which of its bytes are read.
struct Watched {
    bytes: Vec<u8>,
    is_read: Arc<Mutex<Vec<bool>>>,
}

impl Storage for Watched {
    fn read(&self, _: &str, range: Range<u64>) -> Result<Vec<u8>, ReadError> {
        let range = range.start as usize..range.end as usize;
        self.is_read.lock().unwrap()[range.clone()].fill(true);
        Ok(self.bytes[range].to_vec())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let six = Rules::default();
    let bytes = fs::read("assets/six.morris")?;
    let is_read = Arc::new(Mutex::new(vec![false; bytes.len()]));
    let table = Tablebase::open(six, Watched { bytes: bytes.clone(), is_read: is_read.clone() })?;

    let mut positions = HashSet::from([Position::start(six)]);
    for _ in 0..=PLIES {
        let mut next = HashSet::new();
        for position in &positions {
            table.analyse(position)?;
            position.each_successor(|_, after| {
                next.insert(after.key());
            });
        }
        positions = next;
    }

    let mut pieces = Vec::new();
    let mut start = 0;
    for run in is_read.lock().unwrap().chunk_by(|a, b| a == b) {
        if run[0] {
            pieces.extend((start as u32).to_le_bytes());
            pieces.extend((run.len() as u32).to_le_bytes());
            pieces.extend(&bytes[start..start + run.len()]);
        }
        start += run.len();
    }
    Ok(fs::write("assets/six.opening", pieces)?)
}
