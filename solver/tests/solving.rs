mod common;

use common::*;
use fastrand::Rng;
use morris::internal::{Level, PositionExt, RulesExt, Search, Slice};
use morris::{Rules, Side, Tablebase, Value};
use morris_solver::internal::{Kernel, check, solve_slices};

fn solved(rules: Rules) -> Tablebase {
    Tablebase::from_bytes(rules, morris_solver::solve(rules, |_| {}).unwrap()).unwrap()
}

#[test]
fn a_plain_solver_agrees_on_every_position() {
    let three = all_rules().into_iter().filter(|rules| rules.men() == 3);
    let four = ["four", "four-flying-take-unmilled", "four-take-any-placing-only"].map(rules);
    for rules in three.chain(four) {
        let (table, mut count) = (solved(rules), 0);
        for (position, value) in plain::solve(rules) {
            assert_eq!(table.value(&position), Ok(Some(value)), "{position:?}");
            count += 1;
        }
        let slices = Slice::all(rules).into_iter();
        assert_eq!(
            count,
            slices.map(|s| morris::internal::Layout::new(rules, s).arrangements()).sum::<u64>()
        );
    }
}

#[test]
fn games_with_no_shipped_table_hold_the_reference_values() {
    for game in
        ["three", "three-flying", "five-flying-take-any", "six-take-any", "six-take-unmilled"]
    {
        let (known, all) = compare_with_reference(&solved(rules(game)));
        assert!(known == all && all > 100, "{game}");
    }
}

#[test]
fn the_shipped_small_tables_hold_what_the_solver_produces() {
    for game in SHIPPED {
        assert!(check(rules(game), &table_bytes(game), |_| {}).unwrap() > 100_000, "{game}");
    }
}

#[test]
fn the_portable_path_gives_the_same_tables_as_the_tuned_one() {
    for game in ["three", "five-flying-take-unmilled", "six", "nine", "morabaraba-no-flying"] {
        let rules = rules(game);
        let mut slices = Slice::all(rules);
        slices.retain(|s| rules.is_small() || s.men() + s.mover_hand + s.other_hand <= 8);
        let [tuned, portable] = [Kernel::new(rules), Kernel::portable(rules)]
            .map(|k| solve_slices(&k, &slices, &mut |_| {}));
        assert!(tuned.len() == slices.len() && tuned == portable, "{game}");
    }
}

#[test]
fn a_search_that_sees_the_end_of_a_placing_only_game_plays_as_the_table_does() {
    let rules = rules("six-placing-only");
    let (table, blind, mut rng) = (solved(rules), Tablebase::empty(rules), Rng::with_seed(1));
    let games: Vec<_> = (0..40).flat_map(|_| random_game(rules, 12, &mut rng)).collect();
    let mut exact = 0;
    for (position, _) in games.into_iter().filter(|(at, _)| at.hand(Side::Black) <= 4) {
        let shortlist =
            Level::Perfect.shortlist(&position, &blind.analyse(&position).unwrap(), &mut rng);
        let found = Search::new(None, &[], &mut || false).choose(&position, &shortlist).unwrap();
        let reached = table.value(&position.after(found.turn)).unwrap().map(Value::before_move);
        assert_eq!(reached, table.value(&position).unwrap(), "{position:?}");
        exact += usize::from(found.exact);
    }
    assert!(exact > 100);
}

#[test]
fn a_large_game_is_not_solved_in_memory() {
    assert!(
        morris_solver::solve(rules("nine"), |_| {}).unwrap_err().to_string().contains("too large")
    );
}
