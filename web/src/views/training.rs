//! Training the moves of one side in a tree.

use leptos::prelude::*;

use super::game_board::{BoardState, GameBoard};
use super::keys;
use super::prompt::Prompt;
use super::steps::Stepper;
use super::turn_list::FoldedTurnList;
use crate::app::App;
use crate::language::say;
use crate::model::session::Event;
use crate::model::view::View;

#[component]
pub fn Training() -> impl IntoView {
    let app = App::get();
    let state = BoardState::of_session(app);
    keys::listen_for_steps(Stepper::of_session(app, state));
    let is_done = Memo::new(move |_| app.session().training().is_done());
    view! {
        <main class="stage">
            <GameBoard state />
            <div class="panel">
                <Prompt state />
                <FoldedTurnList state />
                <div class="row steps">
                    <button on:click=move |_| app.command(|desk| desk.show(View::Explore))>{say!("explore")}</button>
                    <button hidden=is_done aria-disabled=move || (!app.session().training().can_tell()).to_string()
                        on:click=move |_| app.send(Event::TellMe)>{say!("train-tell")}</button>
                    <button hidden=move || !is_done.get() || !app.session().training().has_cards()
                        on:click=move |_| app.send(Event::TrainAll)>{say!("train-all")}</button>
                </div>
            </div>
        </main>
    }
}
