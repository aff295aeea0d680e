//! Whatever a review says with some of the tables is still true with all of them.

mod common;

use common::*;
use fastrand::Rng;
use morris::internal::{Judgement, MoveNumber, PositionExt, summary};
use morris::{Outcome, Position, Tablebase, Turn, Value};

fn judge(table: &Tablebase, position: &Position, turn: Turn) -> Judgement {
    let number = MoveNumber { number: 1, side: position.mover() };
    Judgement::new(number, turn, &table.analyse(position).unwrap())
}

#[test]
fn partial_tables_claim_nothing_that_the_whole_table_denies() {
    let (whole, mut rng, mut bounded) = (table("six-flying"), Rng::with_seed(1), 0);
    for men in [7, 8, 9, 10] {
        let solver = Solver::new();
        solver.json(&format!("solve six-flying --max-men {men}"));
        let part = Tablebase::open(whole.rules(), Folder(solver.folder().into())).unwrap();
        let games: Vec<_> =
            (0..300).flat_map(|_| random_game(whole.rules(), 90, &mut rng)).collect();
        for (position, turn) in games {
            let (claim, truth) = (judge(&part, &position, turn), judge(&whole, &position, turn));
            let gets = |turn| {
                whole.value(&position.after(turn)).unwrap().map(|v| v.before_move().outcome())
            };
            let agrees = |claim: Option<Outcome>, truth| claim.is_none() || claim == truth;
            assert!(claim.value.is_none() || claim.value == truth.value, "{position:?} {turn}");
            assert!(
                claim.mistake.is_none() || claim.mistake == truth.mistake,
                "{position:?} {turn}"
            );
            assert!(agrees(claim.had, truth.had) && agrees(claim.best.and_then(gets), truth.had));
            assert!(claim.better.is_none_or(|(better, outcome)| gets(better) == Some(outcome)));
            if claim.had.is_some() && claim.mistake.is_some() {
                assert_eq!(summary(&[claim]), summary(&[truth]));
            } else if claim.is_mistake() {
                assert!(matches!(truth.value, Some(Value::Loss(_))));
                assert!(summary(&[claim]).ends_with("at least draws."));
                bounded += 1;
            }
        }
    }
    assert!(bounded > 0);
}
