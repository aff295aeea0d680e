#[path = "../../../tests/common/plain.rs"]
mod plain;

use morris::internal::{PointSet, Row, with_laskers_rule};

use super::*;
use crate::in_memory::solve_slices;
use crate::kernel::RowKernel;
use crate::values::Values;

impl TileKernel {
    /// Solves `slices`, which must include all that their turns lead to.
    pub fn solve_slices(&self, slices: &[Slice]) -> BTreeMap<Slice, Values> {
        let mut solved = BTreeMap::new();
        for job in Job::all(self.rules, slices) {
            solved.extend(self.solve(job, &solved).into_iter().map(|tiled| (tiled.slice, tiled)));
        }
        solved.into_iter().map(|(slice, tiled)| (slice, tiled.values())).collect()
    }
}

/// All of a small game. Of a large one, the slices of up to seven men on the board and in hand.
fn first_slices(rules: Rules) -> Vec<Slice> {
    let mut slices = Slice::all(rules);
    slices.retain(|s| rules.is_small() || s.men() + s.mover_hand() + s.other_hand() <= 7);
    slices
}

#[test]
fn tiles_give_what_rows_do_with_any_instructions() {
    let testable = Instructions::testable();
    for game in [
        "three",
        "three-flying-take-unmilled",
        "four-take-any",
        "four-placing-only",
        "five-flying-take-unmilled",
        "nine",
        "morabaraba-no-flying-take-unmilled",
    ] {
        let rules: Rules = game.parse().unwrap();
        let slices = first_slices(rules);
        let wanted = solve_slices(&RowKernel::new(rules).unwrap(), &slices, &mut |_| {});
        assert_eq!(wanted.len(), slices.len());
        for &instructions in &testable {
            let kernel = TileKernel::with(rules, instructions).unwrap();
            assert!(kernel.solve_slices(&slices) == wanted, "{game} {instructions:?}");
        }
        assert!(wanted.values().all(|values| Tiled::new(values).values() == *values), "{game}");
    }
}

#[test]
fn a_plain_solver_agrees_on_every_position_under_laskers_rule() {
    for game in ["three", "three-flying", "four"] {
        let rules = with_laskers_rule(game.parse().unwrap());
        let slices = Slice::all(rules);
        let mut count = 0;
        let solved = TileKernel::new(rules).unwrap().solve_slices(&slices);
        for (position, value) in plain::solve(rules) {
            let values = &solved[&Slice::of(&position)];
            let mover = position.mover();
            let row = Row::of(rules, PointSet::men(&position, mover));
            let slot = values.layout().slot(&row, PointSet::men(&position, !mover));
            assert_eq!(values.get(slot), value, "{position:?}");
            count += 1;
        }
        assert_eq!(count, solved.values().map(|values| values.counts().total()).sum::<u64>());
        assert!(slices.iter().any(|slice| slice.other_hand() > slice.mover_hand() + 1));
    }
}
