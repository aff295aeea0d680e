//! The solver beside the plain one of the tests: `cargo bench --bench solve [-- GAME]`.

#[path = "../tests/common/mod.rs"]
mod common;

use std::time::{Duration, Instant};

use common::{Ran, Solver, plain, rules};
use morris::Tablebase;

const RUNS: usize = 9;

fn median(mut work: impl FnMut()) -> Duration {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let began = Instant::now();
        work();
        times.push(began.elapsed());
    }
    times.sort();
    times[RUNS / 2]
}

fn main() {
    let game = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or("six".into());
    let rules = rules(&game);
    let solver = Solver::new();
    let solve = |threads: u8, kernel: &str| {
        let mut command = solver.command(&format!("solve {game} --threads {threads}"));
        command.env("MORRIS_KERNEL", kernel);
        let first = Ran::from(command.output().unwrap());
        if first.err.contains("this processor lacks") {
            println!("skipped: the {kernel} kernel, which this processor lacks");
            return None;
        }
        Some(median(|| assert!(command.output().unwrap().status.success(), "{}", first.err)))
    };
    let times = [
        ("2 threads", solve(2, "")),
        ("1 thread, tuned kernel", solve(1, "tuned")),
        ("1 thread, portable kernel", solve(1, "portable")),
    ];

    let began = Instant::now();
    let values = plain::solve(rules);
    let plain = began.elapsed();
    println!("{game}: the plain solver takes {plain:.1?}");
    for (name, time) in times {
        let Some(time) = time else { continue };
        println!("  {name:<32}{time:>9.0?}{:>7.0} times as fast", plain.div_duration_f64(time));
    }
    let table = Tablebase::open_folder(rules, solver.folder()).unwrap();
    for (position, value) in values {
        assert_eq!(table.value(&position), Ok(Some(value)));
    }
}
