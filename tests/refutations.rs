//! Each sentence about a mistake is true of the line that goes with it.

mod common;

use std::collections::BTreeSet;

use common::*;
use morris::puzzle::{Drills, Goal};
use morris::review::{Inquiry, Refutation, Why};
use morris::{Position, Tablebase, Turn, Value};

/// Replays all that `table` says of `mistakes`. Gives the share that have a line, in per cent, and
/// the ids of their ideas and sentences.
fn replay(
    table: &Tablebase,
    judge: &Tablebase,
    mistakes: &[(Position, Turn)],
) -> (usize, BTreeSet<String>) {
    assert!(mistakes.len() >= 20, "{}: {} mistakes", table.rules(), mistakes.len());
    let mut explained = 0;
    let mut ids = BTreeSet::new();
    for (position, turn) in mistakes {
        let why = Why::of(table, position, *turn).unwrap().unwrap();
        let Some(refutation) = why.refutation() else { continue };
        explained += 1;
        ids.insert(refutation.idea().id().to_owned());
        ids.extend(claims::check(judge, &why));
    }
    (100 * explained / mistakes.len(), ids)
}

/// Every mistake in some endgames.
fn endgame_mistakes(table: &Tablebase) -> Vec<(Position, Turn)> {
    // Few positions are won by leaving the other side to move.
    let rare = position("nine", "BBW/.../.../BWW.W./.../.../BW. w 0 0");
    let mut mistakes = vec![(rare, rare.parse_turn("b4-b2").unwrap())];
    for (men, goal) in
        [("3-6", Goal::Draw), ("3-3", Goal::Win), ("5-4", Goal::Win), ("3-4", Goal::Win)]
    {
        let mut drills = Drills::new(men.parse().unwrap(), goal, 1).plies(5..=99);
        for position in std::iter::from_fn(|| drills.find(table, || false).unwrap()).take(15) {
            let analysis = table.analyse_without_traps(&position).unwrap();
            let had = analysis.value().map(Value::outcome);
            let worse =
                analysis.turns().iter().filter(|ranked| ranked.value.map(Value::outcome) < had);
            mistakes.extend(worse.map(|ranked| (position, ranked.turn)));
        }
    }
    mistakes
}

#[test]
fn each_mistake_has_a_line_and_every_claim_is_true() {
    let mut seen = BTreeSet::new();
    for table in ["six", "six-flying"].map(table) {
        let (percent, ids) = replay(&table, &table, &claims::mistakes(&table, &table, 60));
        assert!(percent >= 95, "{percent}%");
        seen.extend(ids);
    }
    let nine = shipped("nine");
    let (percent, ids) = replay(&nine, &nine, &endgame_mistakes(&nine));
    assert!(percent >= 95, "{percent}%");
    seen.extend(ids);
    let ideas =
        ["mill", "two-threats", "open-mill", "running-mill", "give-way", "shut-in", "blockade"];
    let sentences =
        ["course-threats", "course-steps-in", "contrast-room", "contrast-point", "sight-standing"];
    for id in ideas.into_iter().chain(sentences) {
        assert!(seen.contains(id), "{id} was never said");
    }
}

#[test]
fn an_inquiry_that_stops_at_every_turn_ends_as_one_that_never_does() {
    let table = table("six");
    for (position, turn) in claims::mistakes(&table, &table, 10) {
        let mut inquiry = Inquiry::open(&table, &position, turn).unwrap().unwrap();
        while !inquiry.is_done() {
            assert_eq!(inquiry.why().refutation(), None);
            inquiry.go_on(&table, || true).unwrap();
        }
        assert_eq!(Some(inquiry.why()), Why::of(&table, &position, turn).unwrap());
    }
}

#[test]
fn a_draw_has_no_refutation() {
    let table = table("six");
    assert_eq!(Refutation::of(&table, &Position::start(table.rules())).unwrap(), None);
}

#[test]
fn a_turn_that_only_draws_is_shown_the_win_that_it_misses() {
    let table = table("six");
    let mut kinds = BTreeSet::new();
    for (position, turn) in claims::mistakes(&table, &table, 40) {
        let start = position.play(turn).unwrap();
        let Some(win) = Refutation::of(&table, &start).unwrap() else { continue };
        let analysis = table.analyse(&start).unwrap();
        for ranked in analysis.turns().iter().filter(|ranked| ranked.value == Some(Value::Draw)) {
            let missed = Refutation::of_turn(&table, &start, ranked.turn).unwrap().unwrap();
            assert_eq!((missed.start(), missed.turns()), (start, win.turns()));
            let text = missed.to_string();
            let best = win.turns()[0];
            let is_same_step = (ranked.turn.from(), ranked.turn.to()) == (best.from(), best.to());
            assert_eq!(text == "takes the wrong man", is_same_step, "{start}: {text}");
            assert!(is_same_step || text.starts_with("misses"), "{start}: {text}");
            kinds.insert(is_same_step);
        }
        assert_eq!(Refutation::of_turn(&table, &start, win.turns()[0]).unwrap(), None);
    }
    assert_eq!(kinds.len(), 2);
}
