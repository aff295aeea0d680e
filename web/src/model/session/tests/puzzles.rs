//! Puzzles, from each source.

use morris::Game;
use morris::puzzle::Goal;
use morris::table::Slice;
use morris::theory::{Chapter, Task};
use morris::words::Message;

use super::*;
use crate::model::course::Exercise;
use crate::model::source::Source;
use crate::model::view::{Dialog, View};

fn is_over(page: &Page) -> bool {
    page.session.puzzles().solving().unwrap().is_over()
}

fn solve(page: &mut Page) -> String {
    while !is_over(page) {
        page.play_best().settle();
    }
    page.feedback()
}

#[test]
fn a_puzzle_is_failed_solved_remembered_and_followed_by_another() {
    let mut page = Page::open("");
    let first = page.command(Desk::enter_puzzles).settle().session.shown().position;
    let worst = *page.ranked().last().unwrap();
    assert_says(&page.send(Event::Turn(worst)).settle().feedback(), &format!("No: {worst}"));
    assert_eq!(solve(page.in_puzzles(PuzzleEvent::TryAgain)), "Solved!");
    assert!(page.desk().is_solved(Source::Mined, &first));
    assert_ne!(page.in_puzzles(PuzzleEvent::Next).settle().session.shown().position, first);
    assert!(!is_over(&page));
}

fn exercises(page: &Page) -> Vec<Exercise> {
    let tasks = page.session.puzzles().endgames().chapters().iter().flat_map(Chapter::tasks);
    let graded = |task: Task| {
        task.grades().iter().map(|&grade| Exercise::new(&task, grade)).collect::<Vec<_>>()
    };
    tasks.flat_map(graded).collect()
}

#[test]
fn an_endgame_is_won_and_another_is_held() {
    let mut page = Page::open("?view=endgames");
    for (goal, task) in [(Goal::Win, "to win"), (Goal::Draw, "hold the draw")] {
        let exercise = exercises(page.settle()).into_iter().find(|found| found.goal == goal);
        page.in_puzzles(PuzzleEvent::Choose(exercise.unwrap())).settle();
        assert_says(&page.verdict(), task);
        assert_eq!(solve(&mut page), "Solved!");
        assert!(goal == Goal::Draw || page.session.shown().position.end().is_some());
    }
}

#[test]
fn every_drill_of_the_course_turns_up_or_says_that_its_table_is_not_here() {
    for game in ["nine", "six", "six-flying", "five", "four"] {
        let mut page = Page::open(&format!("?game={game}&view=endgames"));
        assert!(!exercises(page.settle()).is_empty());
        for exercise in exercises(&page) {
            page.in_puzzles(PuzzleEvent::Choose(exercise)).settle();
            let puzzles = page.session.puzzles();
            match puzzles.current() {
                Some(drill) => {
                    assert_eq!(Slice::of(&drill), exercise.slice);
                    let plies = page.session.known().as_ready().unwrap().value().unwrap().plies();
                    let is_graded =
                        plies.is_none_or(|plies| exercise.grade.plies().contains(&plies));
                    assert!(is_graded || puzzles.endgames().note(Some(drill)).is_some());
                }
                None => assert_says(&said(puzzles.endgames().note(None)), "do not reach"),
            }
            assert_eq!(puzzles.endgames().exercise(puzzles.current(), page.desk()), Some(exercise));
        }
    }
}

#[test]
fn a_failed_hold_shows_the_right_move_and_goes_on_from_there() {
    let mut page = Page::open("?game=nine&view=endgames");
    let hold = exercises(page.settle()).into_iter().find(|found| found.goal == Goal::Draw);
    let start =
        page.in_puzzles(PuzzleEvent::Choose(hold.unwrap())).settle().session.shown().position;
    let worst = *page.ranked().last().unwrap();
    page.send(Event::Turn(worst)).settle();
    let right = page.session.hint(PartialTurn::None).unwrap();
    assert_says(&page.feedback(), "would have held");
    assert_says(&page.feedback(), &right.to_string());
    assert_eq!(page.session.shown().position, start);
    assert_eq!(page.send(Event::BestMove).settle().feedback(), "Held for 1 of 10.");
    assert_eq!(solve(&mut page), "Finished, with 1 wrong move.");
}

#[test]
fn a_mistake_comes_back_until_it_is_solved_at_the_first_try() {
    let mut page = Page::open("?moves=a5_b2&play=black&resigned=black");
    page.command(Desk::enter_puzzles).in_puzzles(PuzzleEvent::Enter(Source::Mistakes)).settle();
    page.play("b2").settle().in_puzzles(PuzzleEvent::TryAgain);
    assert_says(&solve(&mut page), "It will come back");
    assert_eq!(solve(page.in_puzzles(PuzzleEvent::Next).settle()), "Solved!");
    assert_says(&page.session.puzzles().mistakes().progress().to_string(), "none is left");
}

#[test]
fn no_source_leads_back_to_puzzles_once_they_have_been_left() {
    let leave: [fn(&mut Desk); 3] = [Desk::enter_play, Desk::enter_lessons, Desk::review];
    for (source, leave) in Source::ALL.into_iter().flat_map(|s| leave.map(|leave| (s, leave))) {
        let mut page = Page::open("?moves=a5_b2&play=black&resigned=black");
        page.command(|desk| desk.seek_puzzle(source, desk.rules()));
        let (late, _) = page.running[0].clone();
        let view = page.command(leave).desk().view().clone();
        page.send(Event::Answered(late.clone(), page.answer(&late)));
        page.in_puzzles(PuzzleEvent::Next).settle();
        assert!(!matches!(view, View::Puzzles(..)) && *page.desk().view() == view);
    }
}

#[test]
fn the_men_switch_gives_a_puzzle_of_that_game() {
    for source in [Source::Mined, Source::Endgames] {
        let mut page = Page::open(&format!("?game=five&view={}", source.id()));
        page.in_puzzles(PuzzleEvent::Narrow("puzzles.game", "five".into())).settle();
        for game in [Game::Six, Game::Four, Game::Five] {
            page.send(Event::ChooseGame(game)).settle();
            let puzzle = page.session.puzzles().current().unwrap();
            assert_eq!(puzzle.rules(), game.into());
            assert!(page.session.shown().is_playable);
        }
    }
}

#[test]
fn each_source_goes_on_by_itself_after_a_failure() {
    for source in Source::ALL {
        let query = "?moves=a5_b2&play=black&resigned=black";
        let mut page = Page::without_tables(query, Known::Failed(Message::verbatim("no network")));
        page.command(|desk| desk.seek_puzzle(source, desk.rules())).settle();
        assert_eq!(page.session.puzzles().current(), None);
        page.arrive().send(Event::Retry).settle();
        assert!(page.session.shown().is_playable, "{source:?}");
    }
}

#[test]
fn six_puzzles_go_on_the_worksheet_and_the_board_stays() {
    let mut page = Page::open("?view=puzzles");
    let shown = page.settle().session.shown();
    page.in_puzzles(PuzzleEvent::FillWorksheet).settle();
    assert_eq!(
        (page.desk().worksheet().len(), page.session.dialog()),
        (6, Some(Dialog::Worksheet))
    );
    assert_eq!(page.session.shown(), shown);
}

#[test]
fn choices_that_were_stored_as_labels_still_narrow_the_puzzles() {
    let mut page = Page::open("");
    page.command(|desk| {
        desk.remember("puzzles.theme", "the right man to take");
        desk.remember("drills.men", "5 v 4");
        desk.remember("drills.length", "16 or more");
    });
    page.reload().command(Desk::enter_puzzles).settle();
    let puzzles = page.session.puzzles();
    let about = puzzles.collection().about(puzzles.current().unwrap(), page.desk());
    assert_says(&about.to_string(), "the right man to take");

    page.in_puzzles(PuzzleEvent::Enter(Source::Endgames)).settle();
    let endgame = page.session.puzzles().current().unwrap();
    assert_eq!(Slice::of(&endgame), "5-4".parse().unwrap());
    let value = page.session.known().as_ready().unwrap().value().unwrap();
    assert!(value.moves() >= Some(16), "{value}");
}

#[test]
fn a_puzzle_whose_solution_was_shown_is_not_solved_until_it_comes_again() {
    let mut page = Page::open("?view=puzzles");
    let first = page.settle().session.shown().position;
    page.in_puzzles(PuzzleEvent::Reveal).settle().reload().settle();
    assert_says(&solve(&mut page), "It will come back");
    assert!(!page.desk().is_solved(Source::Mined, &first));
    page.in_puzzles(PuzzleEvent::Next).settle().command(|desk| desk.show_puzzle(first));
    assert_eq!(solve(page.settle()), "Solved!");
}
