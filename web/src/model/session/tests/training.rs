//! Training a tree, or a trap.

use morris::{Game, Side};

use super::*;
use crate::model::view::View;

const DAY: u64 = 24 * 60 * 60 * 1000;

fn training(pgn: &str, side: Side) -> Page {
    let mut page = Page::open("");
    let record = Record::from_pgn(&format!("[Variant \"six\"]\n\n{pgn} *")).unwrap();
    page.command(|desk| desk.open(record, View::Train(side))).settle();
    page
}

fn hint(page: &Page) -> Option<String> {
    page.session.hint(PartialTurn::None).map(|turn| turn.to_string())
}

fn answer(page: &mut Page, turns: &str) {
    for turn in turns.split(' ') {
        page.play(turn).settle();
    }
}

fn due(page: &Page) -> Vec<usize> {
    page.desk().trained().iter().map(|trained| trained.due).collect()
}

#[test]
fn a_move_is_taught_then_asked_and_comes_back_after_longer_and_longer() {
    let mut page = training("1. c5 c4 (1... c2 2. c4) 2. c2", Side::White);
    for (turn, left) in [("c5", 6), ("c2", 5), ("c4", 4)] {
        assert_says(&page.verdict(), &format!("{left} to go"));
        assert_eq!(hint(&page).as_deref(), Some(turn));
        answer(&mut page, turn);
    }
    for days in [1, 3, 7] {
        assert_eq!((hint(page.reload().settle()), due(&page)), (None, vec![3]));
        answer(&mut page, "c5 c2 c4");
        assert_says(&page.feedback(), "Nothing more is due");
        page.browser.pass(days * DAY - DAY / 2);
        assert_eq!(due(&page), [0]);
        page.browser.pass(DAY / 2);
    }
}

#[test]
fn a_missed_move_is_explained_asked_again_and_starts_over() {
    let mut page = training("1. a5 c5", Side::Black);
    answer(&mut page, "c5 c5");
    page.send(Event::TrainAll).settle().play("b2").settle();
    assert_says(&page.feedback(), "b2 gives up the draw. It ");
    assert_eq!((hint(&page).as_deref(), due(&page)), (Some("c5"), vec![1]));
    answer(&mut page, "c5");
    assert!(page.session.training().can_tell());
    answer(&mut page, "c5");
    assert_says(&page.feedback(), "within a day");
    assert_eq!(page.session.shown().last.unwrap().to_string(), "c5");
    assert_eq!(page.browser.games(), ["1. a5 c5 *"]);
}

#[test]
fn a_mistake_of_the_tree_is_never_taught() {
    let mut page = training("1. a5 b2", Side::Black);
    assert_says(&page.feedback(), "which is a mistake");
    let cure = hint(&page).unwrap();
    assert_says(&page.play("b2").settle().feedback(), "b2 gives up the draw");
    answer(&mut page, &format!("{cure} {cure}"));
    assert!(page.session.training().is_done());

    let page = training("1. a5 b2? 2. e1 c5", Side::Black);
    assert_says(&page.feedback(), "no move of this side");
}

#[test]
fn a_trap_is_trained_from_either_side_and_saved_once() {
    let mut page = Page::open("?game=nine&view=learn");
    let trap = page.settle().session.book().of(Game::Nine.into()).unwrap().traps()[0].clone();
    for side in Side::BOTH {
        page.command(|desk| desk.train_trap(&trap, side)).settle();
        let mut taught = Vec::new();
        while let Some(turn) = page.session.hint(PartialTurn::None) {
            taught.push(turn);
            page.send(Event::Turn(turn)).settle();
        }
        let is_victim = side == trap.why().position().mover();
        let key_move = if is_victim { trap.why().better() } else { trap.line()[0] };
        assert!(taught.contains(&key_move));
    }
    assert_eq!((page.browser.games().len(), page.desk().trained().len()), (1, 2));
}
