//! The core in WebAssembly, where `usize` has 32 bits.

#![cfg(target_family = "wasm")]

use morris::play::Evaluator;
use morris::record::read_records;
use morris::{Position, Rules, Tablebase, Value};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const SIX: &[u8] = include_bytes!("../assets/six.morris");

#[wasm_bindgen_test]
fn six_mens_table_gives_the_reference_values() {
    let table = Tablebase::from_bytes(Rules::default(), SIX.to_vec()).unwrap();
    for line in include_str!("data/reference/six.tsv").lines() {
        let fields: Vec<&str> = line.split('\t').collect();
        let wanted = match fields[1].split_at(1) {
            ("W", plies) => Value::Win(plies.parse().unwrap()),
            ("L", plies) => Value::Loss(plies.parse().unwrap()),
            _ => Value::Draw,
        };
        let position = Position::parse(Rules::default(), fields[0]).unwrap();
        assert_eq!(table.value(&position), Ok(Some(wanted)), "{line}");
    }
}

#[wasm_bindgen_test]
fn a_truncated_table_is_refused() {
    let error = Tablebase::from_bytes(Rules::default(), SIX[..500_000].to_vec()).err().unwrap();
    assert_eq!(error.to_string(), "six.morris: the table is truncated");
}

#[wasm_bindgen_test]
fn the_longest_record_fits_the_browsers_stack() {
    let text = format!("W../W.W/.B../B../B.. w 0 0\n{}", "a5-c5 a1-c1 c5-a5 c1-a1 ".repeat(2500));
    let record =
        read_records(&text, Rules::default()).unwrap().next().unwrap().into_record().unwrap();
    assert_eq!(record.end().plies(), 10_000);
    assert!(record.to_string().ends_with("c1-a1 *\n"));
}

#[wasm_bindgen_test]
fn a_net_is_not_built_in_and_scores_as_it_does_natively() {
    let nine = "nine".parse().unwrap();
    assert!(!Evaluator::built_in(nine).is_learned());
    let net = Evaluator::from_bytes(nine, include_bytes!("../assets/nine.net")).unwrap();
    for line in include_str!("data/net-scores.tsv").lines() {
        let (position, score) = line.split_once('\t').unwrap();
        assert_eq!(net.score(&Position::parse(nine, position).unwrap()).to_string(), score);
    }
}
