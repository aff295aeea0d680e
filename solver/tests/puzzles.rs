mod common;

use std::collections::HashSet;

use common::*;
use morris::internal::{PointSet, Symmetries};
use morris::puzzle::{Difficulty, Goal, Miner, Puzzle, Theme, excerpt};
use morris::table::Slice;
use morris::{Tablebase, Value};

fn check(lines: &str) -> Vec<Puzzle> {
    let puzzles: Vec<Puzzle> =
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let mut tables = Vec::from(SHIPPED.map(table));
    let mut classes = HashSet::new();
    tables.push(shipped("nine"));
    for puzzle in &puzzles {
        let at = puzzle.position();
        let table = tables.iter().find(|table| table.rules() == at.rules()).unwrap();
        let analysis = table.analyse(&at).unwrap();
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
fn the_shipped_files_judge_every_turn_on_the_way_through_a_nine_mens_puzzle() {
    let mut puzzles = check(&std::fs::read_to_string(path("assets/puzzles.jsonl")).unwrap());
    let nine = shipped("nine");
    puzzles.retain(|puzzle| puzzle.position().rules() == nine.rules());
    assert_eq!(puzzles.len(), 180);
    for puzzle in puzzles {
        let slice = Slice::of(&puzzle.position());
        let is_placement = puzzle.themes().contains(&Theme::Placement);
        assert_eq!(slice.mover_hand() > 0, is_placement, "{puzzle:?}");
        assert!(is_placement || slice.mover_men().min(slice.other_men()) >= 5, "{puzzle:?}");
        let mut todo = vec![puzzle.position()];
        let mut seen = HashSet::new();
        while let Some(at) = todo.pop() {
            let analysis = nine.analyse(&at).unwrap();
            assert!(analysis.is_exact() && analysis.turns().iter().all(|r| r.value.is_some()));
            let best = analysis.turns().first().map_or(at.final_value(), |first| first.value);
            assert_eq!(analysis.value(), best, "{at:?}");
            if best == Some(Value::Draw) {
                continue;
            }
            // The player may find any of the best turns, and the reply is always the first.
            let followed = if at.mover() == puzzle.position().mover() { usize::MAX } else { 1 };
            let right = analysis.turns().iter().filter(|ranked| ranked.value == best);
            for ranked in right.take(followed) {
                let next = at.play(ranked.turn).unwrap();
                if seen.insert(next) {
                    todo.push(next);
                }
            }
        }
    }
}

#[test]
fn an_excerpt_has_the_table_s_values_and_refuses_damage() {
    let six = table("six");
    let puzzles = Miner::new(1).mine(&six, 2, |_| {}).unwrap();
    let bytes = excerpt(&six, &puzzles).unwrap();
    let part = Tablebase::from_excerpt(six.rules(), &bytes).unwrap();
    for at in puzzles.iter().map(Puzzle::position) {
        assert_eq!(part.analyse(&at), six.analyse_without_traps(&at));
        assert_eq!(part.best_line(&at), six.best_line(&at));
    }
    assert!(!part.is_complete() && Tablebase::from_excerpt(rules("five"), &bytes).is_err());
    for at in 0..bytes.len() {
        let mut damaged = bytes.clone();
        damaged[at] ^= 1;
        for wrong in [&damaged[..], &bytes[..at]] {
            assert!(Tablebase::from_excerpt(six.rules(), wrong).is_err());
        }
    }
}

#[test]
fn mining_is_seeded() {
    let mine =
        |seed| Solver::new().run(&format!("puzzles five --count 8 --seed {seed} --json")).out;
    assert_eq!(check(&mine(3)).len(), 8);
    assert!(mine(3) == mine(3) && mine(3) != mine(4));
}

#[test]
fn puzzles_that_are_kept_come_first_and_are_not_found_again() {
    let solver = Solver::new();
    let first = solver.run("puzzles five --count 4 --json").out;
    let more =
        solver.feed("puzzles five --count 6 --placements 2 --keep - --json", first.as_bytes()).out;
    assert!(more.starts_with(&first));
    let puzzles = check(&more);
    let is_placement = |puzzle: &&Puzzle| puzzle.themes().contains(&Theme::Placement);
    assert_eq!((puzzles.len(), puzzles.iter().filter(is_placement).count()), (8, 2));
    assert!(
        solver.feed("puzzles five --keep -", b"nonsense").err.contains("is no list of puzzles")
    );
}

#[test]
fn partial_tables_give_puzzles_from_their_endgames() {
    let puzzles = check(&Solver::new().run("puzzles nine --count 6 --tables assets --json").out);
    assert_eq!(puzzles.len(), 6);
    assert!(puzzles.iter().all(|puzzle| Slice::of(&puzzle.position()).men() <= 9));
}

#[test]
fn drills_go_onto_a_worksheet() {
    let solver = Solver::new();
    let drills =
        solver.run("drills nine 5-4 --min-plies 5 --max-plies 5 --count 7 --tables assets").out;
    let sheet =
        solver.feed("worksheet - --tables assets", format!("\u{feff}{drills}\r\n").as_bytes()).out;
    let counts = ["<svg", "<section>", "White wins in 3."].map(|part| sheet.matches(part).count());
    assert_eq!(counts, [7, 2, 7]);
    solver.refuses("drills nine 6-6 --tables assets", 1, "no endgame 6-6-0-0");
    solver.refuses("drills nine 3-3 --min-plies 99 --tables assets", 1, "too rare");
    assert!(solver.feed("worksheet - --game six", b"\nnonsense").err.contains("line 2"));
    let rows = solver
        .run("export six-flying 3-3 --result win --max-plies 1 --sample 2 --tables assets")
        .out;
    assert!(solver.feed("worksheet -", rows.as_bytes()).err.contains("--game"));
    let sheet = solver.feed("worksheet - --game six-flying --tables assets", rows.as_bytes()).out;
    assert_eq!(sheet.matches("White wins in 1.").count(), 2);
}
