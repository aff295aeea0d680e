//! Progress, failures and other messages.

use leptos::prelude::*;
use morris::{Analysis, Rules};
use serde::de::DeserializeOwned;

use crate::app::{App, Dialog};
use crate::model::desk::Notice;
use crate::model::known::Known;
use crate::tables::library::{Status, Step};
use crate::tables::shipped;

/// An error, and what can be done about it.
#[component]
pub fn Alert(text: String, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! { <div class="notice error" role="alert"><p>{text}</p>{children.map(|children| children())}</div> }
}

/// An alert for as long as there is an error.
#[component]
pub fn Failure(
    error: impl Fn() -> Option<String> + Send + Sync + 'static,
    on_retry: impl Fn() + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let error = Memo::new(move |_| error());
    move || {
        let text = error.get()?;
        Some(view! { <Alert text><button on:click=move |_| on_retry()>"Retry"</button></Alert> })
    }
}

/// Text that is read out when it changes.
#[component]
pub fn Feedback(
    text: impl Fn() -> String + Send + Sync + 'static,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! { <p class="feedback" aria-live="polite">{move || text()}{children.map(|children| children())}</p> }
}

#[component]
pub fn Progress(
    #[prop(into)] label: Signal<&'static str>,
    share: Signal<Option<u8>>,
) -> impl IntoView {
    view! { <label>{move || label.get()} <progress max="100" value=move || share.get() /></label> }
}

/// What the app itself has to say.
#[component]
pub fn Messages(
    /// A dialog that shows them takes them off the page behind it.
    #[prop(optional)]
    is_in_dialog: bool,
) -> impl IntoView {
    let App { desk, dialog, .. } = App::get();
    let is_here = move || is_in_dialog || dialog.get() != Some(Dialog::Games);
    let notice = Memo::new(move |_| desk.read().notice().cloned().filter(|_| is_here()));
    let dismiss =
        move || view! { <button on:click=move |_| desk.write().notify(None)>"Dismiss"</button> };
    let shown = move || {
        Some(match notice.get()? {
            Notice::Error(text) => view! { <Alert text>{dismiss()}</Alert> }.into_any(),
            Notice::Note(text) => view! { <div class="notice"><p>{text}</p>{dismiss()}</div> }.into_any(),
            Notice::Done(text) => view! {
                <div class="notice done" aria-live="polite"><p>{text}</p><button on:click=move |_| desk.write().undo()>"Undo"</button></div>
            }
            .into_any(),
        })
    };
    view! {
        {shown}
        <Show when=move || is_here() && desk.read().saved().has_refused()>
            <p class="notice warning" aria-live="polite">
                "This browser's storage is blocked or full, so your latest games and progress last only while this tab is open. "
                "Under Games you can export them, or forget some to make room."
            </p>
        </Show>
    }
}

/// The state of the table that `known` comes from.
#[component]
pub fn TableNotices(rules: Memo<Rules>, known: Memo<Known<Analysis>>) -> impl IntoView {
    let library = App::get().library;
    let status = Memo::new(move |_| library.status(rules.get()));
    let error = move || match status.get() {
        Status::Failed(error) | Status::Ready(Some(error)) => {
            known.read().failure().or(Some(error))
        }
        _ => known.read().failure(),
    };
    let retry = move || library.retry(rules.get());
    let share = Signal::derive(move || match status.get() {
        Status::Loading(Some(Step::Downloading(share) | Step::Solving(share))) => Some(share),
        _ => None,
    });
    let is_solving = move || matches!(status.get(), Status::Loading(Some(Step::Solving(_))));
    let label =
        Signal::derive(
            move || if is_solving() { "Solving this game here" } else { "Loading the table" },
        );
    view! {
        <Failure error on_retry=retry />
        <Show when=move || known.get() == Known::Waiting && status.get() != Status::Cancelled>
            <div class="notice busy">
                <Progress label share />
                <Show when=is_solving>
                    <button on:click=move |_| library.cancel(rules.get())>"Cancel"</button>
                </Show>
            </div>
        </Show>
        <Show when=move || status.get() == Status::Cancelled>
            <div class="notice">
                <p>"The solve was cancelled."</p>
                <button on:click=move |_| retry()>"Solve"</button>
            </div>
        </Show>
    }
}

/// Fills `rows` from a shipped file, and says so if that fails.
#[component]
pub fn ShippedRows<T: DeserializeOwned + Send + Sync + 'static>(
    name: &'static str,
    rows: RwSignal<Vec<T>>,
) -> impl IntoView {
    let failure = RwSignal::new(None);
    let load = move || {
        failure.set(None);
        leptos::task::spawn_local(async move {
            match shipped::rows(name).await {
                Ok(loaded) => drop(rows.try_set(loaded)),
                Err(error) => drop(failure.try_set(Some(error))),
            }
        });
    };
    load();
    view! { <Failure error=move || failure.get() on_retry=load /> }
}
