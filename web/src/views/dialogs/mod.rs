//! All that sits behind a button.

pub mod check;
mod games;
pub mod import;
mod rules;
mod settings;
pub mod share;

use leptos::prelude::*;

use super::keys;
use super::widgets::{button, dynamic};
use crate::app::{App, Dialog};
use crate::derived::{derived, effect};

pub fn view(app: App) -> AnyView {
    let element = NodeRef::<leptos::html::Dialog>::new();
    let open = derived(move || app.dialog.get());
    effect(move || match (element.get(), open.get()) {
        (Some(element), Some(_)) => drop(element.show_modal()),
        (Some(element), None) => element.close(),
        (None, _) => {}
    });
    let title = move || match open.get()? {
        Dialog::Games => Some("Recent games".into()),
        dialog => Some(format!("{dialog:?}")),
    };
    let content = move || {
        let build = match open.get()? {
            Dialog::Rules => rules::view,
            Dialog::Import => import::view,
            Dialog::Share => share::view,
            Dialog::Games => games::view,
            Dialog::Settings => settings::view,
            Dialog::Keys => key_list,
        };
        Some(untrack(|| build(app)))
    };
    // Only the backdrop counts as the dialog itself: its content fills the rest.
    let press = move |event: leptos::ev::MouseEvent| {
        if !keys::is_within(&event, "dialog > div") {
            app.dialog.set(None);
        }
    };
    // The event comes late, when another dialog may have been opened.
    let closed = move |_: web_sys::Event| {
        if element.get_untracked().is_some_and(|element| !element.open()) {
            app.dialog.set(None);
        }
    };
    view! {
        <dialog node_ref=element aria-labelledby="dialog-title" on:close=closed on:mousedown=press>
            <div>
                <div class="title">
                    <h2 id="dialog-title">{title}</h2>
                    {button("Close", move || app.dialog.set(None)).view()}
                </div>
                {dynamic(content)}
            </div>
        </dialog>
    }
    .into_any()
}

fn key_list(_: App) -> AnyView {
    let entry = |(keys, action): (&'static str, &'static str)| {
        view! { <dt>{keys.split(' ').map(|key| view! { <kbd>{key}</kbd> }).collect_view()}</dt><dd>{action}</dd> }
    };
    view! { <dl class="keys">{Vec::from(keys::HELP.map(entry))}</dl> }.into_any()
}
