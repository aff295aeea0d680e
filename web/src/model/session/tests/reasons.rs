//! Why a move is a mistake, and "Show me".

use super::*;
use crate::model::scene::Scene;
use crate::model::signs::Kind;

fn account(page: &Page) -> String {
    said(page.session.explaining().account())
}

#[test]
fn show_me_stops_at_each_highlight_and_leaves_the_game_as_it_was() {
    let mut page = Page::open("?moves=a5_b2");
    assert_says(&account(page.settle()), "7 of the 15 moves would have held.");
    let before = page.session.shown();
    let saved = page.browser.games();
    let highlights = page.session.explaining().why().unwrap().refutation().unwrap().highlights();
    for highlight in &highlights {
        assert_eq!(page.send(Event::ShowMe).settle().feedback(), highlight.words().to_string());
        let scene = Scene::new(&page.session.shown(), PartialTurn::None);
        let steps = scene.signs.iter().filter(|sign| sign.kind == Kind::FreeStep);
        assert!(steps.count() > 0);
    }
    assert!(!page.session.can_step(1));
    assert_eq!(page.send(Event::ShowMe).settle().session.shown(), before);
    assert_eq!(page.send(Event::ShowMe).send(Event::Step(-1)).session.shown(), before);
    assert_eq!(page.browser.games(), saved);
}

#[test]
fn the_line_that_is_shown_can_be_explored_from_where_it_stands() {
    let mut page = Page::open("?moves=a5_b2");
    let position = page.settle().send(Event::ShowMe).send(Event::ShowMe).session.shown().position;
    let shown = page.send(Event::ExploreTour).settle().session.shown();
    assert_eq!(shown.position, position);
    assert!(shown.is_playable && page.plies() > 2);
}

#[test]
fn a_puzzle_says_what_was_missed_without_showing_it() {
    let mut page = Page::open("?view=puzzles&position=W../.../..../B../..._w_5_5");
    assert_says(
        &page.settle().play("e5").settle().feedback(),
        "No: e5 only draws. It misses a double threat",
    );
    assert!(!page.session.can_show_me());
}

#[test]
fn a_reason_waits_for_its_blocks_and_is_not_shown_for_another_move() {
    let shelf = Shelf::default();
    *shelf.files.fault.lock().unwrap() = Some(ReadError::Pending);
    let mut page = Page::with(shelf, "?game=nine&moves=d2_d6_f4_b4_g4", false);
    assert_eq!(account(page.settle()), "");
    assert_says(&account(page.arrive().settle()), "would have held");
    assert_eq!(account(page.send(Event::Step(-1))), "");
}
