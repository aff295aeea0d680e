//! The solver beside the plain one of the tests: `cargo bench --bench solve [-- GAME]`.

#[path = "../tests/common/mod.rs"]
mod common;

use std::time::{Duration, Instant};

use common::{Folder, Solver, plain, rules};
use morris::Tablebase;
use morris::internal::Slice;
use morris_solver::internal::{Kernel, solve_slices};

const RUNS: usize = 9;

fn median(mut work: impl FnMut()) -> Duration {
    let mut times = [(); RUNS].map(|()| {
        let began = Instant::now();
        work();
        began.elapsed()
    });
    times.sort();
    times[RUNS / 2]
}

fn main() {
    let game = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or("six".into());
    let (rules, solver) = (rules(&game), Solver::new());
    let command =
        |threads| median(|| drop(solver.json(&format!("solve {game} --threads {threads}"))));
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let kernel = |make: fn(_) -> Kernel| {
        median(|| {
            drop(one_thread.install(|| solve_slices(&make(rules), &Slice::all(rules), &mut |_| {})))
        })
    };
    let times = [
        ("the whole command, 2 threads", command(2)),
        ("the whole command, 1 thread", command(1)),
        ("tuned kernel alone, 1 thread", kernel(Kernel::new)),
        ("portable kernel alone, 1 thread", kernel(Kernel::portable)),
    ];

    let began = Instant::now();
    let values = plain::solve(rules);
    let plain = began.elapsed();
    println!("{game}: the plain solver takes {plain:.1?}");
    for (name, time) in times {
        println!("  {name:<32}{time:>9.0?}{:>7.0} times as fast", plain.div_duration_f64(time));
    }
    let table = Tablebase::open(rules, Folder(solver.folder().into())).unwrap();
    values.for_each(|(position, value)| assert_eq!(table.value(&position), Ok(Some(value))));
}
