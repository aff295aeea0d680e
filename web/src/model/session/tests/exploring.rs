//! Explore, Try again, the editor, a frame and the lessons.

use morris::record::Played;
use morris::{Game, Side, Value};

use super::*;
use crate::model::chips;
use crate::model::lessons::{LESSONS, Progress};
use crate::model::session::Edit;
use crate::model::view::View;

fn with_late_slices(query: &str) -> Page {
    let shelf = Shelf::default();
    *shelf.files.fault.lock().unwrap() = Some(ReadError::Pending);
    Page::with(shelf, query, false)
}

#[test]
fn the_best_move_is_played_however_early_it_is_asked_for() {
    for milliseconds in [0, 100, 150, 5000] {
        let mut page = Page::open("?game=nine&moves=d6_f4_b4_d2");
        page.wait(Duration::from_millis(milliseconds)).send(Event::BestMove).settle();
        assert_says(&page.desk().query(), "d2_b6");
    }
    let mut page = with_late_slices("?game=nine");
    page.send(Event::BestMove).send(Event::BestMove).settle().arrive().settle();
    assert_eq!(page.plies(), 2);

    // Here it is a search that takes the time.
    let mut page = Page::open("?game=nine&moves=d6_f4_d2_b4_g4_d7_a4_d1_e4_d5");
    assert_eq!(page.send(Event::BestMove).settle().plies(), 11);
}

#[test]
fn a_best_move_or_line_that_is_owed_is_dropped_when_the_person_goes_elsewhere() {
    for event in [Event::BestMove, Event::BestLine] {
        let mut page = Page::without_tables("?moves=a5_b2_e1", Known::Waiting);
        page.send(event).send(Event::Step(-1)).arrive().settle();
        assert_eq!(page.browser.games(), ["1. a5 b2 2. e1 *"]);
    }
}

#[test]
fn the_best_line_after_a_game_is_no_part_of_it() {
    let mut page = Page::open("?moves=a5_b2&play=black&resigned=black");
    page.command(Desk::review).send(Event::BestLine).send(Event::Step(isize::MAX));
    assert_eq!((page.desk().cursor().plies(), page.plies()), (29, 2));
}

#[test]
fn try_again_starts_at_the_chosen_mistake_outlasts_a_reload_and_runs_to_its_end() {
    let mut page = Page::open("?moves=a5_b2_e5_c2_a1");
    let line: Vec<Played> = page.desk().record().main_line().collect();
    let mistakes = [line[1], line[3]];
    page.command(|desk| desk.go(mistakes[1].node())).command(|desk| desk.start_drill(&mistakes));
    assert_says(&page.reload().verdict(), "Mistake 2 of 2");
    assert_eq!(page.session.shown().analysis, None);
    assert_says(&page.play("c2").feedback(), "No: c2");

    page.send(Event::BackToReview).send(Event::Step(isize::MAX));
    page.command(|desk| desk.start_drill(&mistakes));
    for nth in 1..=2 {
        assert_says(&page.verdict(), &format!("Mistake {nth} of 2"));
        assert_says(&page.play("c5").feedback(), "Yes! c5");
        page.send(Event::NextMistake);
    }
    assert_eq!(page.desk().view(), &View::Explore);
    assert_eq!(page.browser.games(), ["1. a5 b2 (1... c5) 2. e5 c2 (2... c5) 3. a1 *"]);
}

#[test]
fn a_frame_returns_to_its_authors_line() {
    let mut page = Page::with(Shelf::default(), "?view=embed&moves=a5&next=b2_e1", true);
    page.play("c5").play("e5").send(Event::Step(-1)).send(Event::Step(1));
    assert_eq!(page.desk().query(), "?game=six&moves=a5_c5_e5");
    page.send(Event::Step(-1)).send(Event::Step(-1)).send(Event::Step(1));
    assert_eq!(page.desk().query(), "?game=six&moves=a5_b2&next=e1");
}

fn put(page: &mut Page, side: Side, points: &str) -> String {
    for name in points.split(' ') {
        let point = Rules::default().board().point(name).unwrap();
        page.send(Event::Edit(Edit::Put(point, Some(side))));
    }
    let View::Edit(setup) = page.desk().view() else { panic!("the editor is gone") };
    setup.to_string()
}

#[test]
fn the_editors_hands_follow_its_board() {
    let mut page = Page::open("?view=edit");
    assert_eq!(put(&mut page, Side::White, "a5"), "W../.../..../.../... b 5 6");
    assert_eq!(put(&mut page, Side::White, "a5"), ".../.../..../.../... w 6 6");
    put(&mut page, Side::White, "a5 c5 a1");
    assert_eq!(put(&mut page, Side::Black, "b2 d2 d4"), "WW./..B/..../B.B/W.. w 3 3");
}

#[test]
fn hands_that_the_person_has_set_stay_as_they_are() {
    let mut page = Page::open("?view=edit");
    page.send(Event::Edit(Edit::Hand(Side::White, 2)))
        .send(Event::Edit(Edit::Hand(Side::Black, 2)));
    put(&mut page, Side::White, "a5 c5 a1 e1");
    assert_eq!(put(&mut page, Side::Black, "b2 d2 d4 b4"), "WW./B.B/..../B.B/W.W w 2 2");
    assert_eq!(put(&mut page, Side::Black, "b4"), "WW./..B/..../B.B/W.W w 2 2");
}

#[test]
fn the_tutorial_is_played_through() {
    let mut page = Page::open("?view=learn");
    for (nth, lesson) in LESSONS.iter().enumerate() {
        assert_eq!(page.desk().view(), &View::Learn(Some(nth)));
        while !page.feedback().starts_with("Well done") {
            let now = page.session.shown();
            assert!(now.is_playable, "{}", lesson.id);
            let mut turns = now.position.turns().into_iter();
            let right = turns.find(|&turn| lesson.judge(&now.position, turn) != Progress::Wrong);
            page.send(Event::Turn(right.unwrap())).settle();
        }
        page.command(|desk| desk.show(View::Explore)).command(Desk::enter_lessons);
    }
}

#[test]
fn each_unknown_turn_gets_a_guess_in_explore_and_nowhere_else() {
    let outside = "?game=nine&moves=d6_f4_d2_b4_g4_d7_a4_d1_e4_d5";
    let mut page = Page::open(outside);
    let shown = page.settle().session.shown();
    let chips = chips::of(&shown, PartialTurn::None, false);
    let scores: Vec<i32> = chips.iter().map(|chip| chip.guess.unwrap().score()).collect();
    assert!(scores.len() == 14 && scores.is_sorted_by(|a, b| a >= b));
    assert!(chips.iter().all(|chip| chip.outcome().is_none()));
    assert_eq!(page.play("c4").session.shown().guesses, None);

    for query in ["?game=nine&moves=d6", &format!("{outside}&play=white")] {
        assert_eq!(Page::open(query).settle().session.shown().guesses, None);
    }
}

#[test]
fn the_natural_block_is_listed_first_and_each_draw_says_how_easy_it_is() {
    let mut page = Page::open("?game=nine&moves=d2_d6_f4");
    let chips = chips::of(&page.settle().session.shown(), PartialTurn::None, false);
    assert_eq!(chips[0].turn.to_string(), "b4");
    let eases: Vec<_> = chips.iter().map(|chip| chip.ease.unwrap()).collect();
    assert!(eases.iter().all(|ease| (1..=ease.moves()).contains(&ease.holding())));
    assert!(eases.iter().any(|ease| *ease != eases[0]));
    assert_eq!(page.play("b4").session.shown().eases, []);
}

#[test]
fn the_lesson_on_draws_leads_to_a_draw_on_either_board() {
    for game in ["six", "nine"] {
        let mut page = Page::open(&format!("?game={game}&view=learn&lesson=draws"));
        let position = page.session.shown().position;
        let analysis = page.shelf.open(position.rules()).analyse(&position).unwrap();
        for turn in position.turns() {
            let is_done = page.send(Event::Turn(turn)).feedback().starts_with("Well done");
            assert_eq!(is_done, analysis.value_of(turn) == Some(Value::Draw), "{game}: {turn}");
            page.send(Event::RestartLesson);
        }
    }
}

#[test]
fn learn_follows_the_chosen_game_and_keeps_its_lesson() {
    let mut page = Page::open("?view=learn&lesson=sliding");
    page.send(Event::ChooseGame(Game::Nine)).settle().reload().settle();
    assert_eq!(page.desk().query(), "?game=nine&view=learn&lesson=sliding");
    assert_eq!(page.session.shown().position.rules(), Game::Nine.into());
    assert!(page.session.book().of(Game::Nine.into()).is_some());
}

#[test]
fn a_lesson_that_was_stored_by_its_number_is_the_same_lesson() {
    let mut page = Page::open("");
    page.command(|desk| desk.remember("lesson", "7")).reload().command(Desk::enter_lessons);
    assert_says(&page.desk().query(), "lesson=swinging");
}
