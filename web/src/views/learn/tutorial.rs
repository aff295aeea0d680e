use std::time::Duration;

use leptos::prelude::*;
use morris::{Game, Rules, Side, Turn};

use crate::app::App;
use crate::browser::timer;
use crate::model::lessons::{self, LESSONS, Progress};
use crate::model::scene::Shown;
use crate::model::view::View;
use crate::model::walk::Walk;
use crate::views::game_board::{BoardState, GameBoard};
use crate::views::notices::{Feedback, Messages};
use crate::views::verdict::Verdict;

const PAUSE: Duration = Duration::from_millis(550);

#[component]
pub fn Tutorial() -> impl IntoView {
    let desk = App::get().desk;
    let nth = Memo::new(move |_| match desk.read().view() {
        View::Learn(nth) => *nth,
        _ => None,
    });
    Effect::new(move || {
        if *desk.read().view() == View::Learn(None) {
            desk.write().enter_lessons();
        }
    });
    move || nth.get().map(|nth| view! { <Lesson nth /> })
}

#[component]
fn Lesson(nth: usize) -> impl IntoView {
    let (desk, lesson) = (App::get().desk, &LESSONS[nth]);
    let walk = RwSignal::new(Walk { start: lesson.position(), turns: Vec::new() });
    let tried = RwSignal::new(None::<(Turn, Progress)>);
    let is_done = move || matches!(tried.get(), Some((_, Progress::Done)));
    let now = Memo::new(move |_| walk.read().shown(usize::MAX));
    let is_blacks = move || now.read().position.mover() == Side::Black;
    let state = BoardState::new(
        move || Shown { is_playable: !is_done() && !is_blacks(), ..now.get() },
        move |turn| {
            let progress = lesson.judge(&now.get().position, turn);
            tried.set(Some((turn, progress)));
            walk.write().turns.extend((progress != Progress::Wrong).then_some(turn));
            if progress == Progress::Done {
                desk.write().keep_lesson(nth + 1);
            }
        },
    );
    Effect::new(move || {
        if is_blacks() && !is_done() {
            let reply = lessons::reply(&now.read().position);
            timer::after(PAUSE, move || walk.write().turns.extend(reply));
        }
    });
    let text = move || match tried.get() {
        _ if state.partial.get().is_closed() => Verdict::of(state).detail,
        Some((_, Progress::Done)) => format!("Well done. {}", lesson.praise),
        Some((_, Progress::Onward(advice))) => advice.into(),
        Some((turn, Progress::Wrong)) => lesson.correction(&now.read().position, turn),
        None => String::new(),
    };
    let again = move |_| {
        tried.set(None);
        walk.write().turns.clear();
    };
    let is_last = nth + 1 == LESSONS.len();
    let next = move |_| match is_last {
        true => desk.write().first_game(Game::Nine.into()),
        false => desk.write().show_lesson(nth + 1),
    };
    let entry = move |(other, lesson): (usize, &lessons::Lesson)| {
        let go = move |_| desk.write().show_lesson(other);
        view! { <li><button aria-current=(other == nth).then_some("step") on:click=go>{lesson.title}</button></li> }
    };
    view! {
        <div class="stage tutorial">
            <GameBoard state />
            <div class="panel">
                <div class="verdict">
                    <h2>{lesson.title}</h2>
                    <span>{format!("Lesson {} of {}", nth + 1, LESSONS.len())}</span>
                </div>
                <p class="lesson">{lesson.task}</p>
                <Feedback text />
                <Messages />
                <ol class="lessons" aria-label="Lessons">{LESSONS.iter().enumerate().map(entry).collect_view()}</ol>
                <div class="row minor">
                    <button on:click=move |_| desk.write().first_game(Rules::default())>"Play a game"</button>
                </div>
                <div class="row steps">
                    <button disabled=nth == 0 on:click=move |_| desk.write().show_lesson(nth.saturating_sub(1))>"Previous"</button>
                    <button disabled=move || walk.read().turns.is_empty() on:click=again>"Again"</button>
                    <button class="primary" on:click=next>{if is_last { "Take the challenge" } else { "Next lesson" }}</button>
                </div>
            </div>
        </div>
    }
}
