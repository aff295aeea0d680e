//! How long the wins of a results folder take, on the small games, against their full tables.

mod common;

use std::fs;
use std::sync::LazyLock;

use common::matches::convert;
use common::{Solver, path, random_game, rules, table};
use fastrand::Rng;
use morris::internal::Layout;
use morris::play::{Level, Opponent};
use morris::puzzle::{Drills, Goal};
use morris::review::{Idea, Refutation};
use morris::table::{ListedFile, Slice, TableErrorKind};
use morris::{Position, Tablebase, Value};
use morris_solver::{Packing, Tables};
use tempfile::TempDir;

/// Five men's, with no slice that keeps its distances.
static FIVE: LazyLock<TempDir> = LazyLock::new(|| {
    let out = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    pack("five", &out);
    out
});

fn pack(game: &str, out: &TempDir) -> usize {
    let full = Tables::open(rules(game), path("assets")).unwrap();
    full.pack_results(Packing::default(), out.path(), |_| {}).unwrap().written()
}

fn open(game: &str, folder: &TempDir) -> Tablebase {
    Tablebase::open_folder(rules(game), folder.path()).unwrap()
}

/// A folder as the releases before progress wrote it.
fn results_alone(game: &str) -> TempDir {
    let out = TempDir::new().unwrap();
    pack(game, &out);
    fs::remove_file(out.path().join(format!("{game}.progress"))).unwrap();
    for slice in Slice::all(rules(game)) {
        fs::remove_file(out.path().join(format!("{game}/{slice}.progress.png"))).ok();
    }
    out
}

fn positions(game: &str, seed: u64) -> impl Iterator<Item = Position> + use<> {
    let rules = rules(game);
    let mut rng = Rng::with_seed(seed);
    (0..).flat_map(move |_| random_game(rules, 20, &mut rng)).map(|(at, _)| at)
}

/// Five men's wins of 15 plies or more, with their plies.
fn long_wins(full: &Tablebase, seed: u64) -> impl Iterator<Item = (Position, usize)> {
    positions("five", seed).filter_map(|at| match full.value(&at).unwrap()? {
        Value::Win(plies @ 15..) => Some((at, plies.into())),
        _ => None,
    })
}

#[test]
fn a_span_holds_the_distance_and_is_exact_once_all_men_are_placed() {
    let results = open("five", &FIVE);
    let full = table("five");
    let mut rough = 0;
    for at in positions("five", 1).take(3000) {
        let span = results.span(&at).unwrap();
        let plies = full.value(&at).unwrap().and_then(Value::plies);
        assert_eq!(span.is_some(), plies.is_some(), "{at:?}");
        let Some((span, plies)) = span.zip(plies) else { continue };
        assert!((span.least()..=span.most()).contains(&plies), "{at:?}");
        if span.plies().is_none() {
            assert!(!Slice::of(&at).is_endgame(), "{at:?}");
            rough += 1;
        }
    }
    assert!(rough > 100, "{rough}");
}

#[test]
fn a_measured_turn_has_its_true_distance_or_none() {
    let results = open("five", &FIVE);
    let full = table("five");
    for at in positions("five", 2).take(600) {
        let measured = results.measure(&at, results.analyse(&at).unwrap()).unwrap();
        let wanted = full.analyse_without_traps(&at).unwrap();
        let is_sliding = Slice::of(&at).is_endgame();
        let is_true = |found: Option<Value>, value: Option<Value>| {
            found == value || !is_sliding && found == value.map(|value| value.outcome().into())
        };
        assert!(measured.is_measured());
        assert!(!measured.is_exact() || measured.value() == wanted.value(), "{at:?}");
        assert!(measured.is_exact() || !is_sliding, "{at:?}");
        for ranked in measured.turns() {
            assert!(is_true(ranked.value, wanted.value_of(ranked.turn)), "{at:?}");
        }
    }
}

#[test]
fn the_top_level_finishes_every_win_with_little_detour() {
    let results = open("five", &FIVE);
    let full = table("five");
    let rng = &mut Rng::with_seed(4);
    for (start, plies) in long_wins(&full, 3).take(40) {
        let most = if Slice::of(&start).is_endgame() { plies } else { 3 * plies };
        let line = convert(&results, &full, start, most, rng);
        assert!(line[line.len() - 1].end().is_some(), "{start:?}");
    }
}

#[test]
fn the_best_line_goes_to_the_end() {
    let results = open("five", &FIVE);
    let full = table("five");
    for (start, plies) in long_wins(&full, 5).take(40) {
        let line = results.best_line(&start).unwrap();
        let (last, turn) = line[line.len() - 1];
        let end = last.play(turn).unwrap();
        assert!(end.end().is_some() && end.mover() != start.mover(), "{start:?}");
        let refutation = Refutation::of(&results, &start).unwrap();
        if Slice::of(&start).is_endgame() {
            assert_eq!(line.len(), plies);
            assert!(refutation.is_some());
        }
        if let Some(Idea::FarOff(moves)) = refutation.map(|refutation| refutation.idea()) {
            assert_eq!(moves, plies.div_ceil(2));
        }
    }
}

#[test]
fn a_weaker_level_sees_a_win_within_its_sight_and_no_other() {
    let results = open("five", &FIVE);
    let full = table("five");
    let wins = |level, at: &Position| {
        let turn = Opponent::new(level, 1).choose(&results, &[*at]).unwrap().unwrap().turn();
        full.analyse(at).unwrap().value_of(turn) > Some(Value::Draw)
    };
    let sliding = positions("five", 6).filter(|at| Slice::of(at).is_endgame());
    let is_in_sight = |at: &Position| matches!(full.value(at), Ok(Some(Value::Win(9..=15))));
    let won: Vec<Position> = sliding.filter(is_in_sight).take(40).collect();
    assert!(won.iter().all(|at| wins(Level::Expert, at)));
    assert!(!won.iter().all(|at| wins(Level::Beginner, at)));
}

#[test]
fn a_drill_has_the_length_that_is_asked_for() {
    let results = open("five", &FIVE);
    let full = table("five");
    for slice in ["5-4", "4-5", "5-5"] {
        let drills = Drills::new(slice.parse().unwrap(), Goal::Win, 1);
        let found = drills.plies(11..=19).find(&results, || false).unwrap().unwrap();
        assert!(matches!(full.value(&found), Ok(Some(Value::Win(11..=19)))), "{found:?}");
    }
}

#[test]
fn no_drill_from_bare_results_is_won_at_once() {
    let folder = results_alone("five");
    let bare = open("five", &folder);
    let full = table("five");
    let mut drills = Drills::new("5-3".parse().unwrap(), Goal::Win, 1);
    for _ in 0..30 {
        let found = drills.find(&bare, || false).unwrap().unwrap();
        assert!(matches!(full.value(&found), Ok(Some(Value::Win(3..)))), "{found:?}");
    }
}

#[test]
fn results_alone_still_open_and_win_and_a_pack_adds_the_progress() {
    let folder = results_alone("five");
    let bare = open("five", &folder);
    let full = table("five");
    assert_eq!(bare.has_progress(), Ok(false));
    let rng = &mut Rng::with_seed(4);
    for (start, _) in long_wins(&full, 7).take(3) {
        assert_eq!(bare.span(&start), Ok(None));
        assert!(Refutation::of(&bare, &start).unwrap().is_some());
        let line = convert(&bare, &full, start, 200, rng);
        assert!(line[line.len() - 1].end().is_some(), "{start:?}");
    }
    let mut drills = Drills::new("5-4".parse().unwrap(), Goal::Win, 1).plies(11..=19);
    assert_eq!(drills.find(&bare, || false), Ok(None));
    assert!(drills.is_exhausted());

    assert!(pack("five", &folder) > 0);
    assert_eq!(open("five", &folder).has_progress(), Ok(true));
    assert_eq!(pack("five", &folder), 0);
}

#[test]
fn damaged_progress_is_an_error_and_leaves_the_results() {
    let solver = Solver::new();
    solver
        .json(&format!("pack four --results --tables assets --out {}", solver.folder().display()));
    solver.damage("four/4-3-0-0.progress.png");
    solver.refuses("verify four", 1, "4-3-0-0.progress.png");

    let results = Tablebase::open_folder(rules("four"), solver.folder()).unwrap();
    let full = table("four");
    let slice = "4-3".parse().unwrap();
    let mut errors = 0;
    let layout = Layout::new(full.rules(), slice);
    for at in layout.rows().iter().flat_map(|&men| layout.positions(men).step_by(11)) {
        let Some(result) = results.value(&at).unwrap() else { continue };
        let value = full.value(&at).unwrap().unwrap();
        assert_eq!(result.outcome(), value.outcome());
        match results.span(&at) {
            Ok(span) => assert_eq!(span.and_then(|span| span.plies()), value.plies()),
            Err(error) => errors += usize::from(error.kind() == TableErrorKind::Damaged),
        }
    }
    assert!(errors > 0);
}

#[test]
fn the_contents_list_every_file_that_the_colours_need() {
    let list = fs::read_to_string(FIVE.path().join("five.contents")).unwrap();
    let copy = TempDir::new().unwrap();
    fs::create_dir(copy.path().join("five")).unwrap();
    for file in ListedFile::read_all(rules("five"), &list).unwrap() {
        let bytes = fs::read(FIVE.path().join(file.name())).unwrap();
        assert!(file.is(&bytes) && !file.is(&bytes[1..]));
        fs::write(copy.path().join(file.name()), bytes).unwrap();
    }
    let kept = open("five", &copy);
    let full = table("five");
    let outcome = |table: &Tablebase, at| table.value(&at).unwrap().map(Value::outcome);
    assert!(positions("five", 9).take(1000).all(|at| outcome(&kept, at) == outcome(&full, at)));
}
