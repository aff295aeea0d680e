//! Each sentence about a mistake is true of the line that goes with it.

mod common;

use std::collections::{BTreeMap, BTreeSet};

use common::*;
use morris::game::Setup;
use morris::play::{Level, Opponent};
use morris::review::{Idea, Refutation};
use morris::{End, Point, Position, Tablebase, Turn, Value};

/// The positions after each turn that turns a win or a draw into a loss, in games of Casual.
fn after_mistakes(table: &Tablebase, games: u64) -> Vec<Position> {
    let is_won =
        |position: &Position| matches!(table.value(position).unwrap(), Some(Value::Win(_)));
    let is_lost =
        |position: &Position| matches!(table.value(position).unwrap(), Some(Value::Loss(_)));
    let mut found = Vec::new();
    for seed in 0..games {
        let mut player = Opponent::new(Level::Casual, seed);
        let mut position = Position::start(table.rules());
        for _ in 0..60 {
            let Some(choice) = player.choose(table, &[position]).unwrap() else { break };
            let next = position.play(choice.turn()).unwrap();
            if !is_lost(&position) && is_won(&next) {
                found.push(next);
            }
            position = next;
        }
    }
    found
}

fn is_in_mill(position: &Position, man: Point) -> bool {
    let is_mill = |line: &[Point]| {
        line.len() == 3 && line.iter().all(|&point| position.man_at(point) == position.man_at(man))
    };
    position.rules().board().lines().any(|line| line.contains(&man) && is_mill(line))
}

/// Where the side that has just moved could close a mill if the other passed. While men are being
/// placed the other must give up one from its hand, or the position would be no position.
fn threats(position: Position) -> BTreeSet<Point> {
    let mut setup = Setup::from(position);
    let other = position.mover();
    setup.set_mover(!other);
    setup.set_hand(other, position.hand(other).saturating_sub(1));
    let turns = Position::new(setup).unwrap().turns();
    turns.into_iter().filter(|turn| turn.takes()).map(Turn::to).collect()
}

#[test]
fn each_idea_is_in_its_line() {
    let mut counts = BTreeMap::<_, usize>::new();
    for table in ["six", "six-flying"].map(table) {
        for start in after_mistakes(&table, 100) {
            let refutation = Refutation::of(&table, &start).unwrap().unwrap();
            let turns = refutation.turns();
            let mut positions = vec![start];
            for &turn in turns {
                positions.push(positions.last().unwrap().play(turn).unwrap());
            }
            assert_eq!(table.value(&start).unwrap(), Some(Value::Win(turns.len() as u16)));
            let own = |nth: usize| (positions[2 * nth - 2], turns[2 * nth - 2]);
            let first_take =
                turns.iter().step_by(2).position(|turn| turn.takes()).map(|nth| nth + 1);
            let (name, holds) = match refutation.idea() {
                Idea::Mill(point) => ("mill", turns[0].takes() && turns[0].to() == point),
                Idea::TwoThreats(point) => (
                    "two threats",
                    turns[0].to() == point
                        && threats(positions[1]).len() > 1
                        && first_take == Some(2),
                ),
                Idea::DoubleMill(nth) => {
                    let (before, turn) = own(nth);
                    ("double mill", turn.takes() && is_in_mill(&before, turn.from().unwrap()))
                }
                Idea::Blockade(nth) => {
                    ("blockade", positions[2 * nth - 1].end() == Some(End::Blocked))
                }
                Idea::FirstMan(nth) => ("first man", first_take == Some(nth)),
                Idea::FarOff(nth) => {
                    ("far off", turns.len() == 2 * nth - 1 && first_take.is_none_or(|nth| nth > 10))
                }
                other => panic!("{other:?} has no check"),
            };
            assert!(holds, "{start}: {refutation}");
            *counts.entry(name).or_default() += 1;
        }
    }
    println!("{counts:?}");
    assert_eq!(counts.len(), 6, "{counts:?}");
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
    for start in after_mistakes(&table, 40) {
        let analysis = table.analyse(&start).unwrap();
        let win = Refutation::of(&table, &start);
        let win = win.unwrap().unwrap();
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
