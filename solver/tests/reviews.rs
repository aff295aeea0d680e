//! Whatever a review says with some of the tables is still true with all of them.

mod common;

use common::*;
use fastrand::Rng;
use morris::record::{NodeId, Record};
use morris::review::Review;
use morris::{Outcome, Position, Tablebase, Turn, Value};

fn review(table: &Tablebase, position: Position, turn: Turn) -> Review {
    let mut record = Record::new(position);
    let mut review = Review::quick();
    record.add(NodeId::ROOT, turn).unwrap();
    review.follow(table, record.main_line()).unwrap();
    review
}

#[test]
fn partial_tables_claim_nothing_that_the_whole_table_denies() {
    let whole = table("six-flying");
    let mut rng = Rng::with_seed(1);
    let mut bounded = 0;
    for men in [7, 8, 9, 10] {
        let solver = Solver::new();
        solver.json(&format!("solve six-flying --max-men {men}"));
        let part = Tablebase::open_folder(whole.rules(), solver.folder()).unwrap();
        let games: Vec<_> =
            (0..100).flat_map(|_| random_game(whole.rules(), 90, &mut rng)).collect();
        for (position, turn) in games {
            let claimed = review(&part, position, turn);
            let known = review(&whole, position, turn);
            let claim = claimed.judgements()[0];
            let truth = known.judgements()[0];
            let gets = |turn| {
                let value = whole.value(&position.play(turn).unwrap()).unwrap();
                value.map(|value| value.before_move().outcome())
            };
            let agrees = |claim: Option<Outcome>, truth| claim.is_none() || claim == truth;
            assert!(
                claim.value().is_none() || claim.value() == truth.value(),
                "{position:?} {turn}"
            );
            assert!(
                claim.mistake().is_none() || claim.mistake() == truth.mistake(),
                "{position:?} {turn}"
            );
            assert!(agrees(claim.had(), truth.had()));
            assert!(agrees(claim.best().and_then(gets), truth.had()));
            assert!(claim.better().is_none_or(|(better, outcome)| gets(better) == Some(outcome)));
            if claim.had().is_some() && claim.mistake().is_some() {
                assert_eq!(claimed.summary(), known.summary());
            } else if claim.is_mistake() {
                assert!(matches!(truth.value(), Some(Value::Loss(_))));
                assert!(claimed.summary().ends_with("at least draws."));
                bounded += 1;
            }
        }
    }
    assert!(bounded > 0);
}
