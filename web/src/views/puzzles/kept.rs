use leptos::prelude::*;

use super::send;
use crate::app::App;
use crate::model::session::puzzles::{ListItem, PuzzleEvent};
use crate::views::controls::Select;

/// A list that narrows the puzzles. The id of its choice is kept under `key`.
#[component]
pub fn Kept(
    label: String,
    key: &'static str,
    #[prop(into)] choices: Signal<Vec<ListItem>>,
) -> impl IntoView {
    let app = App::get();
    let options = move || choices.get().into_iter().map(|choice| choice.name).enumerate().collect();
    let chosen = move || {
        let kept = app.desk().saved().get(key).unwrap_or_default();
        choices.read().iter().position(|choice| choice.id == kept).unwrap_or(0)
    };
    let on_choose = move |nth: usize| {
        let id = choices.read()[nth].id.clone();
        send(app, PuzzleEvent::Narrow(key, id));
    };
    view! { <Select label options chosen on_choose /> }
}
