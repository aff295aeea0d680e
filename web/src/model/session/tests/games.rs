//! The computer and the coach.

use morris::play::Level;
use morris::record::Score;
use morris::words::Message;
use morris::{Game, Side};

use super::*;
use crate::model::desk::Notice;
use crate::model::session::play::computer::Thought;
use crate::model::view::View;

const AFTER_A5: &str = "?position=W../.../..../.../..._b_5_6";
/// It has gone past the shipped opening.
const OPENING: &str = "?game=nine&moves=d6_f4_d2_b4_g4_d7_a4_d1_e4_d5";

fn failure() -> Known<()> {
    Known::Failed(Message::verbatim("no network"))
}

fn is_waiting(page: &Page) -> bool {
    *page.session.playing().computer().thought() == Thought::WaitsForTable
}

#[test]
fn perfect_punishes_a_mistake_by_the_shortest_way() {
    let mut page = Page::open("?moves=a5&play=black");
    page.play("b2").settle();
    while page.desk().record().score().is_none() {
        assert_says(&page.verdict(), "Your move");
        page.play_best().settle();
    }
    assert_eq!((page.desk().record().score(), page.plies()), (Some(Score::Won(Side::White)), 29));
    assert_eq!(page.tag("White"), "Computer (Perfect)");
    assert!(!page.session.shown().is_playable);
}

#[test]
fn every_level_plays_a_game_to_its_end_and_none_beats_best_play() {
    for level in Level::ALL {
        let mut page = Page::open(&format!("?game=five&play=white&level={level}"));
        while page.desk().record().score().is_none() {
            page.play_best().settle();
        }
        assert_ne!(page.desk().record().score(), Some(Score::Won(Side::Black)), "{level}");
        assert_eq!(page.browser.games().len(), 1);
    }
}

#[test]
fn the_computer_pauses_and_does_not_answer_a_game_that_has_been_left() {
    let leave: [fn(&mut Desk); 4] =
        [Desk::take_back, Desk::enter_puzzles, Desk::review, |desk| desk.change_game(Game::Five)];
    for leave in leave {
        let mut page = Page::open("?moves=a5_c5&play=white");
        page.play("e5").wait(Duration::from_millis(200));
        let (pause, _) = page.running[0].clone();
        page.command(leave).send(Event::Answered(pause, Answer::Elapsed)).settle();
        assert!(page.browser.games()[0].replace(')', "").ends_with("2. e5 *"));
    }
}

#[test]
fn perfect_waits_for_a_table_that_is_late_or_has_failed_and_says_so() {
    for missing in [Known::Waiting, failure()] {
        let mut page = Page::without_tables("?play=black", missing);
        assert!(is_waiting(page.settle()) && page.plies() == 0);
        assert!(!is_waiting(page.arrive().settle()));
        assert_eq!((page.plies(), page.tag("White")), (1, "Computer (Perfect)"));
    }
}

#[test]
fn perfect_waits_for_a_host_too_and_a_level_that_is_not_called_so_searches() {
    for hosts in [Hosts::Late, Hosts::Failed(Message::verbatim("no network"))] {
        for is_complete in [true, false] {
            let hosts = Some(hosts.clone()).into();
            let shelf = Shelf { hosts, is_complete: is_complete.into(), ..Shelf::default() };
            let mut page = Page::with(shelf, &format!("{OPENING}&play=black"), false);
            assert_eq!(is_waiting(page.settle()), is_complete);
            assert_eq!(page.plies(), if is_complete { 10 } else { 11 });
            let remark = page.session.playing().computer().remark(page.desk());
            assert_eq!(
                remark.is_some_and(|text| text.to_string().contains("not at hand")),
                !is_complete
            );
        }
    }
}

#[test]
fn a_game_that_goes_on_without_its_table_is_recorded_as_such() {
    for missing in [Known::Waiting, failure()] {
        let mut page = Page::without_tables("?play=black", missing);
        page.settle().command(Desk::go_on_without_tables).settle();
        page.reload().arrive().play_best().settle();
        assert_eq!(page.plies(), 3);
        assert_eq!((page.tag("White"), page.tag("Basis")), ("Computer (Strongest)", "search"));
    }
}

#[test]
fn neither_repetition_nor_an_offer_draws_a_won_game_while_its_table_is_missing() {
    let shuffled = "?moves=e3_b3_a3_d2_a5_a1_e5_e1_c5xa1_a1_c1_c4_e3-d3_e1-e3_c1-c2_b3-b4_d3-d4_\
                    b4-b3_d4-d3_b3-b4_d3-d4_b4-b3_d4-d3_b3-b4_d3-d4";
    for missing in [Known::Waiting, failure()] {
        let mut page = Page::without_tables(&format!("{shuffled}&play=black"), missing);
        page.in_play(PlayEvent::OfferDraw).settle().arrive().settle();
        assert_eq!(page.desk().record().score(), None);
        assert!(
            matches!(page.desk().notice(), Some(Notice::Note(text)) if text.to_string().contains("plays on"))
        );
    }
}

#[test]
fn the_coach_warns_shows_the_line_and_lets_the_person_choose() {
    let mut page = Page::open("?moves=a5&play=black");
    page.in_play(PlayEvent::Coach(true)).play("b2").settle();
    assert_says(&page.feedback(), "Careful: b2 gives up the draw. It ");
    page.send(Event::ShowMe).send(Event::Step(1)).settle();
    assert_says(&page.session.shown().position.to_string(), " w 4 4");
    assert_eq!(page.plies(), 2);

    page.command(Desk::take_back).in_play(PlayEvent::Hint).settle();
    assert_eq!(page.session.hint(PartialTurn::None), Some(page.ranked()[0]));
    page.play("b2").settle().in_play(PlayEvent::PlayOn).settle();
    while page.desk().record().score().is_none() {
        assert_eq!(page.feedback(), "");
        page.play_best().settle();
    }
    assert_eq!(page.plies(), 29);
}

#[test]
fn the_coach_holds_the_game_for_as_long_as_its_table_takes() {
    for person in ["black", "both"] {
        let query = format!("{AFTER_A5}&play={person}&level=beginner");
        let mut page = Page::without_tables(&query, Known::Waiting);
        page.in_play(PlayEvent::Coach(true)).play("b2").settle().play("e1");
        assert_says(&page.feedback(), "waiting for the table");
        assert_says(&page.arrive().settle().feedback(), "Careful: b2");
        assert_eq!(page.plies(), 1);
    }
}

#[test]
fn the_coach_names_each_move_that_it_lets_pass_unjudged() {
    let mut failed = Page::without_tables("?moves=a5&play=black&level=beginner", failure());
    failed.in_play(PlayEvent::Coach(true)).play("b2").settle();
    assert_says(&failed.feedback(), "could not judge b2: its table has not come");
    assert_eq!(failed.plies(), 3);

    let mut late = Page::without_tables(&format!("{AFTER_A5}&play=both"), Known::Waiting);
    late.in_play(PlayEvent::Coach(true)).play("b2").settle().in_play(PlayEvent::PlayOn);
    assert_says(&late.feedback(), "could not judge b2");

    let mut beyond = Page::open(&format!("{OPENING}&play=white&level=beginner"));
    beyond.in_play(PlayEvent::Coach(true)).play("a1").settle();
    assert_says(&beyond.feedback(), "could not judge a1");
    assert_eq!((beyond.plies(), beyond.desk().view()), (12, &View::Play));
}
