//! The list of saved games.

use std::time::Duration;

use leptos::ev::{self, FocusEvent, KeyboardEvent, MouseEvent, SubmitEvent};
use leptos::html::Input;
use leptos::prelude::*;
use morris::record::Record;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Element;

use crate::app::App;
use crate::browser::{files, timer};
use crate::language::{self, say};
use crate::model::caption::Caption;
use crate::model::saved::SavedGame;
use crate::model::search::Search;
use crate::model::{import, thumbnail};
use crate::signals::depend_on;
use crate::views::keys;
use crate::views::notices::Messages;

/// Rows are drawn so many at a time, and by themselves up to `PAGE`.
const BATCH: usize = 25;
const PAGE: usize = 250;
/// A record of more bytes than this is read after its row is on the screen.
const SHORT_PGN: usize = 2000;

#[component]
pub fn Games() -> impl IntoView {
    let app = App::get();
    let other_tabs = RwSignal::new(0);
    let listener = window_event_listener(ev::storage, move |_| *other_tabs.write() += 1);
    on_cleanup(move || listener.remove());
    let writes = Memo::new(move |_| app.desk().saved().writes);
    let all = Memo::new(move |_| {
        depend_on(writes);
        other_tabs.track();
        app.desk_untracked().saved().games()
    });
    let search = RwSignal::new(String::new());
    let wanted = RwSignal::new(PAGE);
    let drawn = RwSignal::new(BATCH);
    let found = Memo::new(move |_| {
        let all = all.read();
        let mut search = Search::new(&search.read(), language::current());
        (0..all.len()).filter(|&nth| search.finds(&all[nth].1)).collect::<Vec<_>>()
    });
    Effect::watch(move || search.track(), move |(), _, _| drawn.set(BATCH), false);
    Effect::new(move || {
        if drawn.get() < wanted.get().min(found.read().len()) {
            timer::after(Duration::ZERO, move || *drawn.write() += BATCH);
        }
    });
    let rows = move || {
        let all = all.read();
        let found = found.read();
        found.iter().take(drawn.get()).map(|&nth| all[nth].clone()).collect::<Vec<_>>()
    };
    let count = move || {
        let found = found.read().len();
        let count = all.read().len();
        if found == count { say!("games-count", count) } else { say!("games-found", found, count) }
    };
    let export = move |_| {
        files::save(
            "morris-games.pgn",
            files::PGN,
            &import::export(all.read().iter().map(|(_, game)| game)),
        )
    };
    let study = move |_| {
        let games = found.read().iter().map(|&nth| all.read()[nth].1.clone()).collect();
        app.study(games);
    };
    view! {
        <div class="form">
            <div class="row">
                <input type="search" aria-label=say!("games-search") placeholder=say!("games-search-hint") bind:value=search />
                <button disabled=move || all.read().is_empty() on:click=export>{say!("games-export")}</button>
                <button disabled=move || found.read().is_empty() on:click=study>
                    {move || if search.read().trim().is_empty() { say!("games-review-all") } else { say!("games-review-these") }}
                </button>
            </div>
            <p class="quiet">
                {count}
                " "{say!("games-kept")}
            </p>
            <div class="pinned"><Messages is_in_dialog=true /></div>
            <div class="choices">
                <For each=rows key=|(id, game)| (id.clone(), game.saved, game.title.clone()) let:row>
                    <Row id=row.0 game=row.1 />
                </For>
            </div>
            <Show when=move || wanted.get() < found.read().len()>
                <button on:click=move |_| *wanted.write() += PAGE>{say!("games-more")}</button>
            </Show>
        </div>
    }
}

#[component]
fn Row(id: String, game: SavedGame) -> impl IntoView {
    let app = App::get();
    let id = StoredValue::new(id);
    let record = RwSignal::new(None);
    let is_renaming = RwSignal::new(false);
    let SavedGame { saved, title, pgn } = game.clone();
    let is_short = game.pgn.len() <= SHORT_PGN;
    let read = move || record.set(Record::from_pgn(&pgn).ok());
    if is_short {
        read()
    } else {
        timer::after(Duration::ZERO, read)
    }

    let caption = Memo::new(move |_| match &*record.read() {
        Some(record) => Caption::of(record, &title),
        None => Caption::of_title(&title),
    });
    let board =
        move || record.read().as_ref().map(|record| thumbnail::of(&record.end().position().into()));
    let date =
        js_sys::Date::new(&(saved as f64).into()).to_locale_string("default", &JsValue::UNDEFINED);
    let open = move |event: MouseEvent| {
        if keys::is_within(&event, ".actions, form") {
            return;
        }
        app.command(|desk| desk.open_saved(&id.read_value()));
        app.close_dialog();
    };
    let name = move || {
        record.read_untracked().as_ref().and_then(|record| record.tag("Event").map(String::from))
    };
    let rename = move |name: Option<String>| {
        // The box loses the focus as it goes, which is no second answer.
        if is_renaming.try_get_untracked() != Some(true) {
            return;
        }
        is_renaming.set(false);
        if let Some(name) = name {
            app.command(|desk| desk.rename(&id.get_value(), &name));
        }
    };
    view! {
        <div class="saved" data-saved on:click=open>
            <button class="open">
                <span class="thumbnail" aria-hidden="true" inner_html=board />
                <b>{move || say(caption.get().name)}</b>
                <span>{move || caption.get().about.map(say)}</span>
                <time>{String::from(date)}</time>
            </button>
            <div class="actions">
                <button on:click=move |_| is_renaming.set(true)>{say!("rename")}</button>
                <button on:click=move |_| app.command(|desk| desk.forget(&id.get_value()))>{say!("forget")}</button>
            </div>
            <Show when=move || is_renaming.get()><Rename name=name().unwrap_or_default() on_done=rename /></Show>
        </div>
    }
}

/// A name is kept however the person leaves it, except by Esc or Cancel.
#[component]
fn Rename(name: String, on_done: impl Fn(Option<String>) + Copy + 'static) -> impl IntoView {
    let name = RwSignal::new(name);
    let field = NodeRef::<Input>::new();
    field.on_load(|field| request_animation_frame(move || field.select()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_done(Some(name.get()));
    };
    let escape = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            // Otherwise the dialog would close too.
            event.prevent_default();
            on_done(None);
        }
    };
    let leave = move |event: FocusEvent| {
        let next = event.related_target().and_then(|next| next.dyn_into::<Element>().ok());
        if !next.is_some_and(|next| next.matches(".saved form *").unwrap_or(false))
            && let Some(name) = name.try_get_untracked()
        {
            on_done(Some(name));
        }
    };
    // Safari gives a button no focus, so pressing one would count as leaving.
    let keep_focus = |event: MouseEvent| event.prevent_default();
    view! {
        <form class="row" on:submit=submit on:keydown=escape on:focusout=leave>
            <input node_ref=field type="text" aria-label=say!("games-name") maxlength="200" bind:value=name />
            <button class="primary" on:mousedown=keep_focus>{say!("save")}</button>
            <button type="button" on:mousedown=keep_focus on:click=move |_| on_done(None)>{say!("cancel")}</button>
        </form>
    }
}
