//! Measures a probe of the full tables of nine men's morris:
//! `MORRIS_TABLES=DIR cargo bench --bench nine`.

#[path = "../tests/common/mod.rs"]
mod common;

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use common::matches::benchmark_positions;
use common::rules;
use fastrand::Rng;
use morris::table::Folder;
use morris::{Position, ReadError, Storage, Tablebase};

struct Counted(Folder, Arc<AtomicU64>);

impl Storage for Counted {
    fn read(&self, file: &str, range: Range<u64>) -> Result<Vec<u8>, ReadError> {
        let bytes = self.0.read(file, range)?;
        self.1.fetch_add(bytes.len() as u64, Relaxed);
        Ok(bytes)
    }
}

fn main() {
    let Some(folder) = std::env::var_os("MORRIS_TABLES") else {
        return println!("skipped: MORRIS_TABLES must name the full tables of nine men's morris");
    };
    let read = Arc::new(AtomicU64::new(0));
    let open =
        || Tablebase::open(rules("nine"), Counted(Folder::new(&folder), read.clone())).unwrap();

    let positions = benchmark_positions(&mut Rng::with_seed(1));
    let cold = |position: &Position| {
        let began = Instant::now();
        let before = read.load(Relaxed);
        assert!(open().analyse(position).unwrap().is_exact());
        (read.load(Relaxed) - before, began.elapsed())
    };
    let (mut bytes, mut times): (Vec<_>, Vec<_>) = positions.iter().map(cold).unzip();
    bytes.sort();
    times.sort();
    let middle = positions.len() / 2;
    let last = positions.len() - 1;
    println!("{} positions, each with nothing cached: median, most", positions.len());
    println!(
        "  bytes read {}, {}; time {:.1?}, {:.1?}",
        bytes[middle], bytes[last], times[middle], times[last]
    );
}
