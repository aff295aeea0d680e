//! Says plainly where the tables end, and how to get more.

use leptos::prelude::*;
use morris::message;
use morris::words::Message;

use super::notices::{Alert, Progress};
use crate::app::App;
use crate::language::say;
use crate::model::tables::{Hosts, Tables};
use crate::model::view::Dialog;
use crate::model::words;
use crate::tables::library::Status;
use crate::tables::local_solve::SolveStatus;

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
        let rules = app.rules.get();
        let is_hosted = app.library.is_hosted(rules);
        let mut text = if is_known {
            message!("outside-moves", is_hosted)
        } else {
            message!("outside-position", is_hosted)
        };
        if app.library.is_complete(rules) {
            text = text.then(message!("outside-unreachable"));
        }
        say(text)
    };
    let is_running =
        Memo::new(move |_| report.read().as_ref().is_some_and(|report| report.running));
    let offer = move || {
        match report.get() {
        Some(status) if status.slices_left > 0 => view! { <SolveOffer status /> }.into_any(),
        _ => view! { <button on:click=move |_| app.open(Dialog::Settings)>{say!("get-tables")}</button> }.into_any(),
    }
    };
    let share = Signal::derive(move || report.get()?.share.map(|share| (100.0 * share) as u8));
    let left = move || Some(say!("solve-left", minutes = minutes(report.get()?.seconds)));
    view! {
        <Show when=move || has_unknown() && !is_running.get()>
            <div class="notice standing"><p>{text}</p>{offer}</div>
        </Show>
        <Show when=move || is_running.get()>
            <div class="notice standing">
                <Progress label=say!("solve-running") share />
                <button on:click=move |_| app.solve.cancel()>{say!("cancel")}</button>
                <small>{left}</small>
            </div>
        </Show>
    }
}

#[component]
fn SolveOffer(status: SolveStatus) -> impl IntoView {
    let app = App::get();
    let stop = status.error.map(|cause| view! { <Alert text=message!("solve-stopped", cause) /> });
    let needs = say!(
        "solve-needs",
        minutes = minutes(status.seconds),
        memory = gigabytes(status.memory),
        disk = gigabytes(status.disk)
    );
    view! {
        {stop}
        <button on:click=move |_| app.solve.start()>{say!("solve-here", game = words::short_name(app.rules.get()))}</button>
        <small>{needs}</small>
    }
}

fn minutes(seconds: u64) -> u64 {
    seconds.div_ceil(60).max(1)
}

/// Rounded up to a tenth.
fn gigabytes(bytes: u64) -> Message {
    let tenths = bytes.div_ceil(100_000_000);
    message!("gigabytes", whole = tenths / 10, tenth = tenths % 10)
}
