//! A small board of its own to play on, with what there is to learn from it.

use leptos::prelude::*;

use super::game_board::{BoardState, GameBoard};
use super::steps::{Stepper, Steps};
use crate::app::App;
use crate::language::say;
use crate::model::study::Study;
use crate::model::verdict::Verdict;
use crate::model::view::View;

#[component]
pub fn StudyBoard(
    title: String,
    study: Study,
    /// More buttons.
    #[prop(optional)]
    children: Option<Children>,
) -> AnyView {
    let app = App::get();
    let study = RwSignal::new(study);
    let state = BoardState::new(
        move || study.read().shown(|position| app.library.analyse(position).ready()),
        move |turn| study.write().play(turn),
    );
    let explore = move |_| {
        let study = study.read();
        app.command(|desk| desk.open_at(study.record().clone(), study.node().id(), View::Explore));
    };
    let stepper = Stepper::new(
        move |plies| study.read().can_step(plies),
        move |plies| study.write().step(plies),
    );
    let way_on = Memo::new(move |_| study.read().way_on());
    view! {
        <section class="finding" aria-label=title.clone()>
            <h3>{title.clone()}</h3>
            <GameBoard state is_minor=true />
            <div>
                <p class="quiet">{move || Verdict::of(&state.shown.read(), state.partial.get()).line().map(say)}</p>
                <Steps stepper>
                    <button class="primary" hidden=move || way_on.read().is_none() on:click=move |_| study.write().show_more()>
                        {move || way_on.get().map(say)}
                    </button>
                </Steps>
                <p aria-live="polite">{move || say(study.read().words())}</p>
                <div class="row minor">
                    {children.map(|children| children())}
                    <button on:click=explore>{say!("explore")}</button>
                </div>
            </div>
        </section>
    }
    .into_any()
}
