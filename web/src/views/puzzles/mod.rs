//! Puzzles, and the choices of each source.

mod collection;
mod endgames;
mod kept;

use leptos::prelude::*;
use morris::record::Record;

use self::collection::Mined;
use self::endgames::{Endgames, Teaching};
use super::game_board::{BoardState, GameBoard};
use super::menu::{Action, Menu, Opens};
use super::notices::Failure;
use super::prompt::Prompt;
use super::steps::{Stepper, Steps};
use super::turn_list::FoldedTurnList;
use super::{keys, scroll};
use crate::app::App;
use crate::language::say;
use crate::model::session::Event;
use crate::model::session::puzzles::{PuzzleEvent, Solving};
use crate::model::source::Source;
use crate::model::view::{Dialog, View};

fn send(app: App, event: PuzzleEvent) {
    app.send(Event::Puzzle(event));
}

/// Whether there is a puzzle, and `holds` of it.
fn is(app: App, holds: fn(&Solving) -> bool) -> Memo<bool> {
    Memo::new(move |_| app.session().puzzles().solving().is_some_and(holds))
}

#[component]
pub fn Puzzles() -> impl IntoView {
    let app = App::get();
    let state = BoardState::of_session(app);
    let stepper = Stepper::of_session(app, state);
    keys::listen_for_steps(stepper);

    let source = Memo::new(move |_| app.session().puzzles().source());
    let is_over = is(app, Solving::is_over);
    let is_wrong = is(app, Solving::is_wrong);
    let go_on = move |_| {
        send(app, PuzzleEvent::Next);
        scroll::to_top();
    };
    let explore = move || {
        app.command(|desk| {
            let start = desk.shown_position().unwrap_or(morris::Position::start(desk.rules()));
            desk.open(Record::new(start), View::Explore);
        });
    };
    let toggle = move |own: Source| {
        view! {
            <button aria-pressed=move || (source.get() == Some(own)).to_string() on:click=move |_| send(app, PuzzleEvent::Enter(own))>
                {say(own.name())}
            </button>
        }
    };
    let chooser = move || {
        Some(match source.get()? {
            Source::Mined => view! { <Mined /> }.into_any(),
            Source::Endgames => view! { <Endgames /> }.into_any(),
            Source::Mistakes => view! { <Mistakes /> }.into_any(),
        })
    };
    view! {
        <main><div class="stage">
            <GameBoard state />
            <div class="panel">
                <Prompt state />
                <div class="toggles sources" role="group" aria-label=say!("puzzle-sources")>{Source::ALL.map(toggle)}</div>
                {chooser}
                <div class="row minor">
                    <button hidden=is_over on:click=go_on>{say!("next-puzzle")}</button>
                    <button hidden=move || !is_wrong.get() on:click=move |_| send(app, PuzzleEvent::Reveal)>{say!("solution")}</button>
                    <button hidden=move || !is_over.get() on:click=move |_| send(app, PuzzleEvent::TryAgain)>{say!("try-again")}</button>
                </div>
                <FoldedTurnList state />
                <Steps stepper>
                    <Show when=move || is_over.get() fallback=move || view! { <Answers /> }>
                        <button class="primary" on:click=go_on>{say!("next-puzzle")}</button>
                    </Show>
                    <Menu>
                        <Action symbol="undo-2" name=say!("start-again") run=move || send(app, PuzzleEvent::TryAgain) />
                        <Action symbol="search" name=say!("explore-it") run=explore />
                        <Action symbol="file-plus" name=say!("fill-worksheet") run=move || send(app, PuzzleEvent::FillWorksheet) />
                        <Opens symbol="file-plus" dialog=Dialog::Worksheet />
                    </Menu>
                </Steps>
            </div>
        </div>
        <Show when=move || source.get() == Some(Source::Endgames)><Teaching /></Show></main>
    }
}

/// The one button that suits how the attempt stands: to give up, or to try again.
#[component]
pub fn Answers() -> impl IntoView {
    let app = App::get();
    let has_ended = is(app, |solving| solving.is_wrong() || solving.is_over());
    let is_sound = is(app, Solving::is_sound);
    let has_slipped = is(app, Solving::has_slipped);
    view! {
        <button hidden=move || !has_slipped.get() class="primary" on:click=move |_| app.send(Event::BestMove)>{say!("go-on")}</button>
        <button hidden=move || has_ended.get() || has_slipped.get() disabled=move || !is_sound.get() on:click=move |_| send(app, PuzzleEvent::Reveal)>{say!("solution")}</button>
        <button hidden=move || !has_ended.get() class="primary" on:click=move |_| send(app, PuzzleEvent::TryAgain)>{say!("try-again")}</button>
    }
}

#[component]
fn Mistakes() -> impl IntoView {
    let app = App::get();
    let about = move || {
        let session = app.session();
        session.puzzles().mistakes().about(session.puzzles().current()?).map(say)
    };
    view! {
        <p class="quiet">{about}</p>
        <p class="quiet">{move || say(app.session().puzzles().mistakes().progress())}</p>
        <Failure error=move || app.session().puzzles().mistakes().failure() />
    }
}
