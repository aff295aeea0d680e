//! What there is to say about the move that led to the position.

use leptos::prelude::*;
use morris::play::DrawRule;
use morris::review::{Judgement, Refutation};

use super::review::Reviewed;
use crate::app::App;
use crate::model::words;

/// The win that `mistake` allows or misses, where the tables show all of it.
fn refutation(app: App, mistake: &Judgement) -> Option<Refutation> {
    let position = mistake.played().position();
    let turn = mistake.played().turn();
    app.library
        .ask(position.rules(), |table| Refutation::of_turn(table, &position, turn))
        .ready()?
}

#[component]
pub fn Why(reviewed: Reviewed) -> impl IntoView {
    let app = App::get();
    let at = Memo::new(move |_| app.desk().cursor().id());
    let mistake = Memo::new(move |_| reviewed.mistake_at(at.get()));
    let refutation = Memo::new(move |_| refutation(app, &mistake.get()?));
    let show = move |_| {
        if let Some(line) = refutation.get() {
            app.command(|desk| desk.show_refutation(&line));
        }
    };
    let remark = move || {
        if let Some(estimate) = reviewed.remarks.read().get(&at.get()).filter(|r| r.is_estimate()) {
            return Some(format!("Likely a mistake, by a search's{}.", estimate.text));
        }
        let desk = app.desk();
        let line = desk.positions_to(desk.cursor().plies());
        let rule = DrawRule::ending(&line, app.known.get().ready()?.value())?;
        let cause = if rule == DrawRule::Repetition { "repetition" } else { "the 50-move rule" };
        Some(format!("A game would be drawn here, by {cause}."))
    };
    let content = move || {
        let Some(mistake) = mistake.get() else { return remark().into_any() };
        let reason = refutation.read().as_ref().map(|line| format!(" It {line}."));
        let button = reason
            .is_some()
            .then(|| view! { <button class="link" on:click=show>"Show me"</button> });
        let advice = mistake.advice().map(|advice| format!(" {advice}."));
        view! { <b>{words::deed(&mistake)}</b>{reason}{advice}{button} }.into_any()
    };
    view! { <p class="why">{content}</p> }
}
