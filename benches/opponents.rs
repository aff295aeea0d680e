//! How well the opponents play: `cargo bench --bench opponents [-- traps|ladder]`.

#[path = "../tests/common/mod.rs"]
mod common;

use std::time::Duration;

use common::matches::{Player, play};
use common::{rules, shipped, table};
use morris::Tablebase;
use morris::play::Level;

fn main() {
    let is_named = |part: &str| std::env::args().any(|argument| argument == part);
    if !is_named("ladder") {
        traps();
    }
    if !is_named("traps") {
        ladder();
    }
}

fn traps() {
    println!("six-flying, 300 games of up to 112 plies: wins, draws, losses");
    let flying = table("six-flying");
    for sight in [12, 24, 36] {
        let other = Player::Sighted(sight);
        let traps = play(&flying, Player::Level(Level::Perfect), other, 300, 112);
        let aimless = play(&flying, Player::Aimless, other, 300, 112);
        println!("  against a sight of {sight} plies: with traps {traps}, without {aimless}");
        assert!(traps.losses == 0 && traps.wins >= aimless.wins);
    }
}

fn ladder() {
    let flying = table("six-flying");
    println!("each level against the one below, in games of up to 200 plies");
    let mut too_close = Vec::new();
    let placing = Tablebase::empty(rules("nine-placing-only"));
    for (table, games) in [(table("six"), 200), (flying, 200), (shipped("nine"), 40), (placing, 40)]
    {
        for pair in Level::ALL.windows(2) {
            let stronger = match pair[1] {
                Level::Perfect => Player::Timed(Duration::from_millis(20)),
                level => Player::Level(level),
            };
            let score = play(&table, stronger, Player::Level(pair[0]), games, 200);
            println!("  {:<18} {:<8} v {:<8} {score}", table.rules().to_string(), pair[1], pair[0]);
            if score.wins < 2 * score.losses || score.wins < games / 5 {
                too_close.push(format!("{} v {} in {}", pair[1], pair[0], table.rules()));
            }
        }
    }
    assert!(too_close.is_empty(), "these levels are too close: {too_close:?}");
}
