//! Changing a record.

use morris::record::{EditError, NodeId};

use super::*;

#[test]
fn a_record_refuses_an_illegal_turn_a_deleted_position_and_a_tag_that_would_not_read_back() {
    let mut game = record("a5 c5", "six");
    let first = game.main_line().next().unwrap();
    let last = game.end().id();
    assert!(matches!(game.add(last, first.turn()), Err(EditError::Illegal(_))));
    let foreign = record("d6", "nine").end().turn().unwrap();
    assert!(matches!(game.add(NodeId::ROOT, foreign), Err(EditError::Illegal(_))));
    for (name, value) in [("Variant", "nine"), ("two words", "x"), ("Event", "two\nlines")] {
        assert!(matches!(game.set_tag(name, Some(value)), Err(EditError::BadTag(_))));
    }
    assert_eq!(game, record("a5 c5", "six"));

    game.delete(first.node()).unwrap();
    assert!(game.node(last).is_none());
    assert_eq!(game.set_comment(last, "gone"), Err(EditError::NoSuchNode));
    assert_eq!(game, Record::new(game.start()));
}

#[test]
fn a_record_under_other_rules_keeps_all_that_is_legal_there() {
    let text = "W../W.W/.B../B../B.. w 0 0\n{go} a5-e1! {flies} (a5-c5 {slides} a1-c1) a1-c1";
    let flying = record(text, "six-flying");
    let (same, lost) = flying.with_rules(rules("six-flying-take-any")).unwrap();
    assert_eq!((moves(&same), lost), (moves(&flying), 0));
    let (grounded, lost) = flying.with_rules(rules("six")).unwrap();
    assert_eq!((moves(&grounded).as_str(), lost), ("{go} 1. a5-c5 {slides} 1... a1-c1 *", 2));
    assert!(flying.with_rules(rules("nine")).is_err());
}

#[test]
fn turns_past_the_end_of_a_game_are_a_variation_that_repeats_its_last() {
    let mut game = record("a5 c5! {resigns} (e1)", "six");
    let last = game.end().id();
    game.end_main_line(last).unwrap();
    let [first, _] = ["e5", "a1"].map(|turn| {
        let turn = game.end().position().parse_turn(turn).unwrap();
        game.add(last, turn).unwrap()
    });
    let text = "1. a5 c5! {resigns} (1... e1) (1... c5 2. e5 (2. a1)) *";
    let read_back = Record::from_pgn(&game.to_string()).unwrap();
    let (other_rules, _) = game.with_rules(rules("six-flying")).unwrap();
    for same in [&game, &read_back, &other_rules] {
        assert_eq!((moves(same).as_str(), same.main_line().count()), (text, 2));
    }
    assert_eq!(game.node(first).unwrap().variation_start().unwrap().id(), first);

    game.promote(last).unwrap();
    assert_eq!(moves(&game), text);
    game.promote(first).unwrap();
    assert_eq!(moves(&game), "1. a5 c5! {resigns} (1... e1) 2. e5 (2. a1) *");
}

#[test]
fn a_variation_that_repeats_a_turn_does_not_become_the_main_line() {
    let game = record("1. a5 c5 (1... c5 2. e5) 2. e1", "six");
    assert_eq!(moves(&game), "1. a5 c5 2. e1 (2. e5) *");
}

#[test]
fn a_game_whose_ply_count_stops_short_keeps_the_rest_as_a_variation() {
    let text = "[Level \"club\"]\n[PlyCount \"2\"]\n1. a5 c5 2. e5 {why not} (2. a1) 2... e1 *";
    let game = record(text, "six");
    assert_eq!(moves(&game), "1. a5 c5 (1... c5 2. e5 {why not} (2. a1) 2... e1) *");
    assert_eq!(Record::from_pgn(&game.to_string()).unwrap().end().plies(), 2);
}

#[test]
fn a_record_includes_the_same_game_with_less_around_it() {
    let studied = record("1. a5! {sharp} (1. e1 a1) 1... c5", "six");
    for (text, is_included) in [
        ("1. a5 c5", true),
        ("1. a5 {sharp} (1. e1) 1... c5", true),
        ("1. a5", false),
        ("1. a5 {dull} c5", false),
        ("1. a5? c5", false),
        ("1. a5 (1. e1 e5) 1... c5", false),
        ("[Date \"2020.01.01\"]\n1. a5 c5", false),
        ("[Date \"????.??.??\"]\n1. a5 c5", true),
    ] {
        assert_eq!(studied.includes(&record(text, "six")), is_included, "{text}");
    }
}
