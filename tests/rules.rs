mod common;

use common::{after, position, rules};
use morris::{End, Position, Rules, Side};

fn turns(position: &Position) -> Vec<String> {
    position.turns().iter().map(ToString::to_string).collect()
}

fn turns_starting(position: &Position, start: &str) -> Vec<String> {
    turns(position).into_iter().filter(|turn| turn.starts_with(start)).collect()
}

#[test]
fn each_game_has_one_id() {
    for (given, id) in [
        ("twelve", "morabaraba"),
        ("six-no-flying", "six"),
        ("NINE-flying", "nine"),
        (" five-flying-take-any ", "five-flying-take-any"),
        ("nine-no-flying-take-unmilled-placing-only", "nine-no-flying-take-unmilled-placing-only"),
    ] {
        assert_eq!(rules(given).to_string(), id);
    }
}

#[test]
fn a_bad_id_names_the_part_at_fault() {
    for (id, part) in [
        ("seven", "\"seven\""),
        ("six-take-any-flying", "\"-flying\" is not a house rule here"),
        ("six-take-two", "-take-two"),
        ("nine-full-board-loses", "nine has no -full-board-loses"),
        ("twelve-full-board-loses-take-any", "\"-take-any\" is not a house rule here"),
        ("lasker-placing-only", "lasker has no -placing-only"),
    ] {
        assert!(id.parse::<Rules>().unwrap_err().to_string().contains(part), "{id}");
    }
}

#[test]
fn a_mill_protects_its_men_unless_all_are_in_mills() {
    let one_loose = "WW./BBB/...B/.../... w 2 2";
    let none_loose = "WW./BBB/..../.../... w 2 2";
    assert_eq!(turns_starting(&position("six", one_loose), "e5"), ["e5xe3"]);
    assert_eq!(turns_starting(&position("six", none_loose), "e5"), ["e5xb4", "e5xc4", "e5xd4"]);
    assert_eq!(turns_starting(&position("six-take-any", one_loose), "e5").len(), 4);
    assert_eq!(turns_starting(&position("six-take-unmilled", one_loose), "e5"), ["e5xe3"]);
    assert_eq!(turns_starting(&position("six-take-unmilled", none_loose), "e5"), ["e5"]);
}

#[test]
fn two_mills_at_once_take_one_man() {
    let before = position("six", ".WW/B.B/W.../.../W.. w 2 2");
    assert_eq!(turns_starting(&before, "a5"), ["a5xb4", "a5xd4"]);
}

#[test]
fn a_mill_with_no_enemy_on_the_board_takes_nothing() {
    assert_eq!(turns_starting(&position("six", "WW./.../..../.../... w 4 4"), "e5"), ["e5"]);
}

#[test]
fn diagonals_make_mills_only_in_morabaraba_and_three() {
    let corners = "W../W../.../B...../.../.../... w 5 5";
    assert_eq!(turns_starting(&position("nine", corners), "c5"), ["c5"]);
    assert_eq!(turns_starting(&position("morabaraba", corners), "c5"), ["c5xa4"]);
    let won = after(Position::start(rules("three")), "b2 a2 a1 b3 c3xa2");
    assert_eq!(won.end(), Some(End::TwoMen));
}

#[test]
fn only_a_side_with_three_men_flies() {
    let text = "W.W/.B./B..W/.B./B.. w 0 0";
    assert_eq!(
        turns(&position("six-flying", text)).iter().filter(|t| !t.contains('x')).count(),
        25
    );
    assert_eq!(turns(&position("six", text)), ["a5-c5", "e3-d3", "e3-e1", "e5-c5"]);
    assert!(!position("six-flying", &text.replace(" w ", " b ")).flies());
}

#[test]
fn lasker_places_or_slides_and_flies_with_a_man_in_hand() {
    let early = after(Position::start(rules("lasker")), "a7 g1");
    assert_eq!(turns(&early).len(), 22 + 2);
    assert_eq!(after(early, "a7-a4").hand(Side::White), 9);
    let late = position("lasker", "W../.../.../....../.W./.../B.B w 1 4");
    assert!(turns(&late).contains(&"a7-f4".to_string()));
}

#[test]
fn a_finished_game_has_an_end_and_no_turns() {
    for (game, text, end) in [
        ("six", "WW./BBB/..../.../... w 0 0", End::TwoMen),
        ("six", "WWW/.B./B..B/.../... w 0 0", End::Blocked),
        ("morabaraba", "WBW/BWB/WBW/BWBWBW/BWB/WBW/BWB w 0 0", End::FullBoard),
        ("twelve-full-board-loses", "WBW/BWB/WBW/BWBWBW/BWB/WBW/BWB w 0 0", End::Blocked),
        ("six-placing-only", "WWW/.B./B..B/.W./... w 0 0", End::Count),
    ] {
        let finished = position(game, text);
        assert_eq!((finished.end(), finished.turns()), (Some(end), vec![]), "{text}");
    }
    assert_eq!(position("six-flying", "WWW/.B./B..B/.../... w 0 0").end(), None);
}

#[test]
fn an_invalid_position_says_what_is_wrong() {
    for (text, cause) in [
        ("W../.../..../... b 5 6", "4 rows"),
        ("W../..../..../.../... b 5 6", "row 2"),
        ("X../.../..../.../... b 5 6", "row 1, \"X..\", has a letter"),
        ("W../.../..../.../... x 5 6", "side to move"),
        ("W../.../..../.../... b 5 -1", "Black's hand"),
        ("W../.../..../.../... b 5 256", "Black's hand"),
        ("W../.../..../.../... b 6 6", "White has too many men"),
        ("W../.../..../.../... w 5 6", "hands do not fit"),
        ("WW./BBB/..../.../... b 0 0", "White has just moved"),
        ("", "is not a position"),
    ] {
        let error = Position::parse(rules("six"), text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn an_illegal_turn_says_why() {
    let placing = position("six", "WW./BBB/...B/.../... w 2 2");
    let sliding = position("six", "W.W/.B./B..W/.B./B.. w 0 0");
    for (at, text, cause) in [
        (placing, "a5", "a5 is occupied"),
        (placing, "d6", "d6 is no point of this board"),
        (placing, "e5", "names no man to take"),
        (placing, "e5xc4", "c4 is in a mill"),
        (placing, "e5xa1", "Black has no man on a1"),
        (placing, "a1xe3", "closes no mill"),
        (placing, "a5-a3", "still has men to place"),
        (placing, "hello", "is not a move"),
        (sliding, "c5", "no man left to place"),
        (sliding, "a5-e1", "e1 is not next to a5"),
        (sliding, "a3-b3", "White has no man on a3"),
    ] {
        let error = at.parse_turn(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
