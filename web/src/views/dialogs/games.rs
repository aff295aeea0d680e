use leptos::prelude::*;
use morris::record::Record;
use wasm_bindgen::JsValue;

use crate::app::{App, Notice};
use crate::browser::store::{self, RECENT_GAMES, SavedGame};
use crate::model::session::View;

#[component]
pub fn Games() -> impl IntoView {
    let (app, games) = (App::get(), RwSignal::new(SavedGame::recent()));
    let entry = move |SavedGame { key, saved, title, pgn }: SavedGame| {
        let date = js_sys::Date::new(&(saved as f64).into())
            .to_locale_string("default", &JsValue::UNDEFINED);
        let open = move |_| {
            match Record::from_pgn(&pgn) {
                Ok(record) => app.session.write().open(record, View::Explore),
                Err(error) => {
                    app.notify(Some(Notice::Error(format!("That saved game is damaged: {error}"))))
                }
            }
            app.dialog.set(None);
        };
        let forget = move |_| {
            store::remove(&key);
            games.set(SavedGame::recent());
        };
        view! {
            <div class="saved">
                <button on:click=open>{format!("{title}\n{date}")}</button>
                <button on:click=forget>"Forget"</button>
            </div>
        }
    };
    view! {
        <div class="form">
            <p class="quiet">"This browser keeps the last " {RECENT_GAMES} " games that you played, explored or imported."</p>
            <div class="choices">{move || games.get().into_iter().map(entry).collect_view()}</div>
        </div>
    }
}
