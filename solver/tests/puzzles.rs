mod common;

use std::collections::HashSet;

use common::*;
use morris::Value;
use morris::internal::{PointSet, Symmetries};
use morris::puzzle::{Difficulty, Goal, Puzzle, Theme};
use morris::table::Slice;

fn check(lines: &str) -> Vec<Puzzle> {
    let puzzles: Vec<Puzzle> =
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let (tables, mut classes) = (SHIPPED.map(table), HashSet::new());
    for puzzle in &puzzles {
        let at = puzzle.position();
        let analysis =
            tables.iter().find(|table| table.rules() == at.rules()).unwrap().analyse(&at).unwrap();
        let right: Vec<_> =
            analysis.turns().iter().filter(|ranked| ranked.value == analysis.value()).collect();
        match puzzle.goal() {
            Goal::Win => assert!(matches!(analysis.value(), Some(Value::Win(3..))), "{puzzle:?}"),
            _ => {
                assert!(analysis.value() == Some(Value::Draw) && right.len() == 1, "{puzzle:?}")
            }
        }
        assert!(4 * right.len() <= analysis.turns().len(), "{puzzle:?}");
        let declines =
            at.turns().iter().any(|turn| turn.takes()) && right.iter().all(|r| !r.turn.takes());
        assert_eq!(puzzle.themes().contains(&Theme::DecliningAMill), declines, "{puzzle:?}");

        let men = [PointSet::men(&at, at.mover()), PointSet::men(&at, !at.mover())];
        let images = Symmetries::of(at.rules()).all().iter().map(|s| men.map(|men| s.apply(men)));
        assert!(classes.insert((Slice::of(&at), images.min())), "{puzzle:?}");
    }
    puzzles
}

#[test]
fn the_shipped_puzzles_are_sound_distinct_and_varied() {
    let puzzles = check(&std::fs::read_to_string(path("assets/puzzles.jsonl")).unwrap());
    let count =
        |test: &dyn Fn(&Puzzle) -> bool| puzzles.iter().filter(|puzzle| test(puzzle)).count();
    assert!(puzzles.len() >= 200);
    assert!(Theme::ALL.iter().all(|theme| count(&|puzzle| puzzle.themes().contains(theme)) >= 10));
    assert!(
        Difficulty::ALL.iter().all(|&grade| count(&|puzzle| puzzle.difficulty() == grade) >= 30)
    );
}

#[test]
fn mining_is_seeded() {
    let mine =
        |seed| Solver::new().run(&format!("puzzles five --count 8 --seed {seed} --json")).out;
    assert_eq!(check(&mine(3)).len(), 8);
    assert!(mine(3) == mine(3) && mine(3) != mine(4));
}
