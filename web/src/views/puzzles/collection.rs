//! The choices among the mined puzzles.

use leptos::prelude::*;
use morris::Rules;

use super::send;
use crate::app::App;
use crate::model::session::puzzles::PuzzleEvent;
use crate::model::session::puzzles::collection::Filter;
use crate::model::words;
use crate::views::controls::Select;
use crate::views::notices::Failure;

#[component]
pub(super) fn Mined() -> impl IntoView {
    let app = App::get();
    let about = move || {
        let session = app.session();
        Some(session.puzzles().collection().about(session.puzzles().current()?, session.desk()))
    };
    view! {
        <Failure error=move || app.session().puzzles().collection().failure() />
        <p class="quiet">{about}</p>
        <div class="row">{Filter::ALL.map(|filter| view! { <Choice filter /> })}</div>
        <p class="quiet">{move || app.session().puzzles().collection().progress(&app.desk())}</p>
    }
}

#[component]
fn Choice(filter: Filter) -> impl IntoView {
    let app = App::get();
    let label = match filter {
        Filter::Game => "Game",
        Filter::Difficulty => "Difficulty",
        Filter::Theme => "Theme",
    };
    let choices = Memo::new(move |_| {
        let mut choices = app.session().puzzles().collection().choices(filter);
        choices.insert(0, String::new());
        choices
    });
    let name = |choice: String| match choice.parse::<Rules>() {
        _ if choice.is_empty() => "any".into(),
        Ok(rules) => words::short_name(rules),
        Err(_) => choice,
    };
    let options = move || choices.get().into_iter().map(name).enumerate().collect();
    let chosen = move || {
        let choice = filter.choice(&app.desk()).unwrap_or_default();
        choices.read().iter().position(|one| *one == choice).unwrap_or(0)
    };
    let on_choose = move |nth: usize| {
        let choice = choices.read()[nth].clone();
        send(app, PuzzleEvent::Narrow(filter.key(), choice));
    };
    view! { <Select label options chosen on_choose /> }
}
