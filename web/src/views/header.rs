use leptos::prelude::*;
use morris::{Game, Rules};

use super::menu::Opens;
use crate::app::App;
use crate::language::say;
use crate::model::desk::Desk;
use crate::model::session::Event;
use crate::model::view::{Dialog, View};
use crate::model::words;

const SIZES: [Game; 4] = [Game::Four, Game::Five, Game::Six, Game::Nine];

#[component]
pub fn Header() -> impl IntoView {
    let app = App::get();
    let size = move |game: Game| {
        view! {
            <button aria-pressed=move || (app.rules.get().game() == game).to_string()
                on:click=move |_| app.send(Event::ChooseGame(game))>
                {Rules::from(game).men()}
            </button>
        }
    };
    // The toggle alone does not tell which game is on the board.
    let variant = move || {
        let rules = app.rules.get();
        if SIZES.map(Rules::from).contains(&rules) { None } else { Some(rules) }
    };
    view! {
        <header>
            <h1><img src="assets/icons/icon.svg" alt="" />{say!("app-name")}" "<small>{move || variant().map(words::short_name).map(say)}</small></h1>
            <nav aria-label=say!("views")>
                <Tab name=say!("view-explore") holds=|view| matches!(view, View::Explore | View::Drill(_) | View::Train(_) | View::Edit(_))
                    enter=|desk| desk.show(View::Explore) />
                <Tab name=say!("view-play") holds=|view| *view == View::Play enter=Desk::enter_play />
                <Tab name=say!("view-puzzles") holds=|view| matches!(view, View::Puzzles(..)) enter=Desk::enter_puzzles />
                <Tab name=say!("view-learn") holds=|view| matches!(view, View::Learn(_)) enter=Desk::enter_lessons />
            </nav>
            <div class="game">
                <div class="toggles" role="group" aria-label=say!("label-men")>{SIZES.map(size)}<span aria-hidden="true">{say!("men-unit")}</span></div>
                <Opens symbol="sliders-horizontal" dialog=Dialog::Rules />
            </div>
            <div class="keeping">
                <Opens symbol="folder" dialog=Dialog::Games />
                <Opens symbol="share" dialog=Dialog::Share />
            </div>
        </header>
    }
}

#[component]
fn Tab(name: String, holds: fn(&View) -> bool, enter: fn(&mut Desk)) -> impl IntoView {
    let app = App::get();
    let current = move || holds(app.desk().view()).then_some("page");
    view! { <button aria-current=current on:click=move |_| app.command(enter)>{name}</button> }
}
