//! Where the large tables are.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use morris::Game;
use morris::text::excerpt;
use web_sys::Url;

use crate::app::App;
use crate::browser::task::Task;
use crate::tables::hosted;
use crate::views::notices::Alert;

/// The address of the folder that `typed` means, if it means any.
fn folder(typed: &str) -> Result<Option<String>, String> {
    let typed = typed.trim();
    if typed.is_empty() {
        return Ok(None);
    }
    let is_relative = typed.starts_with(['/', '.']);
    let here = window().location().href().unwrap_or_default();
    let url = if is_relative { Url::new_with_base(typed, &here) } else { Url::new(typed) };
    let url = url.ok().filter(|url| matches!(url.protocol().as_str(), "http:" | "https:"));
    let url = url.ok_or_else(|| {
        format!("\"{}\" is not an address: start it with https:// or http://", excerpt(typed))
    })?;
    let path = url.pathname();
    let folder = path
        .rsplit_once('/')
        .filter(|(_, file)| [".morris", ".html", ".json"].iter().any(|end| file.ends_with(end)));
    Ok(Some(format!(
        "{}{}/",
        url.origin(),
        folder.map_or(path.trim_end_matches('/'), |(folder, _)| folder)
    )))
}

#[component]
pub fn Settings() -> impl IntoView {
    let app = App::get();
    let typed = RwSignal::new(app.library.address().unwrap_or_default());
    let error = RwSignal::new(None);
    let trying = StoredValue::new(None);
    let is_trying = RwSignal::new(false);
    let keep = move |address| {
        app.use_tables_at(address);
        app.close_dialog();
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        error.set(None);
        match folder(&typed.get_untracked()) {
            Ok(None) => keep(None),
            Ok(Some(address)) => trying.set_value(Some(Task::spawn(async move {
                is_trying.set(true);
                match hosted::try_out(app.rules.get_untracked(), &address).await {
                    Ok(()) => keep(Some(address)),
                    Err(cause) => error.set(Some(format!("{cause}. The address was not kept."))),
                }
                is_trying.set(false);
            }))),
            Err(cause) => error.set(Some(cause)),
        }
    };
    let command =
        Some(app.rules.get()).filter(|rules| !rules.is_small()).unwrap_or(Game::Nine.into());
    view! {
        <form class="form" on:submit=submit>
            <p>"The tables of the 24-point games are too large to come with the page. Build them, and open the page that the second command serves:"</p>
            <pre>{format!("solver solve {command}\nsolver serve")}</pre>
            <label class="field">
                <span>"Or give the address of a folder of tables, or of a site that has them"</span>
                <input type="text" inputmode="url" spellcheck="false" placeholder="https://example.org/tables/" bind:value=typed />
            </label>
            {move || error.get().map(|text| view! { <Alert text /> })}
            <div class="row">
                <button class="primary">{move || if is_trying.get() { "Trying the address…" } else { "Save" }}</button>
            </div>
        </form>
    }
}
