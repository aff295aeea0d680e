//! `export`, `stats` and `review --all`, each against a plainer way to the same answer.

mod common;

use std::collections::{BTreeMap, HashSet};

use common::*;
use morris::game::Setup;
use morris::record::read_records;
use morris::table::Slice;
use morris::{Position, Value};
use morris_solver::{Selection, SliceClass, Tables};
use serde_json::{Value as Json, json};

/// Of a position's value, and its value with the other side to move.
type Filter = fn(Value, Value) -> bool;

fn export(args: &str) -> Vec<String> {
    let ran = Solver::new().run(&format!("export {args} --tables assets"));
    assert_eq!(ran.code, Some(0), "{}", ran.err);
    ran.out.lines().skip(1).map(String::from).collect()
}

fn classes(tables: &Tables, selection: Selection) -> Vec<SliceClass> {
    tables.select(&selection, |_| {}).unwrap().map(Result::unwrap).collect()
}

#[test]
fn each_filter_takes_the_rows_that_probing_would() {
    let six = table("six");
    let probed = |row: &String| {
        let at = position("six", row.split('\t').next().unwrap());
        let mut turned = Setup::from(at);
        turned.set_mover(!at.mover());
        [at, Position::new(turned).unwrap()].map(|at| six.value(&at).unwrap().unwrap())
    };
    // The shipped table leaves out the first, and stores the others.
    for slice in ["4-6", "6-3", "3-3"] {
        let all = export(&format!("six {slice}"));
        let values: Vec<[Value; 2]> = all.iter().map(probed).collect();
        let filters: [(&str, Filter); 4] = [
            ("--result draw", |value, _| value == Value::Draw),
            ("--min-plies 5 --max-plies 8", |value, _| {
                value.plies().is_some_and(|n| (5..=8).contains(&n))
            }),
            ("--result WIN --min-plies 3", |value, _| matches!(value, Value::Win(3..))),
            ("--zugzwang", |value, turned| turned.before_move().outcome() > value.outcome()),
        ];
        for (args, takes) in filters {
            let wanted =
                all.iter().zip(&values).filter(|(_, [value, turned])| takes(*value, *turned));
            let wanted: Vec<String> = wanted.map(|(row, _)| row.clone()).collect();
            assert!(export(&format!("six {slice} {args}")) == wanted, "{slice} {args}");
            assert!(slice != "4-6" || !wanted.is_empty(), "{args}");
        }
    }
    let solver = Solver::new();
    solver.refuses("export three --min-plies 5 --max-plies 4", 1, "more than");
    solver.refuses("export three --result draw --min-plies 5", 1, "no plies");
}

#[test]
fn the_long_lines_of_a_slice_with_no_file_are_those_that_a_sweep_finds() {
    let tables = Tables::open(rules("six"), path("assets")).unwrap();
    // The last placement leads to slices that are left out as well.
    for slice in ["5-6", "5-5-1-0"] {
        let slice = Selection::all().slices([slice.parse().unwrap()]);
        let all = classes(&tables, slice.clone());
        let longest = all.iter().filter_map(|class| class.value().plies()).max().unwrap();
        let long = all.into_iter().filter(|class| class.value().plies() >= Some(longest - 9));
        let long = long.collect::<Vec<_>>();
        let selection = slice.plies(longest - 9..=u16::MAX);
        assert_eq!(classes(&tables, selection.clone()), long);
        let wins: Vec<_> = long.into_iter().filter(|class| class.value() > Value::Draw).collect();
        assert_eq!(classes(&tables, selection.result(morris::Outcome::Win)), wins);
    }
}

#[test]
fn a_whole_game_has_every_class_of_every_slice() {
    let stats = Solver::new().json("stats four --records --tables assets");
    let mut found = BTreeMap::<Slice, (u64, BTreeMap<Value, u64>)>::new();
    for class in classes(&Tables::open(rules("four"), path("assets")).unwrap(), Selection::all()) {
        let (count, histogram) = found.entry(Slice::of(&class.position())).or_default();
        *count += 1;
        *histogram.entry(class.value()).or_default() += class.arrangements();
    }
    let four = table("four");
    let slices = stats["slices"].as_array().unwrap();
    assert_eq!(slices.len(), found.len());
    for (listed, (slice, _)) in slices.iter().zip(four.slices()) {
        let (count, histogram) = &found[&slice];
        let bar = |(value, count): (&Value, &u64)| {
            let result = value.outcome().to_string();
            json!({ "result": result, "plies": value.plies(), "arrangements": count })
        };
        assert_eq!(listed["histogram"], histogram.iter().rev().map(bar).collect::<Json>());
        assert_eq!(listed["classes"], *count);
        let value_at = |key: &str| four.value(&position("four", listed[key].as_str()?)).unwrap();
        let longest_loss = histogram.range(..Value::Draw).next_back().map(|(value, _)| *value);
        assert_eq!(value_at("longest_loss_at"), longest_loss);
        assert_eq!(listed["longest_loss"], longest_loss.and_then(Value::plies).unwrap_or(0));
        assert_eq!(
            value_at("longest_win_at"),
            histogram.keys().copied().find(|&v| v > Value::Draw)
        );
    }
    let longest = slices.iter().map(|slice| slice["longest_loss"].as_u64()).max().unwrap();
    assert_eq!(stats["all_slices"]["longest_loss"].as_u64(), longest);
    assert!(stats["longest_loss"].as_u64() <= longest);
}

#[test]
fn a_sample_is_seeded_and_has_no_row_twice_or_from_elsewhere() {
    // The first is drawn by probing, and the others from a scan.
    for (all, count) in [("nine 4-4", 3), ("six 4-3", 500), ("nine 4-4 --result win", 20)] {
        let sample = |seed| export(&format!("{all} --sample {count} --seed {seed}"));
        let rows: HashSet<String> = sample(1).into_iter().collect();
        assert!(rows.len() == count && sample(1) == sample(1) && sample(1) != sample(2), "{all}");
        assert_eq!(export(all).iter().filter(|row| rows.contains(*row)).count(), count, "{all}");
    }
    assert_eq!(
        export("nine 4-4 --result loss --sample 99999").len(),
        export("nine 4-4 --result loss").len()
    );
}

/// With three men each, both sides fly, so only the mills matter, and those stay mills however the
/// three rings are exchanged.
#[test]
fn the_classes_are_gasser_s_once_flying_men_may_exchange_the_rings() {
    let tables = Tables::open(rules("nine"), path("assets")).unwrap();
    let [three, four] = ["3-3", "4-4"].map(|slice| slice.parse().unwrap());
    assert_eq!([three, four].map(|slice| tables.class_count(slice)), [169_626, 3_225_597]);

    let board = rules("nine").board();
    let with_rings_turned = |position: Position| {
        let mut setup = Setup::from(position);
        for point in board.points() {
            let offset = [point.file(), point.rank()].map(|n| i32::from(n) - 3);
            let ring = offset[0].abs().max(offset[1].abs()) % 3 + 1;
            let [file, rank] = offset.map(|n| (n.signum() * ring + 3) as u8);
            let image = board.points().find(|p| (p.file(), p.rank()) == (file, rank)).unwrap();
            setup.put(image, position.man_at(point)).unwrap();
        }
        Position::new(setup).unwrap()
    };
    let mut seen = HashSet::new();
    let mut merged = 0;
    for class in classes(&tables, Selection::all().slices([three])) {
        let once = with_rings_turned(class.position());
        assert_eq!(tables.tablebase().value(&once), Ok(Some(class.value())));
        if !seen.contains(&class.position().key()) {
            merged += 1;
        }
        seen.extend([once, with_rings_turned(once)].map(|position| position.key()));
    }
    assert_eq!(merged, 56_922);
}

const GAMES: &[u8] = b"[White \"Ann\"]\n1. a5 b2 2. e5 *\n\n[Variant \"five\"]\n1. a5 a5 *\n\n\
                       [Variant \"nine\"]\n[Black \"Ann\"]\n1. d6 d2 *\n";

#[test]
fn every_game_of_a_file_is_reviewed_and_a_bad_one_is_named() {
    let review =
        |args: &str| Solver::new().feed(&format!("review - {args} --tables assets"), GAMES);
    let ran = review("--all --json");
    let lines: Vec<Json> =
        ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((ran.code, lines.len(), &lines[2]["game"]), (Some(1), 3, &json!("nine")));
    assert!(lines[1]["error"].as_str().unwrap().contains("occupied") && ran.err.contains("game 2"));
    let mut first: Json = serde_json::from_str(&review("--pick 1 --json").out).unwrap();
    first["number"] = 1.into();
    assert_eq!(lines[0], first);

    let pgn = review("--all --pgn").out;
    let read: Vec<_> =
        read_records(&pgn, rules("six")).unwrap().map(|game| game.into_record().unwrap()).collect();
    assert_eq!((read.len(), read[0].end().annotations().as_str()), (2, "?"));

    let ann: Json = serde_json::from_str(&review("--player ann --json").out).unwrap();
    assert_eq!(
        (&ann["games"], &ann["total"]),
        (&json!(2), &json!({ "mistakes": 1, "chances": 1 }))
    );
    assert_eq!(ann["wins_missed"][0]["move"], "e5");
    assert!(review("--player Bo").err.contains("no game has a player named \"Bo\""));
}
