use leptos::prelude::*;
use morris::{Position, Rules, Turn};

use crate::app::App;
use crate::model::lessons::LESSONS;
use crate::model::scene::Shown;
use crate::views::game_board::{BoardState, GameBoard};
use crate::views::notices::Feedback;

/// The lesson to go on with, from 0.
const KEY: &str = "lesson";

#[component]
pub fn Tutorial() -> impl IntoView {
    let app = App::get();
    let kept = app.desk.read_untracked().saved().get(KEY).and_then(|nth| nth.parse().ok());
    let remember =
        move |nth: usize| app.desk.write().remember(KEY, &nth.min(LESSONS.len() - 1).to_string());
    let (nth, tried) = (
        RwSignal::new(kept.filter(|&nth| nth < LESSONS.len()).unwrap_or(0)),
        RwSignal::new(None::<Turn>),
    );
    let lesson = move || &LESSONS[nth.get()];
    let start = move || lesson().position().unwrap_or(Position::start(Rules::default()));
    let done_by = move || tried.get().filter(|&turn| lesson().is_done_by(turn));
    let state = BoardState::new(
        move || Shown {
            position: done_by().and_then(|turn| start().play(turn).ok()).unwrap_or(start()),
            last: done_by(),
            analysis: None,
            is_playable: done_by().is_none(),
        },
        move |turn| {
            tried.set(Some(turn));
            if done_by().is_some() {
                remember(nth.get() + 1);
            }
        },
    );
    let text = move || match (tried.get(), done_by()) {
        (_, Some(_)) => format!("Well done. {}", lesson().praise),
        (Some(turn), None) => format!("{turn} does not do it. Try another move."),
        (None, None) => String::new(),
    };
    let turn_to = move |lesson: usize| {
        tried.set(None);
        nth.set(lesson);
        remember(lesson);
    };
    let is_last = move || nth.get() + 1 == LESSONS.len();
    let next =
        move |_| if is_last() { app.desk.write().first_game() } else { turn_to(nth.get() + 1) };
    view! {
        <div class="study tutorial">
            <GameBoard state />
            <div class="text">
                <p class="quiet">{move || format!("Lesson {} of {}", nth.get() + 1, LESSONS.len())}</p>
                <h2>{move || lesson().title}</h2>
                <p>{move || lesson().task}</p>
                <Feedback text />
                <div class="row">
                    <button disabled=move || nth.get() == 0 on:click=move |_| turn_to(nth.get().saturating_sub(1))>"Previous"</button>
                    <button class="primary" on:click=next>{move || if is_last() { "Play a game" } else { "Next lesson" }}</button>
                </div>
            </div>
        </div>
    }
}
