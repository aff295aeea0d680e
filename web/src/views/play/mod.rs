//! A game against the computer, or between two people.

mod coach;
mod computer;
mod game;
mod players;

use leptos::prelude::*;

use self::coach::{Coach, CoachChoices, CoachWords, HintButton};
use self::computer::Computer;
use self::game::Game;
use self::players::Players;
use super::controls::Checkbox;
use super::game_board::{BoardState, GameBoard};
use super::keys;
use super::menu::{Action, Menu, UndoRedo};
use super::notices::{Feedback, Messages, TableNotices};
use super::outside::OutsideTables;
use super::resume::Resume;
use super::score_sheet::ScoreSheet;
use super::steps::{Stepper, Steps};
use super::turn_list::TurnList;
use super::verdict::{ResultBar, Verdict, VerdictCard};
use crate::app::App;
use crate::model::challenge;
use crate::model::scene::Shown;

#[component]
pub fn Play() -> impl IntoView {
    let app = App::get();
    let (desk, game) = (app.desk, Game::new(app));
    let (shows_colours, coach) = (RwSignal::new(false), Coach::new(game));
    // Colours are for the side to move, so the computer's would show the person's win in red.
    let is_persons = move || !game.is_computers(app.position.get().mover());
    let ranked =
        app.ranked(move || is_persons() && (shows_colours.get() || coach.wants_hint.get()));
    let state = BoardState::new(
        move || {
            coach.shown().unwrap_or_else(|| Shown {
                position: app.position.get(),
                last: desk.read().node().turn(),
                analysis: ranked.latest().filter(|_| shows_colours.get() && is_persons()),
                is_playable: game.ending.read().is_none() && is_persons(),
            })
        },
        move |turn| desk.write().play(turn),
    );
    let stepper = coach.stepper(Stepper::of_desk(state));
    keys::listen_for_steps(stepper, move || {
        let best = state.shown.get().analysis.and_then(|analysis| analysis.best());
        best.into_iter().for_each(|turn| state.play(turn));
    });

    let is_over = move || game.ending.read().is_some();
    let is_warned = move || coach.mistake().is_some();
    let new_game = move || {
        let person = game.players.get().person;
        desk.write().new_game(person);
    };
    let rematch = move |_| {
        let person = game.players.get().person;
        desk.write().new_game(person.map(|side| !side));
    };
    let feat =
        Memo::new(move |_| game.ending.get().and_then(|_| challenge::feat(desk.read().record())));
    view! {
        <main class="stage">
            <GameBoard state />
            <div class="panel">
                <VerdictCard verdict=move || verdict(game, coach, state) />
                <Show when=move || shows_colours.get()><ResultBar state /></Show>
                <CoachWords coach state ranked />
                <Feedback text=move || feat.get().unwrap_or_default() />
                <Messages />
                <Resume />
                <TableNotices rules=app.rules known=app.known />
                <Computer game is_held_up=Signal::derive(move || coach.holds_up_the_game()) />
                <Show when=move || shows_colours.get()><OutsideTables /></Show>
                <Players game />
                <div class="row switches">
                    <Checkbox label="Coach" checked=coach.is_on on_change=move |on| coach.switch(on) />
                    <Checkbox label="Show colours" checked=shows_colours on_change=move |on| shows_colours.set(on) />
                </div>
                <ScoreSheet />
                <Actions game />
                <TurnList state />
                <Steps stepper>
                    <Show when=is_warned><CoachChoices coach /></Show>
                    <Show when=is_over>
                        <button class:primary=move || !is_warned() on:click=move |_| desk.write().review()>
                            "Review"<span class="spoken">" the game"</span>
                        </button>
                        <button hidden=is_warned on:click=rematch>"Rematch"</button>
                    </Show>
                    <Show when=move || !is_over() && !is_warned()>
                        <Show when=move || coach.is_on.get() fallback=move || view! { <button on:click=move |_| new_game()>"New game"</button> }>
                            <HintButton coach />
                        </Show>
                    </Show>
                    <Menu>
                        <Action symbol="file-plus" name="New game" run=new_game />
                        <UndoRedo />
                    </Menu>
                </Steps>
            </div>
        </main>
    }
}

#[component]
fn Actions(game: Game) -> impl IntoView {
    let (app, desk) = (game.app, game.app.desk);
    let is_off = Signal::derive(move || game.ending.read().is_some());
    let offer_draw = move || {
        let reached = desk.read().record().end().position();
        let value =
            app.library.analyse_quickly(&reached).ready().and_then(|analysis| analysis.value());
        desk.write().offer_draw(value);
    };
    view! {
        <div class="row actions-row">
            <Action symbol="undo-2" name="Take back" is_off=Signal::derive(move || !desk.read().can_take_back())
                run=move || desk.write().take_back() />
            <Action symbol="handshake" name="Offer a draw" is_off run=offer_draw />
            <Action symbol="flag" name="Resign" is_off run=move || desk.write().resign() />
        </div>
    }
}

fn verdict(game: Game, coach: Coach, state: BoardState) -> Verdict {
    let (mut verdict, position) = (Verdict::of(state), game.app.position.get());
    match game.ending.get().filter(|_| game.is_current.get()) {
        _ if coach.shown().is_some() => verdict.detail = "What could follow".into(),
        Some(ending) => return Verdict::of_ending(ending, &position),
        _ if !verdict.detail.is_empty() => {}
        _ if !game.is_live() => verdict.detail = "An earlier position of this game".into(),
        _ if coach.mistake().is_some() => verdict.detail = "The game waits for you".into(),
        _ if game.is_computers(position.mover()) => verdict.detail = "The computer's move".into(),
        _ => verdict.detail = "Your move".into(),
    }
    verdict
}
