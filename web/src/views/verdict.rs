//! The position in words.

use leptos::prelude::*;
use morris::Outcome;

use super::game_board::BoardState;
use crate::language::say;
use crate::model::verdict::Verdict;

#[component]
pub fn VerdictCard(verdict: impl Fn() -> Verdict + Send + Sync + 'static) -> impl IntoView {
    let verdict = Memo::new(move |_| verdict());
    view! {
        <div class="verdict" role="status" data-result=move || verdict.read().result.map(|r| r.to_string())>
            <span class="task">{move || verdict.get().task.map(say)}</span>
            <span class="spoken">{move || verdict.get().task.map(|_| " · ")}</span>
            <strong>{move || verdict.get().headline.map(say)}</strong>
            " "
            <span class="tally">{move || verdict.get().tally.map(say)}</span>
            {move || verdict.get().tally.map(|_| " ")}
            <span class="detail">{move || verdict.get().detail.map(say)}</span>
        </div>
    }
}

/// How many of the legal turns win, draw and lose.
#[component]
pub fn ResultBar(state: BoardState) -> impl IntoView {
    let parts = [
        (Some(Outcome::Win), "wins"),
        (Some(Outcome::Draw), "draws"),
        (None, "unknown"),
        (Some(Outcome::Loss), "losses"),
    ];
    let part = move |(outcome, class): (Option<Outcome>, &'static str)| {
        let count = Memo::new(move |_| {
            let shown = state.shown.read();
            shown.analysis.as_ref().map_or(0, |analysis| analysis.count(outcome))
        });
        view! {
            <span class=class hidden=move || count.get() == 0 style=move || format!("flex-grow:{}", count.get())>
                {move || say!("bar-part", outcome, count = count.get())}
            </span>
        }
    };
    view! { <p class="bar" hidden=move || state.shown.with(|shown| shown.has_signs || shown.position.end().is_some())>{parts.map(part)}</p> }
}
