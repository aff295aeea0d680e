//! What there is to say about the move that led to the position.

use leptos::prelude::*;
use morris::play::DrawRule;
use morris::review::{Judgement, Refutation};

use super::review::Reviewed;
use crate::app::App;
use crate::language::say;
use crate::model::sheet::Remark;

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
        if let Some(&Remark::Estimate(better)) = reviewed.remarks.read().get(&at.get()) {
            return Some(say!("likely-mistake", better));
        }
        let desk = app.desk();
        let line = desk.positions_to(desk.cursor().plies());
        Some(match DrawRule::ending(&line, app.known.get().ready()?.value())? {
            DrawRule::Repetition => say!("would-repeat"),
            _ => say!("would-reach-fifty"),
        })
    };
    let content = move || {
        let Some(mistake) = mistake.get() else { return remark().into_any() };
        let deed = say!("mistake-deed", turn = mistake.played().turn(), had = mistake.had());
        let reason = refutation.get().map(|refutation| say!("mistake-reason", ..refutation));
        let advice = mistake.advice_message().map(|advice| say!("advice-sentence", ..advice));
        let button = view! { <button class="link" on:click=show>{say!("show-me")}</button> };
        let button = if reason.is_some() { Some(button) } else { None };
        view! { <b>{deed}</b>" "{reason}" "{advice}{button} }.into_any()
    };
    view! { <p class="why">{content}</p> }
}
