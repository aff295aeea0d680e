//! Form controls, each with its label.

use futures::future::{AbortHandle, abortable};
use leptos::prelude::*;
use morris::message;
use morris::words::Message;

use super::notices::Alert;
use crate::app::App;
use crate::language::say;
use crate::model::desk::Notice;
use crate::model::known::Known;

#[component]
pub fn Checkbox(
    label: String,
    #[prop(into)] checked: Signal<bool>,
    on_change: impl Fn(bool) + 'static,
) -> impl IntoView {
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=checked on:change:target=move |event| on_change(event.target().checked()) />
            {label}
        </label>
    }
}

/// A drop-down list of values, each with its name.
#[component]
pub fn Select<T: Copy + PartialEq + Send + Sync + 'static>(
    label: String,
    options: impl Fn() -> Vec<(T, Message)> + Send + Sync + 'static,
    chosen: impl Fn() -> T + Copy + Send + Sync + 'static,
    on_choose: impl Fn(T) + 'static,
) -> impl IntoView {
    let options = Memo::new(move |_| options());
    let option = move |(nth, (value, name)): (usize, (T, Message))| {
        view! { <option value=nth prop:selected=move || chosen() == value>{say(name)}</option> }
    };
    let choose = move |nth: String| {
        let value = nth.parse().ok().and_then(|nth: usize| Some(options.read().get(nth)?.0));
        if let Some(value) = value {
            on_choose(value);
        }
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <select on:change:target=move |event| choose(event.target().value())>
                {move || options.get().into_iter().enumerate().map(option).collect_view()}
            </select>
        </label>
    }
}

/// A button that says, for a moment, how the copying went.
#[component]
pub fn CopyButton(label: String, text: impl Fn() -> String + 'static) -> impl IntoView {
    let shown = RwSignal::new(label.clone());
    let copy = move |_| {
        let label = label.clone();
        let text = text();
        leptos::task::spawn_local(async move {
            let copied = crate::browser::files::copy(&text).await;
            shown.try_set(if copied.is_ok() { say!("copied") } else { say!("copy-blocked") });
            gloo_timers::future::TimeoutFuture::new(1500).await;
            shown.try_set(label);
        });
    };
    view! { <button type="button" on:click=copy>{shown}</button> }
}

/// A button that makes a file, which may take a while, and says so if that fails. The work goes on
/// when its dialog is closed.
#[component]
pub fn SaveButton<F: Future<Output = Result<(), Message>> + 'static>(
    label: String,
    /// It may say which of how many parts it has come to.
    save: impl Fn(RwSignal<Option<[usize; 2]>>) -> F + 'static,
) -> impl IntoView {
    let app = App::get();
    let outcome = RwSignal::new(Known::Ready(()));
    let part = RwSignal::new(None);
    let under_way = StoredValue::new(None::<AbortHandle>);
    let begin = move |_| {
        outcome.set(Known::Waiting);
        part.set(None);
        let (saving, handle) = abortable(save(part));
        under_way.set_value(Some(handle));
        leptos::task::spawn_local(async move {
            let saved = saving.await.unwrap_or(Ok(()));
            let unseen = outcome.try_set(saved.map_or_else(Known::Failed, Known::Ready));
            if let Some(Known::Failed(cause)) = unseen {
                let text = message!("file-not-saved", cause = app.connection.explain(cause));
                app.command(|desk| desk.notify(Some(Notice::Error(text))));
            }
        });
    };
    let is_busy = move || *outcome.read() == Known::Waiting;
    let text = move || match part.get() {
        _ if !is_busy() => label.clone(),
        Some([nth, all]) => say!("file-progress", nth, all),
        None => say!("file-making"),
    };
    let cancel = move |_| {
        if let Some(work) = under_way.get_value() {
            work.abort();
        }
    };
    view! {
        <button type="button" disabled=is_busy on:click=begin>{text}</button>
        <button type="button" hidden=move || !is_busy() || part.read().is_none() on:click=cancel>{say!("cancel")}</button>
        {move || outcome.read().failure().map(|cause| view! { <Alert text=app.connection.explain(cause) /> })}
    }
}
