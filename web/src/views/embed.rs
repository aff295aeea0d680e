//! The board alone, for a frame in someone else's page.

use leptos::prelude::*;

use super::game_board::{BoardState, GameBoard};
use super::menu::icon;
use super::notices::{Messages, TableNotices};
use super::puzzles::Answers;
use super::steps::{Stepper, Steps};
use super::verdict::VerdictCard;
use super::{keys, pointer};
use crate::app::App;
use crate::language::say;
use crate::model::verdict::Verdict;
use crate::model::view::View;

#[component]
pub fn Embed() -> impl IntoView {
    document().set_title(&say!("app-name"));
    pointer::listen();
    let app = App::get();
    let state = BoardState::of_session(app);
    let stepper = Stepper::of_session(app, state);
    keys::listen_for_steps(stepper);
    let is_puzzle = matches!(app.desk_untracked().view(), View::Puzzles(..));
    // There is room for one of the two.
    let verdict = move || match state.feedback(app) {
        None => state.verdict(app),
        detail => Verdict { detail, ..Verdict::default() },
    };
    view! {
        <main class="embed">
            <GameBoard state />
            <div class="words">
                <VerdictCard verdict />
                <div class="over"><Messages /><TableNotices rules=app.rules known=app.known /></div>
            </div>
            <Steps stepper>{is_puzzle.then(|| view! { <Answers /> })}<FullPage /></Steps>
        </main>
    }
}

#[component]
fn FullPage() -> impl IntoView {
    let app = App::get();
    view! {
        <a class="whole" href=move || app.link() target="_blank" rel="noopener" title=say!("embed-open") aria-label=say!("embed-open")>
            {icon("link")}{say!("app-name")}
        </a>
    }
}
