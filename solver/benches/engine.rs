//! How many `go`s the engine answers through a pipe: `cargo bench -p morris-solver --bench engine`.

#[path = "../tests/common/mod.rs"]
mod common;

use std::time::Instant;

use common::engine::Engine;
use common::{Solver, random_game, table};
use fastrand::Rng;
use morris::table::Slice;

const POSITIONS: usize = 10_000;

fn main() {
    let six = table("six");
    let solver = Solver::new();
    let mut rng = Rng::with_seed(1);
    let mut questions = Vec::new();
    while questions.len() < POSITIONS {
        let mut moves = String::new();
        for (position, turn) in random_game(six.rules(), 60, &mut rng) {
            if Slice::of(&position).is_endgame() {
                questions.push((position, format!("position startpos moves{moves}\ngo")));
            }
            moves += &format!(" {turn}").replace('x', " x");
        }
    }

    let mut engine = Engine::start(&solver, "engine six");
    engine.ask("isready", "readyok");
    let began = Instant::now();
    for _ in &questions {
        engine.ask("isready", "readyok");
    }
    let idle = questions.len() as f64 / began.elapsed().as_secs_f64();
    let began = Instant::now();
    let answers: Vec<String> = questions.iter().map(|(_, text)| engine.best(text)).collect();
    let rate = questions.len() as f64 / began.elapsed().as_secs_f64();

    for ((position, _), action) in questions.iter().zip(answers) {
        if action == "draw" {
            continue;
        }
        let analysis = six.analyse_without_traps(position).unwrap();
        let mut best = analysis.turns().iter().filter(|ranked| ranked.value == analysis.value());
        assert!(best.any(|ranked| ranked.turn.to_string().starts_with(&action)), "{position:?}");
    }
    println!("six men's after the placements, each answer awaited:");
    println!(
        "  isready {idle:.0} a second; position and go {rate:.0}, {:.1} times as slow",
        idle / rate
    );
}
