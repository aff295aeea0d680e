use leptos::prelude::*;
use morris::{Game, Rules};

use super::widgets::{button, live, toggle, toggles};
use crate::app::{App, Dialog};
use crate::derived::derived;
use crate::model::session::{Session, View};

const SIZES: [Game; 4] = [Game::Four, Game::Five, Game::Six, Game::Nine];

pub fn view(app: App) -> impl IntoView {
    let current = derived(move || match app.session.read().view {
        View::Explore | View::Drill(_) | View::Edit(_) => "Explore",
        View::Play(_) => "Play",
        View::Puzzles(_) => "Puzzles",
        View::Learn => "Learn",
    });
    let tab = move |(name, enter): (&'static str, fn(&mut Session))| {
        let is_current = move || current.get() == name;
        let click = move |_| {
            if !is_current() || name == "Explore" && app.session.read().view != View::Explore {
                enter(&mut app.session.write());
            }
        };
        view! { <button type="button" aria-current=move || is_current().then_some("page") on:click=click>{name}</button> }
    };
    let tabs: [(_, fn(&mut Session)); 4] = [
        ("Explore", |session| session.show(View::Explore)),
        ("Play", Session::play_from_here),
        ("Puzzles", |session| session.show(View::Puzzles(None))),
        ("Learn", |session| session.show(View::Learn)),
    ];
    let size = |game: Game| {
        let is_chosen = live(move || app.rules.get().game() == game);
        toggle(Rules::from(game).men().to_string(), is_chosen, move || change_game(app, game))
    };
    // The toggle alone does not tell which game is on the board.
    let variant = move || {
        let rules = app.rules.get();
        if SIZES.map(Rules::from).contains(&rules) { String::new() } else { rules.to_string() }
    };
    view! {
        <header>
            <h1>"Morris " <small>{variant}</small></h1>
            <nav aria-label="Views">{Vec::from(tabs.map(tab))}</nav>
            <div class="game">
                <span aria-hidden="true">"men"</span>
                {toggles("Men", SIZES.map(size).into())}
                {button("Rules", move || app.dialog.set(Some(Dialog::Rules))).view()}
            </div>
        </header>
    }
}

/// House rules stay with the board: flying on 16 points says nothing about 24.
pub fn change_game(app: App, game: Game) {
    let (old, plain) = (app.rules.get(), Rules::from(game));
    let kept = plain.with_flying(old.flying()).with_removal(old.removal());
    let kept = kept.with_placing_only(old.placing_only()).unwrap_or(kept);
    if old.game() != game {
        let rules = if old.board().width() == plain.board().width() { kept } else { plain };
        app.session.write().restart(rules);
    }
}
