use leptos::prelude::*;
use morris::{Game, Rules};

use super::menu::Opens;
use crate::app::App;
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
    let variant =
        move || Some(app.rules.get()).filter(|rules| !SIZES.map(Rules::from).contains(rules));
    view! {
        <header>
            <h1><img src="assets/icons/icon.svg" alt="" />"Morris " <small>{move || variant().map(words::short_name)}</small></h1>
            <nav aria-label="Views">
                <Tab name="Explore" holds=|view| matches!(view, View::Explore | View::Drill(_) | View::Edit(_))
                    enter=|desk| desk.show(View::Explore) />
                <Tab name="Play" holds=|view| *view == View::Play enter=Desk::enter_play />
                <Tab name="Puzzles" holds=|view| matches!(view, View::Puzzles(..)) enter=Desk::enter_puzzles />
                <Tab name="Learn" holds=|view| matches!(view, View::Learn(_)) enter=Desk::enter_lessons />
            </nav>
            <div class="game">
                <div class="toggles" role="group" aria-label="Men">{SIZES.map(size)}<span aria-hidden="true">"men"</span></div>
                <Opens symbol="sliders-horizontal" name="Rules" dialog=Dialog::Rules />
            </div>
            <div class="keeping">
                <Opens symbol="folder" name="Games" dialog=Dialog::Games />
                <Opens symbol="share" name="Share" dialog=Dialog::Share />
            </div>
        </header>
    }
}

#[component]
fn Tab(name: &'static str, holds: fn(&View) -> bool, enter: fn(&mut Desk)) -> impl IntoView {
    let app = App::get();
    let current = move || holds(app.desk().view()).then_some("page");
    view! { <button aria-current=current on:click=move |_| app.command(enter)>{name}</button> }
}
