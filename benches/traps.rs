//! What ranking the draws is worth in nine men's morris, with its full tables:
//! `MORRIS_TABLES=DIR cargo bench --bench traps`.

#[path = "../tests/common/mod.rs"]
mod common;

use std::time::Instant;

use common::matches::{Player, benchmark_positions, play};
use common::rules;
use fastrand::Rng;
use morris::Tablebase;
use morris::play::Level;

const GAMES: u64 = 200;

fn main() {
    let folder = std::env::var("MORRIS_TABLES").expect("MORRIS_TABLES names the full tables");
    let open = || Tablebase::open_folder(rules("nine"), &folder).unwrap();
    let positions = benchmark_positions(&mut Rng::with_seed(1));
    let [plain, ranked] = [Tablebase::analyse, Tablebase::analyse_with_traps].map(|analyse| {
        let table = open();
        let began = Instant::now();
        for position in &positions {
            analyse(&table, position).unwrap();
        }
        began.elapsed().as_secs_f64() * 1000.0 / positions.len() as f64
    });
    println!(
        "a position: {plain:.2} ms for its colours, and {:.0} times that with traps",
        ranked / plain
    );

    println!("{GAMES} games of up to 200 plies: wins, draws, losses");
    let table = open();
    for other in [Player::Sighted(12), Player::Sighted(36), Player::Level(Level::Expert)] {
        let traps = play(&table, Player::Level(Level::Perfect), other, GAMES, 200);
        let aimless = play(&table, Player::Aimless, other, GAMES, 200);
        println!("  against {other:?}: with traps {traps}, drawing at random {aimless}");
        assert_eq!(traps.losses, 0);
        if let Player::Sighted(12) = other {
            assert!(traps.wins >= 2 * aimless.wins || 10 * traps.wins >= 9 * GAMES);
        }
    }
}
