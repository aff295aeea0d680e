//! The shipped nets, and the guesses that rest on them.

mod common;

use common::*;
use fastrand::Rng;
use morris::play::{Basis, Evaluator, Guesses, Level, Opponent};
use morris::{Position, Tablebase, Value};

const GAMES: [&str; 3] = ["nine", "lasker", "morabaraba"];

fn net_bytes(game: &str) -> Vec<u8> {
    std::fs::read(path("assets").join(Evaluator::file(rules(game)).unwrap())).unwrap()
}

#[test]
fn each_net_is_small_and_is_read_only_whole_and_for_its_own_game() {
    for game in GAMES {
        let bytes = net_bytes(game);
        assert!(bytes.len() <= 500_000, "{game}");
        let reads = |game, bytes: &[u8]| Evaluator::from_bytes(rules(game), bytes).is_ok();
        assert_eq!(GAMES.map(|other| reads(other, &bytes)), GAMES.map(|other| other == game));
        let mut flipped = bytes.clone();
        flipped[1000] ^= 1;
        for wrong in [&flipped, &bytes[..bytes.len() / 2], b"<!doctype html>", b""] {
            assert!(!reads(game, wrong));
        }
    }
    let error = Evaluator::from_bytes(rules("six"), &net_bytes("nine")).unwrap_err();
    assert_eq!(error.to_string(), "six.net: it is not a sound net for six");
}

#[test]
fn a_net_alone_tells_four_in_five_results_of_the_malom_tables() {
    for game in ["lasker", "morabaraba"] {
        let rows = rows(&format!("reference/{game}-malom.tsv"));
        let net = Evaluator::built_in(rules(game));
        let is_right = |row: &&Vec<String>| {
            let letter = match net.score(&position(game, &row[0])) {
                101.. => "W",
                -100..=100 => "D",
                _ => "L",
            };
            row[1].starts_with(letter)
        };
        let right = rows.iter().filter(is_right).count();
        assert!(5 * right > 4 * rows.len(), "{game}: {right} of {}", rows.len());
    }
}

#[test]
fn with_no_tables_the_top_level_keeps_nine_in_ten_results_of_the_opening() {
    let known = shipped("nine");
    let blind = Tablebase::empty(known.rules());
    let rng = &mut Rng::with_seed(1);
    let mut tried = 0;
    let mut kept = 0;
    while tried < 200 {
        let (at, _) = random_game(known.rules(), 8, rng)[7];
        let analysis = known.analyse(&at).unwrap();
        let outcome = |turn| analysis.value_of(turn).map(Value::outcome);
        let Some(best) = analysis.best() else { continue };
        if 2 * analysis.count(outcome(best)) > analysis.turns().len() {
            continue;
        }
        let plan = Opponent::new(Level::Perfect, 1).plan(&blind, &[at]).unwrap().unwrap();
        let mut checks = 0..100;
        let choice = plan.search(&blind, || checks.next().is_none());
        tried += 1;
        kept += usize::from(outcome(choice.turn()) == outcome(best));
    }
    assert!(kept >= 180, "{kept}");
}

#[test]
fn a_judge_gives_the_same_score_whatever_it_has_seen_before_under_any_rules() {
    let rng = &mut Rng::with_seed(2);
    for rules in all_rules() {
        let evaluator = Evaluator::built_in(rules);
        assert_eq!(evaluator.is_learned(), Evaluator::file(rules).is_some());
        let mut judge = evaluator.judge(rules);
        for (at, _) in random_game(rules, 80, rng).into_iter().skip(1) {
            assert_eq!(judge.score(&at), evaluator.score(&at), "{at:?}");
        }
    }
}

#[test]
fn every_turn_gets_a_guess_the_best_first_and_mirror_images_the_same() {
    let blind = Tablebase::empty(rules("nine"));
    let at = after(Position::start(blind.rules()), "d7 d2 d6");
    let guesses = Guesses::search(&blind, &at, 4, || false);
    let guess = |text| guesses.of(at.parse_turn(text).unwrap()).unwrap();
    assert_eq!((guesses.turns().len(), guesses.basis()), (21, Basis::Estimate(4)));
    assert!(guesses.turns().is_sorted_by(|a, b| a.score() >= b.score()));
    assert!(guesses.turns().iter().all(|guess| (1..=99).contains(&guess.prospect())));
    assert_eq!(guess("b4").score(), guess("f4").score());
    assert!(guess("d5").score() > guess("a1").score());

    let stopped = Guesses::search(&blind, &at, 60, || true);
    assert_eq!(stopped.turns().len(), 21);
}

/// The tests in WebAssembly read the same file.
#[test]
fn nine_mens_net_gives_the_scores_on_record() {
    let net = Evaluator::built_in(rules("nine"));
    let game = random_game(rules("nine"), 40, &mut Rng::with_seed(3));
    let scores: String = game.iter().map(|(at, _)| format!("{at}\t{}\n", net.score(at))).collect();
    let file = path("tests/data/net-scores.tsv");
    if std::env::var_os("MORRIS_WRITE_SCORES").is_some() {
        std::fs::write(&file, &scores).unwrap();
    }
    assert_eq!(scores, std::fs::read_to_string(file).unwrap());
}
