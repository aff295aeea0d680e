use leptos::prelude::*;
use morris::internal::Record;
use wasm_bindgen::JsValue;

use crate::app::{App, Notice};
use crate::browser::store::{self, RECENT_GAMES, SavedGame};
use crate::model::session::View;
use crate::views::widgets::{button, dynamic, group, paragraph};

pub fn view(app: App) -> AnyView {
    let games = RwSignal::new(SavedGame::recent());
    let entry = move |SavedGame { key, saved, title, pgn }: SavedGame| {
        let date = js_sys::Date::new(&(saved as f64).into())
            .to_locale_string("default", &JsValue::UNDEFINED);
        let open = move || {
            match Record::from_pgn(&pgn) {
                Ok(record) => app.session.write().open(record, View::Explore),
                Err(_) => app.notify(Some(Notice::Error(
                    "That saved game is damaged, and cannot be opened".into(),
                ))),
            }
            app.dialog.set(None);
        };
        let forget = move || {
            store::remove(&key);
            games.set(SavedGame::recent());
        };
        group(
            "saved",
            [button(format!("{title}\n{date}"), open).view(), button("Forget", forget).view()],
        )
    };
    let list =
        move || Some(group("choices", games.get().into_iter().map(entry).collect::<Vec<_>>()));
    let about = format!(
        "This browser keeps the last {RECENT_GAMES} games that you played, explored or imported."
    );
    group("form", [paragraph("quiet", about), dynamic(list)])
}
