//! Results folders, on the small games, against their full tables.

mod common;

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use common::distant::Distant;
use common::{Solver, path, position, random_game, rules, table};
use fastrand::Rng;
use morris::internal::{
    Coverage, Encoding, Layout, Packed, PointSet, Symmetries, TableFile, Weights, write_table,
};
use morris::table::{Folder, Slice, TableErrorKind};
use morris::{Outcome, Position, Tablebase, Value};
use morris_solver::{Event, Packing, SolveError, Tables, Verify};
use serde_json::json;
use tempfile::TempDir;

/// White wins, with eight men on the board and none in hand.
const ENDGAME: &str = "WB./B.B/WWWW/.../... w 0 0";

fn pack(game: &str, distances: Packing, out: &Path) -> Tablebase {
    let full = Tables::open(rules(game), path("assets")).unwrap();
    full.pack_results(distances, out, |_| {}).unwrap();
    Tablebase::open_folder(rules(game), out).unwrap()
}

fn packed(game: &str) -> (TempDir, Tablebase) {
    let out = TempDir::new().unwrap();
    let results = pack(game, Packing::cheap(rules(game)), out.path());
    (out, results)
}

fn agrees(found: Value, full: Value) -> bool {
    found == full || found == full.outcome().into()
}

#[test]
fn every_position_that_a_game_reaches_has_its_result() {
    for game in ["four", "four-flying-take-unmilled", "four-placing-only", "three"] {
        let out = TempDir::new().unwrap();
        let full = Tables::open(rules(game), path("assets")).unwrap();
        let results = pack(game, Packing::default(), out.path());
        let class = |at: &Position| {
            let men = [at.mover(), !at.mover()].map(|side| PointSet::men(at, side));
            let images = Symmetries::of(at.rules()).all().iter().map(|s| men.map(|m| s.apply(m)));
            (Slice::of(at), images.min())
        };
        let mut seen = HashSet::new();
        let mut todo = vec![Position::start(rules(game))];
        while let Some(at) = todo.pop() {
            let found = results.value(&at).unwrap();
            let wanted = full.tablebase().value(&at).unwrap();
            assert!(found.is_some_and(|found| agrees(found, wanted.unwrap())), "{at:?}: {found:?}");
            at.each_successor(|_, next| {
                if seen.insert(class(&next)) {
                    todo.push(next);
                }
            });
        }
        assert!(results.is_complete() && results.lacks_distances() && seen.len() > 300);
    }
}

#[test]
fn any_other_position_is_unknown_or_right() {
    let (_out, results) = packed("five");
    let full = table("five");
    let mut unknown = 0;
    let mut bare = 0;
    let mut exact = 0;
    for slice in Slice::all(full.rules()) {
        let layout = Layout::new(full.rules(), slice);
        for at in layout.rows().iter().flat_map(|&men| layout.positions(men)).step_by(5) {
            match results.value(&at).unwrap() {
                None => unknown += 1,
                Some(found) => {
                    assert!(agrees(found, full.value(&at).unwrap().unwrap()), "{at:?}");
                    if found.lacks_distance() {
                        bare += 1;
                    } else {
                        exact += 1;
                    }
                }
            }
        }
    }
    assert!(unknown > 1_000 && bare > 100_000 && exact > 10_000, "{unknown} {bare} {exact}");
}

#[test]
fn an_analysis_claims_a_distance_only_where_it_is_exact() {
    let (_out, results) = packed("six");
    let full = table("six");
    let mut rng = Rng::with_seed(1);
    let mut derived = 0;
    for (at, _) in (0..100).flat_map(|_| random_game(full.rules(), 60, &mut rng)) {
        let found = results.analyse(&at).unwrap();
        let wanted = full.analyse_without_traps(&at).unwrap();
        let value = found.value().unwrap();
        assert!(agrees(value, wanted.value().unwrap()), "{at:?}");
        assert_eq!(found.is_exact(), !value.lacks_distance());
        assert_eq!(wanted.value_of(found.best().unwrap()).unwrap().outcome(), value.outcome());
        assert!(found.turns().is_sorted_by(|a, b| a.value >= b.value));
        for ranked in found.turns() {
            assert!(agrees(ranked.value.unwrap(), wanted.value_of(ranked.turn).unwrap()));
        }
        if found.is_exact() && results.value(&at).unwrap() != Some(value) {
            derived += 1;
        }
    }
    assert!(derived > 0, "some distances should follow from those of the turns");
}

#[test]
fn a_distance_beats_a_bare_result_whichever_table_comes_first() {
    let (out, results) = packed("six");
    let at = position("six", ENDGAME);
    assert_eq!(results.value(&at), Ok(Some(Outcome::Win.into())));
    let again = Tablebase::open_folder(at.rules(), out.path()).unwrap();
    for both in [results.or(table("six")).unwrap(), table("six").or(again).unwrap()] {
        assert_eq!(both.value(&at), table("six").value(&at));
        assert!(!both.lacks_distances());
    }
}

#[test]
fn a_cold_probe_takes_three_rounds_and_reads_ranges_only_of_png_files() {
    let (out, results) = packed("six");
    let mut rng = Rng::with_seed(2);
    for (at, _) in (0..10).flat_map(|_| random_game(results.rules(), 40, &mut rng)) {
        let distant = Distant::new(out.path());
        let table = distant.wait_for(|| Tablebase::open(at.rules(), distant.clone()));
        assert_eq!(Ok(distant.wait_for(|| table.analyse(&at))), results.analyse(&at));
        let rounds = distant.rounds();
        assert!(rounds.len() <= 3 && rounds[0] == ["six.morris"], "{at:?}");
        assert!(rounds[1..].concat().iter().all(|file| file.ends_with(".png")));
    }
}

/// Whether some position of the slice gives an error. None may give a wrong result.
fn fails(folder: &Path, full: &Tablebase, slice: Slice) -> bool {
    let Ok(results) = Tablebase::open_folder(full.rules(), folder) else { return true };
    let layout = Layout::new(full.rules(), slice);
    let mut positions = layout.rows().iter().flat_map(|&men| layout.positions(men).step_by(41));
    positions.any(|at| match results.value(&at) {
        Ok(found) => {
            assert!(found.is_none_or(|found| agrees(found, full.value(&at).unwrap().unwrap())));
            false
        }
        Err(error) => error.kind() == TableErrorKind::Damaged,
    })
}

#[test]
fn every_byte_is_under_a_checksum() {
    let (out, _) = packed("four");
    let full = table("four");
    let slice = "4-3".parse().unwrap();
    // A probe does not read the directory of a slice's own file.
    for (name, read_from) in [("four.morris", 0), ("four/4-3-0-0.morris.png", 147)] {
        let file = out.path().join(name);
        let sound = fs::read(&file).unwrap();
        for at in (0..sound.len()).step_by(7) {
            let mut bytes = sound.clone();
            bytes[at] ^= 1 << (at % 8);
            assert!(morris::table::check_file(full.rules(), name, &bytes).is_err(), "{name} {at}");
            fs::write(&file, &bytes).unwrap();
            assert!(at < read_from || fails(out.path(), &full, slice), "{name} {at}");
        }
        fs::write(&file, &sound).unwrap();
        assert!(!fails(out.path(), &full, slice));
    }
}

#[test]
fn parts_of_two_builds_give_an_error() {
    let (out, _) = packed("four");
    let full = table("four");
    let slice = "4-3".parse().unwrap();
    let four = full.rules();
    let folder = Folder::new(out.path());
    let main = TableFile::new(&folder, four, "four.morris".into()).directory().unwrap();
    // Two sound builds of a slice of nothing but draws, whose nets alone differ.
    let [first, second] = [1, 2].map(|weight| {
        let rows = Layout::new(four, slice).rows().len();
        let weights = [weight; size_of::<Weights>()];
        let listed = main.entry(slice).unwrap();
        let encoding = Encoding::Results(Coverage::default().into());
        let packed = Packed::coded(four, listed, encoding, &weights, &vec![vec![0]; rows]);
        let mut bytes = Vec::new();
        write_table(four, vec![packed], &mut bytes).unwrap();
        bytes
    });
    let name = "four/4-3-0-0.morris.png";
    assert!(first.len() == second.len() && morris::table::check_file(four, name, &first).is_ok());
    let index = first.len() - Layout::new(four, slice).rows().len() - 20;
    let spliced = [&first[..index], &second[index..]].concat();
    assert!(morris::table::check_file(four, name, &spliced).is_err());

    fs::write(out.path().join(name), first).unwrap();
    assert!(fails(out.path(), &full, slice));
    let tables = Tables::open(four, out.path()).unwrap();
    assert!(tables.verify(&Verify::all().sample(1, 1), |_| {}).is_err());
}

#[test]
fn a_pack_goes_on_from_the_files_that_are_sound() {
    let (out, _) = packed("four");
    let four = rules("four");
    let names = ["four.morris", "four/4-4-0-0.morris.png", "four/4-3-0-0.morris.png"];
    let [main, lost, cut] = names.map(|name| out.path().join(name));
    let read = || [&main, &lost, &cut].map(|file| fs::read(file).unwrap());
    let before = read();
    fs::remove_file(&main).unwrap();
    fs::remove_file(&lost).unwrap();
    fs::write(&cut, &before[2][..200]).unwrap();

    let full = Tables::open(four, path("assets")).unwrap();
    let mut remade = 0;
    let count = |event| {
        if let Event::Remaking(_) = event {
            remade += 1;
        }
    };
    let again = full.pack_results(Packing::cheap(four), out.path(), count).unwrap();
    assert_eq!((again.written(), remade), (2, 1));
    assert!(read() == before);

    let results = Tables::open(four, out.path()).unwrap();
    let repacked = results.pack_results(Packing::default(), out.path().join("more"), |_| {});
    assert!(matches!(repacked, Err(SolveError::NoDistances(..))));
}

#[test]
fn the_commands_take_a_results_folder() {
    let solver = Solver::new();
    let out = solver.folder().to_str().unwrap();
    let pack = format!("pack four --results --tables assets --out {out}");
    assert_eq!(solver.json(&pack)["slices"], Slice::all(rules("four")).len());

    let mut rng = Rng::with_seed(3);
    let full = table("four");
    let mut game = (0..).flat_map(|_| random_game(rules("four"), 20, &mut rng));
    let is_far = |at: &Position| matches!(full.value(at), Ok(Some(Value::Win(9..))));
    let (won, _) = game.find(|(at, _)| Slice::of(at).is_endgame() && is_far(at)).unwrap();
    let line = solver.feed("probe four -", won.to_string().as_bytes()).out;
    let plies = full.value(&won).unwrap().and_then(Value::plies).unwrap();
    assert!(line.starts_with(&format!("{won}\tW{plies}\t")), "{line}");
    let probed = solver.json(&format!("probe four {}", won.to_string().replace(' ', "_")));
    let fields = ["result", "plies", "exact"].map(|key| probed[key].clone());
    assert_eq!(fields, [json!("win"), json!(plies), json!(true)]);

    assert_eq!(solver.json("verify four --sample 500")["positions"], 500);
    assert!(solver.json("verify four")["positions"].as_u64() > Some(100_000));
    solver.refuses("export four 4-3", 1, "has only the results of slice 4-3-0-0");
    solver.refuses("stats four --records", 1, "has only the results of slice");
    solver.refuses("puzzles four", 1, "distances");
    solver.refuses("solve four", 1, "holds the results of four");
    let solved = Solver::new();
    solved.json("solve four");
    let beside = format!("pack four --results --out {}", solved.folder().display());
    solved.refuses(&beside, 1, "holds other tables of four");
    solver.damage("four/4-3-0-0.morris.png");
    solver.refuses("verify four", 1, "of slice 4-3-0-0 is damaged");
}
