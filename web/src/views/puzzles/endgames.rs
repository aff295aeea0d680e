//! The choices among random endgames.

use leptos::prelude::*;
use morris::table::Slice;
use morris::{Game, Rules};

use super::send;
use crate::app::App;
use crate::model::session::Event;
use crate::model::session::puzzles::PuzzleEvent;
use crate::model::session::puzzles::endgames::{
    self, GOAL_KEY, GOALS, LENGTH_KEY, LENGTHS, MEN_KEY,
};
use crate::model::words;
use crate::views::controls::Select;
use crate::views::notices::Failure;

const GAMES: [Game; 6] =
    [Game::Four, Game::Five, Game::Six, Game::Nine, Game::Morabaraba, Game::Lasker];

#[component]
pub(super) fn Endgames() -> impl IntoView {
    let app = App::get();
    let games = move || {
        let mut games = GAMES.map(Rules::from).to_vec();
        if !games.contains(&app.rules.get()) {
            games.push(app.rules.get());
        }
        games.into_iter().map(|rules| (rules, words::short_name(rules))).collect()
    };
    let all_men = move || {
        let session = app.session();
        let slices = session.puzzles().endgames().slices();
        slices.iter().map(|slice| (Some(*slice), endgames::name(slice))).collect()
    };
    let men = Memo::new(move |_| {
        let session = app.session();
        session.puzzles().endgames().men(session.puzzles().current(), session.desk())
    });
    let choose_men = move |slice: Option<Slice>| {
        if let Some(slice) = slice {
            send(app, PuzzleEvent::Narrow(MEN_KEY, endgames::name(&slice)));
        }
    };
    view! {
        <div class="row">
            <Select label="Game" options=games chosen=move || app.rules.get() on_choose=move |rules| app.send(Event::ChooseRules(rules)) />
            <Select label="Men" options=all_men chosen=move || men.get() on_choose=choose_men />
        </div>
        <div class="row">
            <Kept label="Task" key=GOAL_KEY names=GOALS.map(|(name, _)| name).into() />
            <Kept label="Moves to the end" key=LENGTH_KEY names=LENGTHS.map(|(name, _)| name).into() />
        </div>
        <Failure error=move || app.session().puzzles().endgames().failure() />
        <p class="quiet" aria-live="polite">{move || app.session().puzzles().endgames().note()}</p>
    }
}

/// A choice that is kept under `key`, by its name.
#[component]
fn Kept(label: &'static str, key: &'static str, names: Vec<&'static str>) -> impl IntoView {
    let app = App::get();
    let names = StoredValue::new(names);
    let options = move || names.read_value().iter().map(|&name| (name, name.to_owned())).collect();
    let chosen = move || {
        let kept = app.desk().saved().get(key);
        let names = names.read_value();
        names.iter().copied().find(|&name| kept.as_deref() == Some(name)).unwrap_or(names[0])
    };
    view! { <Select label options chosen on_choose=move |name: &str| send(app, PuzzleEvent::Narrow(key, name.into())) /> }
}
