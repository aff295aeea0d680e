use leptos::prelude::*;
use morris::Game;

use crate::app::App;
use crate::language::say;
use crate::model::lessons::{self, LESSONS};
use crate::model::session::Event;
use crate::views::game_board::{BoardState, GameBoard};
use crate::views::notices::{Feedback, Messages};
use crate::views::scroll;

#[component]
pub fn Tutorial() -> impl IntoView {
    let app = App::get();
    let nth = Memo::new(move |_| app.session().learning().nth());
    move || {
        let nth = nth.get();
        scroll::to_top();
        view! { <Lesson nth /> }
    }
}

#[component]
fn Lesson(nth: usize) -> impl IntoView {
    let app = App::get();
    let lesson = &LESSONS[nth];
    let state = BoardState::of_session(app);
    let go_to = move |other| app.command(|desk| desk.show_lesson(other));
    let is_last = nth + 1 == LESSONS.len();
    let next = move |_| {
        if is_last {
            app.command(|desk| desk.first_game(Game::Nine.into()))
        } else {
            go_to(nth + 1)
        }
    };
    let entry = move |(other, lesson): (usize, &lessons::Lesson)| {
        view! { <li><button aria-current=(other == nth).then_some("step") on:click=move |_| go_to(other)>{say(&lesson.title)}</button></li> }
    };
    view! {
        <div class="stage tutorial">
            <GameBoard state />
            <div class="panel">
                <div class="verdict">
                    <h2>{say(&lesson.title)}</h2>
                    <span>{say!("lesson-number", nth = nth + 1, all = LESSONS.len())}</span>
                </div>
                <p class="lesson">{move || say(app.session().learning().task())}</p>
                <Feedback text=move || state.refusal.get().or_else(|| state.feedback(app)) />
                <Messages />
                <ol class="lessons" aria-label=say!("lessons")>{LESSONS.iter().enumerate().map(entry).collect_view()}</ol>
                <div class="row minor">
                    <button on:click=move |_| app.command(|desk| desk.first_game(desk.rules()))>{say!("play-a-game")}</button>
                </div>
                <div class="row steps">
                    <button disabled=nth == 0 on:click=move |_| go_to(nth.saturating_sub(1))>{say!("previous")}</button>
                    <button disabled=move || !app.session().learning().has_begun() on:click=move |_| app.send(Event::RestartLesson)>{say!("again")}</button>
                    <button class="primary" on:click=next>{if is_last { say!("take-challenge") } else { say!("next-lesson") }}</button>
                </div>
            </div>
        </div>
    }
}
