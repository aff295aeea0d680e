//! The page's parts. They show the model, and send it the person's intents.

mod board;
mod dialogs;
mod drill;
mod editor;
mod explore;
mod graph;
mod header;
mod keys;
mod learn;
mod line;
mod notices;
mod play;
mod puzzles;
mod review;
mod stage;
mod turn_list;
mod verdict;
mod widgets;

use std::mem::discriminant;

use leptos::prelude::*;
use morris::internal::Setup;

use crate::app::App;
use crate::derived::{derived, effect};
use crate::model::session::View;
use crate::model::{picture, words};

pub fn page(app: App) -> impl IntoView {
    let kind = derived(move || discriminant(&app.session.read().view));
    let view = move || {
        kind.follow();
        let view = app.session.read_untracked().view.clone();
        untrack(|| match view {
            View::Explore => explore::view(app),
            View::Play(_) => play::view(app),
            View::Drill(_) => drill::view(app),
            View::Edit(_) => editor::view(app),
            View::Puzzles(_) => puzzles::view(app),
            View::Learn => learn::view(app),
        })
    };
    effect(move || {
        document().set_title(&format!("{} · Morris", words::game_name(app.rules.get())))
    });
    dialogs::import::listen(app);
    keys::listen_for_help(app);
    keys::release_clicked_buttons();
    view! {
        {header::view(app)}
        {view}
        {dialogs::view(app)}
        {sheet(app)}
    }
}

/// A blank board for coins and buttons: all that shows on paper.
fn sheet(app: App) -> impl IntoView {
    let source = move || {
        let picture = picture::file(&Setup::new(app.rules.get()));
        format!("data:image/svg+xml,{}", js_sys::encode_uri_component(&picture))
    };
    view! { <img class="sheet" src=source alt="A blank board" /> }
}
