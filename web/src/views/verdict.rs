//! The position in words.

use leptos::prelude::*;
use morris::Outcome;

use super::game_board::BoardState;
use crate::model::verdict::Verdict;

#[component]
pub fn VerdictCard(verdict: impl Fn() -> Verdict + Send + Sync + 'static) -> impl IntoView {
    let verdict = Memo::new(move |_| verdict());
    view! {
        <div class="verdict" role="status" data-result=move || verdict.read().result.map(|r| r.to_string())>
            <span class="task">{move || verdict.get().task}</span>
            <span class="spoken">{move || verdict.read().joint()}</span>
            <strong>{move || verdict.get().headline}</strong>
            " "
            <span class="tally">{move || verdict.get().tally}</span>
            {move || (!verdict.read().tally.is_empty()).then_some(" ")}
            <span class="detail">{move || verdict.get().detail}</span>
        </div>
    }
}

/// How many of the legal turns win, draw and lose.
#[component]
pub fn ResultBar(state: BoardState) -> impl IntoView {
    let parts = [
        (Some(Outcome::Win), "wins", ["wins", "win"]),
        (Some(Outcome::Draw), "draws", ["draws", "draw"]),
        (None, "unknown", ["unknown"; 2]),
        (Some(Outcome::Loss), "losses", ["loses", "lose"]),
    ];
    let part = move |(outcome, class, verbs): (_, &'static str, [&'static str; 2])| {
        let count = Memo::new(move |_| {
            let shown = state.shown.read();
            shown.analysis.as_ref().map_or(0, |analysis| analysis.count(outcome))
        });
        view! {
            <span class=class hidden=move || count.get() == 0 style=move || format!("flex-grow:{}", count.get())>
                {move || format!("{} {}", count.get(), verbs[usize::from(count.get() != 1)])}
            </span>
        }
    };
    view! { <p class="bar" hidden=move || state.shown.read().position.end().is_some()>{parts.map(part)}</p> }
}
