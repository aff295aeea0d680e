//! Says plainly where the tables end, and how to get more.

use leptos::prelude::*;

use super::notices::{Alert, Progress};
use crate::app::App;
use crate::model::tables::{Hosts, Tables};
use crate::model::view::Dialog;
use crate::model::words;
use crate::tables::library::Status;

#[component]
pub fn OutsideTables() -> impl IntoView {
    let app = App::get();
    let analysis = move || app.known.get().ready();
    let report = app.solve.report;
    // A host that has failed has its own message.
    let has_unknown = move || {
        analysis().is_some_and(|a| a.turns().iter().any(|ranked| ranked.value.is_none()))
            && app.library.status(app.rules.get()) == Status::Ready(Hosts::Answered)
    };
    let text = move || {
        let is_known = analysis().is_some_and(|analysis| analysis.value().is_some());
        let what = if is_known { "Some moves lead" } else { "This position is" };
        let rules = app.rules.get();
        let tables = if app.library.is_hosted(rules) { "tables at hand" } else { "shipped tables" };
        let rest =
            if app.library.is_complete(rules) { " No game from the start comes here." } else { "" };
        format!("{what} outside the {tables}.{rest}")
    };
    let is_running =
        Memo::new(move |_| report.read().as_ref().is_some_and(|report| report.running));
    let offer = move || {
        match report.get().filter(|report| report.slices_left > 0) {
        Some(report) => view! {
            {report.error.map(|cause| view! { <Alert text=format!("The solve has stopped: {cause}") /> })}
            <button on:click=move |_| app.solve.start()>
                {format!("Solve {} on this computer", words::short_name(app.rules.get()))}
            </button>
            <small>{format!(
                "It takes about {}, up to {} of memory, and up to {} of disk.",
                words::minutes(report.seconds), words::gigabytes(report.memory), words::gigabytes(report.disk)
            )}</small>
        }
        .into_any(),
        None => view! { <button on:click=move |_| app.open(Dialog::Settings)>"Get more tables"</button> }.into_any(),
    }
    };
    let share = Signal::derive(move || report.get()?.share.map(|share| (100.0 * share) as u8));
    let left = move || {
        report.get().map(|report| {
            format!(
                "About {} left. Colours appear as the work goes on.",
                words::minutes(report.seconds)
            )
        })
    };
    view! {
        <Show when=move || has_unknown() && !is_running.get()>
            <div class="notice standing"><p>{text}</p>{offer}</div>
        </Show>
        <Show when=move || is_running.get()>
            <div class="notice standing">
                <Progress label="Solving on this computer" share />
                <button on:click=move |_| app.solve.cancel()>"Cancel"</button>
                <small>{left}</small>
            </div>
        </Show>
    }
}
