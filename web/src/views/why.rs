//! What there is to say about the move that led to the position.

use leptos::prelude::*;
use morris::play::DrawRule;
use morris::review::{Judgement, Refutation};

use super::review::Reviewed;
use crate::app::App;

/// Like " It lets White close a mill at b4.", where `mistake` loses and the tables show how.
pub fn reason(app: App, mistake: &Judgement) -> Option<String> {
    let played = mistake.played();
    let after = played.position().play(played.turn()).ok()?;
    let refutation = app.library.ask(after.rules(), |table| Refutation::of(table, &after));
    Some(format!(" It {}.", refutation.ready()??))
}

#[component]
pub fn Why(reviewed: Reviewed) -> impl IntoView {
    let app = App::get();
    let mistake = Memo::new(move |_| reviewed.mistake_at(app.desk.read().cursor().id()));
    let why = Memo::new(move |_| {
        let mistake = mistake.get()?;
        let (turn, advice) = (mistake.played().turn(), mistake.advice()?);
        Some(format!("{turn} is a mistake: {advice}.{}", reason(app, &mistake).unwrap_or_default()))
    });
    let draw = move || {
        let desk = app.desk.read();
        let line = desk.positions_to(desk.cursor().plies());
        let rule = DrawRule::ending(&line, app.known.get().ready()?.value())?;
        let cause = if rule == DrawRule::Repetition { "repetition" } else { "the 50-move rule" };
        Some(format!("A game would be drawn here, by {cause}."))
    };
    view! { <p class="why">{move || why.get().or_else(draw)}</p> }
}
