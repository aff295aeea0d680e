//! A mistake gets a true reason in every kind of game, and from bare results too.

mod common;

use common::*;
use morris::Tablebase;
use morris::review::Why;
use morris_solver::{Packing, Tables};
use tempfile::TempDir;

/// Replays all that `table` says about the mistakes of some games.
fn assert_explains(table: &Tablebase, judge: &Tablebase) {
    let mistakes = claims::mistakes(judge, judge, 100);
    let mut explained = 0;
    for (position, turn) in &mistakes {
        let why = Why::of(table, position, *turn).unwrap().unwrap();
        if why.refutation().is_some() {
            claims::check(judge, &why);
            explained += 1;
        }
    }
    let all = mistakes.len();
    assert!(all >= 10 && 100 * explained >= 95 * all, "{}: {explained} of {all}", table.rules());
}

#[test]
fn three_mens_and_the_games_of_placing_alone_have_true_reasons() {
    for game in ["three", "three-flying", "six-placing-only", "five-take-any"] {
        let solver = Solver::new();
        solver.json(&format!("solve {game}"));
        let table = Tablebase::open_folder(rules(game), solver.folder()).unwrap();
        assert_explains(&table, &table);
    }
}

#[test]
fn results_alone_give_true_reasons() {
    let out = TempDir::new().unwrap();
    let full = Tables::open(rules("five"), path("assets")).unwrap();
    full.pack_results(Packing::default(), out.path(), |_| {}).unwrap();
    let results = Tablebase::open_folder(rules("five"), out.path()).unwrap();
    assert!(results.lacks_distances());
    assert_explains(&results, full.tablebase());
}

#[test]
fn a_review_in_json_has_the_reason_of_each_mistake_and_of_no_other_move() {
    let solver = Solver::new();
    let ran = solver.feed("review - --game six --json", b"1. a5 b2 2. e1");
    let review: serde_json::Value = serde_json::from_str(&ran.out).expect(&ran.err);
    let moves = review["moves"].as_array().unwrap();
    for judged in moves {
        assert_eq!(judged.get("why").is_some(), judged["mistake"] == true);
    }
    let why = &moves[1]["why"];
    assert_eq!((why["kept"].as_u64(), why["legal"].as_u64()), (Some(7), Some(15)));
    assert!(why["text"].as_str().unwrap().starts_with("b2 gives up the draw. It "));
    assert_eq!(why["line"].as_array().unwrap().len() % 2, 1);
}
