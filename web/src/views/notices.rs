//! Progress, failures and other messages.

use leptos::prelude::*;
use morris::words::Message;
use morris::{Analysis, Rules};

use crate::app::App;
use crate::language::say;
use crate::model::desk::Notice;
use crate::model::known::Known;
use crate::model::tables::Hosts;
use crate::model::view::Dialog;
use crate::tables::library::{Status, Step};

/// An error, and what can be done about it.
#[component]
pub fn Alert(text: Message, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! { <div class="notice error" role="alert"><p>{say(text)}</p>{children.map(|children| children())}</div> }
}

/// An alert for as long as something has failed to come.
#[component]
pub fn Failure(
    error: impl Fn() -> Option<Message> + Send + Sync + 'static,
    /// Without this, all that has failed is tried again.
    #[prop(optional, into)]
    on_retry: Option<Callback<()>>,
) -> impl IntoView {
    let app = App::get();
    let text = Memo::new(move |_| error().map(|cause| app.connection.explain(cause)));
    let retry = move |_| match on_retry {
        Some(on_retry) => on_retry.run(()),
        None => app.retry(),
    };
    move || {
        let text = text.get()?;
        Some(view! { <Alert text><button on:click=retry>{say!("retry")}</button></Alert> })
    }
}

/// Text that is read out when it changes.
#[component]
pub fn Feedback(
    text: impl Fn() -> Option<Message> + Send + Sync + 'static,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let text = Memo::new(move |_| text());
    view! { <p class="feedback" aria-live="polite">{move || text.get().map(say)}{children.map(|children| children())}</p> }
}

#[component]
pub fn Progress(#[prop(into)] label: Signal<String>, share: Signal<Option<u8>>) -> impl IntoView {
    view! { <label>{move || label.get()} <progress max="100" value=move || share.get() /></label> }
}

/// What the app itself has to say.
#[component]
pub fn Messages(
    /// A dialog that shows them takes them off the page behind it.
    #[prop(optional)]
    is_in_dialog: bool,
) -> impl IntoView {
    let app = App::get();
    let is_here = move || is_in_dialog || app.dialog.get() != Some(Dialog::Games);
    let notice = Memo::new(move |_| if is_here() { app.desk().notice().cloned() } else { None });
    let dismiss = move || view! { <button on:click=move |_| app.command(|desk| desk.notify(None))>{say!("dismiss")}</button> };
    let shown = move || {
        Some(match notice.get()? {
            Notice::Error(text) => view! { <Alert text>{dismiss()}</Alert> }.into_any(),
            Notice::Failure(cause) => view! { <Alert text=app.connection.explain(cause)>{dismiss()}</Alert> }.into_any(),
            Notice::Note(text) => view! { <div class="notice"><p>{say(text)}</p>{dismiss()}</div> }.into_any(),
            Notice::Done(text) => view! {
                <div class="notice done" aria-live="polite"><p>{say(text)}</p><button on:click=move |_| app.command(|desk| desk.undo())>{say!("undo")}</button></div>
            }
            .into_any(),
        })
    };
    view! {
        {shown}
        <Show when=move || is_here() && app.desk().saved().has_refused()>
            <p class="notice warning standing" aria-live="polite">
                {say!("storage-full")}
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
        Status::Failed(error) | Status::Ready(Hosts::Failed(error)) => {
            known.read().failure().or(Some(error))
        }
        _ => known.read().failure(),
    };
    let share = Signal::derive(move || match status.get() {
        Status::Loading(Some(Step::Downloading(share) | Step::Solving(share))) => Some(share),
        _ => None,
    });
    let is_solving = move || matches!(status.get(), Status::Loading(Some(Step::Solving(_))));
    let label =
        Signal::derive(
            move || if is_solving() { say!("table-solving") } else { say!("table-loading") },
        );
    view! {
        <Failure error />
        <Show when=move || known.get() == Known::Waiting && status.get() != Status::Cancelled>
            <div class="notice busy">
                <Progress label share />
                <Show when=is_solving>
                    <button on:click=move |_| library.cancel(rules.get())>{say!("cancel")}</button>
                </Show>
            </div>
        </Show>
        <Show when=move || status.get() == Status::Cancelled>
            <div class="notice">
                <p>{say!("solve-cancelled")}</p>
                <button on:click=move |_| library.resume(rules.get())>{say!("solve")}</button>
            </div>
        </Show>
    }
}
