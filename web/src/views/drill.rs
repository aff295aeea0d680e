//! "Try again": back before each mistake, colours off, until a move does better.

use leptos::prelude::*;

use super::game_board::{BoardState, GameBoard};
use super::prompt::Prompt;
use super::turn_list::FoldedTurnList;
use crate::app::App;
use crate::language::say;
use crate::model::session::Event;

#[component]
pub fn TryAgain() -> impl IntoView {
    let app = App::get();
    let state = BoardState::of_session(app);
    let next = move || {
        let session = app.session();
        say(session.retrying().next_label(session.known(), session.desk()))
    };
    view! {
        <main class="stage">
            <GameBoard state />
            <div class="panel">
                <Prompt state />
                <FoldedTurnList state />
                <div class="row steps">
                    <button on:click=move |_| app.send(Event::BackToReview)>{say!("review-back")}</button>
                    <button class="primary" on:click=move |_| app.send(Event::NextMistake)>{next}</button>
                </div>
            </div>
        </main>
    }
}
