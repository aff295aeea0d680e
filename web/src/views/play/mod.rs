//! A game against the computer, or between two people.

mod coach;
mod computer;
mod game;

use leptos::prelude::*;
use morris::play::Level;
use morris::{Outcome, Side};

use self::coach::{Coach, CoachWords, HintButton};
use self::computer::Computer;
use self::game::Game;
use super::controls::{Checkbox, Select};
use super::game_board::{BoardState, GameBoard};
use super::keys;
use super::notices::{Messages, OutsideTables, TableNotices};
use super::score_sheet::ScoreSheet;
use super::steps::Steps;
use super::turn_list::TurnList;
use super::verdict::{Verdict, VerdictCard};
use crate::app::{App, Notice};
use crate::model::scene::Shown;

#[component]
pub fn Play() -> impl IntoView {
    let app = App::get();
    let (session, game) = (app.session, Game::new(app));
    let (shows_colours, coach) = (RwSignal::new(false), Coach::new(game));
    let state = BoardState::new(
        move || Shown {
            position: app.position.get(),
            last: session.read().node().turn(),
            analysis: app.known.get().ready().filter(|_| shows_colours.get()),
            is_playable: game.ending.read().is_none()
                && !game.is_computers(app.position.get().mover()),
        },
        move |turn| session.write().play(turn),
    );
    keys::listen_for_steps(session, move || {
        let best = state.shown.get().analysis.and_then(|analysis| analysis.best());
        best.into_iter().for_each(|turn| state.play(turn));
    });

    let is_over = move || game.ending.read().is_some();
    let review = move |_| {
        let computer = format!("Computer ({})", game.level_name(session.read().level));
        let names =
            Side::BOTH.map(|side| if game.is_computers(side) { &computer } else { "Player" });
        let score = game.ending.get().map(|ending| ending.score);
        session.write().review(names, score);
        app.ask_for_review();
    };
    let offer_draw = move |_| {
        let line = session.read().positions();
        let known = line.last().and_then(|last| app.library.analyse_quickly(last).ready());
        if !session.write().offer_draw(known.and_then(|analysis| analysis.value())) {
            app.notify(Some(Notice::Note("The computer declines, and plays on.".into())));
        }
    };
    let new_game = move |_| {
        let person = game.players.get().person;
        session.write().new_game(person);
    };
    view! {
        <main class="stage">
            <GameBoard state />
            <div class="panel">
                <VerdictCard verdict=move || verdict(game, state) />
                <Steps session>
                    <button disabled=move || !session.read().can_take_back() on:click=move |_| session.write().take_back()>"Take back"</button>
                </Steps>
                <Show when=is_over>
                    <div class="row"><button class="primary" on:click=review>"Review the game"</button></div>
                </Show>
                <CoachWords coach state />
                <Messages />
                <TableNotices rules=app.rules known=app.known />
                <Computer game is_held_up=Signal::derive(move || coach.holds_up_the_game()) />
                <div class="row">
                    <button on:click=new_game>"New game"</button>
                    <button disabled=is_over on:click=move |_| session.write().resign()>"Resign"</button>
                    <button disabled=is_over on:click=offer_draw>"Offer a draw"</button>
                    <HintButton coach />
                </div>
                <Players game />
                <div class="row">
                    <Checkbox label="Coach" checked=coach.is_on on_change=move |on| coach.switch(on) />
                    <Checkbox label="Show colours" checked=shows_colours on_change=move |on| shows_colours.set(on) />
                </div>
                <Show when=move || shows_colours.get()><OutsideTables /></Show>
                <ScoreSheet />
                <TurnList state />
            </div>
        </main>
    }
}

fn verdict(game: Game, state: BoardState) -> Verdict {
    let (mut verdict, position) = (Verdict::of(state), game.app.position.get());
    match game.ending.get().filter(|_| !game.app.session.read().can_step(1)) {
        Some(ending) if position.end().is_none() => {
            let result = ending.is_drawn().then_some(Outcome::Draw);
            return Verdict::of_ending(ending, result);
        }
        _ if !verdict.detail.is_empty() => {}
        _ if !game.is_live() => verdict.detail = "An earlier position of this game".into(),
        _ if game.is_computers(position.mover()) => verdict.detail = "The computer's move".into(),
        _ => verdict.detail = "Your move".into(),
    }
    verdict
}

#[component]
fn Players(game: Game) -> impl IntoView {
    let session = game.app.session;
    let sides = [(Some(Side::White), "White"), (Some(Side::Black), "Black"), (None, "Two people")];
    let levels =
        move || Level::ALL.iter().map(|&level| (level, game.level_name(level).into())).collect();
    view! {
        <div class="row">
            <Select label="Play as" options=move || sides.map(|(side, name)| (side, name.into())).into()
                chosen=move || game.players.get().person on_choose=move |person| session.write().new_game(person) />
            <Show when=move || game.players.get().person.is_some()>
                <Select label="Level" options=levels chosen=move || session.read().level
                    on_choose=move |level| session.write().level = level />
            </Show>
        </div>
    }
}
