//! The coach's words, and its buttons.

use leptos::prelude::*;

use crate::app::App;
use crate::language::say;
use crate::model::desk::Desk;
use crate::model::session::Event;
use crate::model::session::play::PlayEvent;
use crate::views::game_board::BoardState;
use crate::views::notices::Failure;
use crate::views::why::Reply;

#[component]
pub fn HintButton() -> impl IntoView {
    let app = App::get();
    let may_ask = move || app.desk().is_live() && app.desk().is_persons_turn();
    let ask = move |_| {
        let has_failed = app.session().playing().coach().hint_failure().is_some();
        if has_failed { app.retry() } else { app.send(Event::Play(PlayEvent::Hint)) }
    };
    view! { <button aria-disabled=move || (!may_ask()).to_string() on:click=ask>{say!("hint")}</button> }
}

#[component]
pub fn CoachWords(state: BoardState) -> impl IntoView {
    let app = App::get();
    view! {
        <Reply state />
        <Failure error=move || app.session().playing().coach().hint_failure() />
    }
}

/// The two ways on, while the coach holds up the game.
#[component]
pub fn CoachChoices() -> impl IntoView {
    let app = App::get();
    view! {
        <button class="primary" on:click=move |_| app.command(Desk::take_back)>{say!("coach-take-back")}</button>
        <Show when=move || app.desk().record().score().is_none()>
            <button on:click=move |_| app.send(Event::Play(PlayEvent::PlayOn))>{say!("coach-play-on")}</button>
        </Show>
    }
}
