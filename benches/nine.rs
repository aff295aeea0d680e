//! Measures against the full tables of nine men's morris:
//! `MORRIS_TABLES=DIR cargo bench --bench nine`.

#[path = "../tests/common/mod.rs"]
mod common;

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use common::matches::{Player, benchmark_positions};
use common::{rules, shipped};
use fastrand::Rng;
use morris::play::Level;
use morris::table::Folder;
use morris::{Position, ReadError, Storage, Tablebase, Value};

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
    let full = open();
    let shipped = shipped("nine");
    let mut rng = Rng::with_seed(1);

    let positions = benchmark_positions(&mut rng);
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

    // Only where some move would lose the result is there anything to get wrong.
    let critical = |position: &&Position| {
        let analysis = full.analyse(position).unwrap();
        let worst = analysis.turns().last().and_then(|ranked| ranked.value);
        worst.map(Value::outcome) < analysis.value().map(Value::outcome)
            && shipped.analyse(position).unwrap().best().is_none()
    };
    let critical: Vec<&Position> = positions.iter().filter(critical).collect();
    println!(
        "{} of them lie outside the shipped tables, and have a move that loses the result",
        critical.len()
    );
    for player in [Player::Sighted(0), Player::Level(Level::Expert), Player::Level(Level::Perfect)]
    {
        let mut kept = 0;
        for &position in &critical {
            let next = position.play(player.choose(&shipped, &[*position], &mut rng)).unwrap();
            let had = full.value(position).unwrap().map(Value::outcome);
            let got = full.value(&next).unwrap().map(|value| value.before_move().outcome());
            if got == had {
                kept += 1;
            }
        }
        println!(
            "  {player:?} keeps it in {kept}: {:.1}%",
            100.0 * kept as f64 / critical.len() as f64
        );
    }
}
