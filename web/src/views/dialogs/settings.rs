//! What the page has of the large tables, and where they are.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use morris::text::excerpt;
use morris::words::Message;
use morris::{Game, message};
use web_sys::Url;

use super::holdings::Holdings;
use super::keep::Keep;
use crate::app::App;
use crate::browser::task::Task;
use crate::language::say;
use crate::tables::hosted;
use crate::views::notices::Alert;

/// The address of the folder that `typed` means, if it means any.
fn folder(typed: &str) -> Result<Option<String>, Message> {
    let typed = typed.trim();
    if typed.is_empty() {
        return Ok(None);
    }
    let is_relative = typed.starts_with(['/', '.']);
    let here = window().location().href().unwrap_or_default();
    let url = if is_relative { Url::new_with_base(typed, &here) } else { Url::new(typed) };
    let url = url.ok().filter(|url| matches!(url.protocol().as_str(), "http:" | "https:"));
    let url = url.ok_or_else(|| message!("settings-no-address", text = excerpt(typed)))?;
    let path = url.pathname();
    let is_file = |name: &str| [".morris", ".html", ".json"].iter().any(|end| name.ends_with(end));
    let folder = match path.rsplit_once('/') {
        Some((folder, name)) if is_file(name) => folder,
        _ => path.trim_end_matches('/'),
    };
    Ok(Some(format!("{}{folder}/", url.origin())))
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
                    Err(cause) => error.set(Some(message!("settings-refused", cause))),
                }
                is_trying.set(false);
            }))),
            Err(cause) => error.set(Some(cause)),
        }
    };
    let shown = app.rules.get();
    let rules = if shown.is_small() { Game::Nine.into() } else { shown };
    view! {
        <form class="form" on:submit=submit>
            <Holdings rules with_commands=true />
            <Keep rules />
            <label class="field">
                <span>{say!("settings-address")}</span>
                <input type="text" inputmode="url" spellcheck="false" placeholder="https://example.org/tables/" bind:value=typed />
            </label>
            {move || error.get().map(|text| view! { <Alert text /> })}
            <div class="row">
                <button>{move || if is_trying.get() { say!("settings-trying") } else { say!("save") }}</button>
            </div>
        </form>
    }
}
