//! `solver train`, on the shipped part of nine men's tables.

mod common;

use std::fs;

use common::*;
use fastrand::Rng;
use morris::Outcome;
use morris::play::Evaluator;

fn train(options: &str) -> Vec<u8> {
    let solver = Solver::new();
    let out = solver.folder().display();
    let report = solver.json(&format!("train nine --tables assets --out {out} {options}"));
    let net = fs::read(solver.folder().join("nine.net")).unwrap();
    assert_eq!(report["bytes"], net.len());
    net
}

#[test]
fn the_seed_alone_decides_the_net() {
    let net = |options: &str| train(&format!("--positions 20000 --passes 1 {options}"));
    let first = net("--threads 1");
    assert!(first == net("--threads 2"));
    assert!(first != net("--seed 2"));
}

#[test]
fn a_net_learns_to_tell_won_openings_from_lost_ones() {
    let known = shipped("nine");
    let net =
        Evaluator::from_bytes(known.rules(), &train("--positions 200000 --passes 4")).unwrap();
    let rng = &mut Rng::with_seed(1);
    let mut decided = 0;
    let mut right = 0;
    while decided < 300 {
        let (at, _) = random_game(known.rules(), 9, rng)[8];
        let outcome = known.value(&at).unwrap().unwrap().outcome();
        if outcome != Outcome::Draw {
            decided += 1;
            right += usize::from((net.score(&at) > 0) == (outcome == Outcome::Win));
        }
    }
    assert!(right >= 270, "{right}");
}

#[test]
fn what_cannot_be_trained_is_refused() {
    let solver = Solver::new();
    let out = solver.folder().display();
    for game in ["six", "lasker-take-any", "nine-no-flying"] {
        solver.refuses(&format!("train {game} --out {out}"), 1, "has no net of its own");
    }
    solver.refuses(&format!("train nine --out {out}"), 1, "solver solve nine");
    solver.refuses(&format!("train nine --out {out} --positions 0"), 2, "--positions");
    assert!(!solver.folder().join("nine.net").exists());
}
