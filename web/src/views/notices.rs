//! Progress, failures and other messages.

use leptos::prelude::*;
use morris::{Analysis, Game, Rules};

use super::widgets::{alert, button, dynamic, group, live, paragraph, when};
use crate::app::{App, Dialog, Notice};
use crate::derived::{Derived, derived};
use crate::tables::library::{Known, Status};

/// The app's own messages, and the state of the table that `known` comes from.
pub fn view(app: App, rules: Derived<Rules>, known: Derived<Known<Analysis>>) -> AnyView {
    group("notices", [messages(app), table(app, rules, known)])
}

pub fn messages(app: App) -> AnyView {
    let notice = derived(move || app.notice());
    let dismiss = move || button("Dismiss", move || app.notify(None)).view();
    let unsaved =
        "This browser's storage is blocked or full, so the game is kept in the address only.";
    group(
        "notices",
        [
            dynamic(move || match notice.get()? {
                Notice::Error(text) => Some(alert(text, vec![dismiss()])),
                Notice::Note(text) => Some(group("notice", [paragraph("", text), dismiss()])),
            }),
            when(move || app.is_unsaved.get(), move || paragraph("notice", unsaved)),
        ],
    )
}

pub fn table(app: App, rules: Derived<Rules>, known: Derived<Known<Analysis>>) -> AnyView {
    let status = derived(move || app.library.status(rules.get()));
    let failure = derived(move || match (known.get(), status.get()) {
        (Known::Failed(error), _) | (_, Status::Failed(error) | Status::Ready(Some(error))) => {
            Some(error)
        }
        _ => None,
    });
    let retry = move |label| button(label, move || app.library.retry(rules.get())).view();
    let share = live(move || match status.get() {
        Status::Downloading(share) | Status::Solving(share) => Some(share),
        _ => None,
    });
    let is_solving = move || matches!(status.get(), Status::Solving(_));
    let is_busy = move || known.get() == Known::Waiting && status.get() != Status::Cancelled;
    let busy = move || {
        let label =
            live(move || if is_solving() { "Solving this game here" } else { "Loading the table" });
        let cancel = move || button("Cancel", move || app.library.cancel(rules.get())).view();
        group("notice busy", [progress(label, share), when(is_solving, cancel)])
    };
    let cancelled =
        move || group("notice", [paragraph("", "The solve was cancelled."), retry("Solve")]);
    group(
        "notices",
        [
            dynamic(move || Some(alert(failure.get()?, vec![retry("Retry")]))),
            when(is_busy, busy),
            when(move || status.get() == Status::Cancelled, cancelled),
        ],
    )
}

pub fn progress(label: Signal<&'static str>, share: Signal<Option<u8>>) -> AnyView {
    let percent = move || share.get().map(|share| share.to_string());
    view! { <label>{move || label.get()} <progress max="100" value=percent /></label> }.into_any()
}

/// Says plainly where the tables end, and how to get more.
pub fn outside(app: App, known: Derived<Known<Analysis>>) -> AnyView {
    let has_unknown = move || {
        known.get().ready().is_some_and(|a| a.turns().iter().any(|ranked| ranked.value.is_none()))
    };
    when(has_unknown, move || {
        let text = live(move || {
            let is_known = known.get().ready().is_some_and(|analysis| analysis.is_exact());
            let what = if is_known { "Some moves lead" } else { "This position is" };
            let tables =
                if app.library.address().is_empty() { "shipped tables" } else { "tables at hand" };
            let rest = match app.rules.get().game() {
                Game::Morabaraba if app.rules.get().placing_only() => "This game is not solved.",
                Game::Lasker | Game::Morabaraba => "Only the endgames of this game are solved.",
                _ => "",
            };
            format!("{what} outside the {tables}. {rest}")
        });
        let how = button("Get more tables", move || app.dialog.set(Some(Dialog::Settings)));
        group("notice", [paragraph("", text), how.view()])
    })
}

/// The rows of a shipped file, once they have come, and the message if they do not.
pub fn shipped_rows<T>(name: &'static str) -> (RwSignal<Vec<T>>, AnyView)
where
    T: serde::de::DeserializeOwned + Send + Sync + 'static,
{
    let (rows, failure) = (RwSignal::new(Vec::new()), RwSignal::new(None));
    let load = move || {
        failure.set(None);
        leptos::task::spawn_local(async move {
            match crate::tables::shipped::rows(name).await {
                Ok(loaded) => drop(rows.try_set(loaded)),
                Err(error) => drop(failure.try_set(Some(error))),
            }
        });
    };
    load();
    (rows, dynamic(move || Some(alert(failure.get()?, vec![button("Retry", load).view()]))))
}
