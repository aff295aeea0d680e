//! A game against the computer, or between two people.

mod coach;
mod computer;
mod game;

use leptos::prelude::*;
use morris::Side;
use morris::play::Level;

use self::coach::{Coach, CoachWords, HintButton};
use self::computer::Computer;
use self::game::Game;
use super::controls::{Checkbox, Select};
use super::game_board::{BoardState, GameBoard};
use super::keys;
use super::menu::{Menu, UndoRedo};
use super::notices::{Messages, OutsideTables, TableNotices};
use super::resume::Resume;
use super::score_sheet::ScoreSheet;
use super::steps::{Stepper, Steps};
use super::turn_list::TurnList;
use super::verdict::{Verdict, VerdictCard};
use crate::app::App;
use crate::model::document::GameRecord;
use crate::model::scene::Shown;
use crate::model::words::level_name;

#[component]
pub fn Play() -> impl IntoView {
    let app = App::get();
    let (desk, game) = (app.desk, Game::new(app));
    let (shows_colours, coach) = (RwSignal::new(false), Coach::new(game));
    let state = BoardState::new(
        move || Shown {
            position: app.position.get(),
            last: desk.read().node().turn(),
            analysis: app.known.get().ready().filter(|_| shows_colours.get()),
            is_playable: game.ending.read().is_none()
                && !game.is_computers(app.position.get().mover()),
        },
        move |turn| desk.write().play(turn),
    );
    let stepper = Stepper::of_desk(state);
    keys::listen_for_steps(stepper, move || {
        let best = state.shown.get().analysis.and_then(|analysis| analysis.best());
        best.into_iter().for_each(|turn| state.play(turn));
    });

    let is_over = move || game.ending.read().is_some();
    let offer_draw = move |_| {
        let reached = desk.read().record().reached().position();
        let value =
            app.library.analyse_quickly(&reached).ready().and_then(|analysis| analysis.value());
        desk.write().offer_draw(value);
    };
    let new_game = move |_| {
        let person = game.players.get().person;
        desk.write().new_game(person);
    };
    view! {
        <main class="stage">
            <GameBoard state />
            <div class="panel">
                <VerdictCard verdict=move || verdict(game, coach, state) />
                <CoachWords coach state />
                <Show when=is_over>
                    <div class="row urgent"><button class="primary" on:click=move |_| desk.write().review()>"Review the game"</button></div>
                </Show>
                <Messages />
                <Resume />
                <TableNotices rules=app.rules known=app.known />
                <Computer game is_held_up=Signal::derive(move || coach.holds_up_the_game()) />
                <div class="row">
                    <button on:click=new_game>"New game"</button>
                    <button disabled=is_over on:click=move |_| desk.write().resign()>"Resign"</button>
                    <button disabled=is_over on:click=offer_draw>"Offer a draw"</button>
                    <HintButton coach />
                </div>
                <Players game />
                <div class="row">
                    <Checkbox label="Coach" checked=coach.is_on on_change=move |on| coach.switch(on) />
                    <Checkbox label="Show colours" checked=shows_colours on_change=move |on| shows_colours.set(on) />
                </div>
                <Show when=move || shows_colours.get()><OutsideTables /></Show>
                <TurnList state />
                <ScoreSheet />
                <Steps stepper>
                    <button disabled=move || !desk.read().can_take_back() on:click=move |_| desk.write().take_back()>"Take back"</button>
                    <Menu><UndoRedo /></Menu>
                </Steps>
            </div>
        </main>
    }
}

fn verdict(game: Game, coach: Coach, state: BoardState) -> Verdict {
    let (mut verdict, position) = (Verdict::of(state), game.app.position.get());
    match game.ending.get().filter(|_| game.is_current.get()) {
        Some(ending) => return Verdict::of_ending(ending, &position),
        _ if !verdict.detail.is_empty() => {}
        _ if !game.is_live() => verdict.detail = "An earlier position of this game".into(),
        _ if coach.mistake().is_some() => verdict.detail = "The game waits for you".into(),
        _ if game.is_computers(position.mover()) => verdict.detail = "The computer's move".into(),
        _ => verdict.detail = "Your move".into(),
    }
    verdict
}

#[component]
fn Players(game: Game) -> impl IntoView {
    let desk = game.app.desk;
    let sides = [(Some(Side::White), "White"), (Some(Side::Black), "Black"), (None, "Two people")];
    let is_exact = move || game.app.library.is_complete(game.app.rules.get());
    let levels = move || {
        Level::ALL.iter().map(|&level| (level, level_name(level, is_exact()).into())).collect()
    };
    view! {
        <div class="row">
            <Select label="Play as" options=move || sides.map(|(side, name)| (side, name.into())).into()
                chosen=move || game.players.get().person on_choose=move |person| desk.write().new_game(person) />
            <Show when=move || game.players.get().person.is_some()>
                <Select label="Level" options=levels chosen=move || game.players.get().level
                    on_choose=move |level| desk.write().set_level(level) />
            </Show>
        </div>
    }
}
