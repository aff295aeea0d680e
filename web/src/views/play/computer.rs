//! The computer's side of a game.

use std::time::Duration;

use leptos::prelude::*;
use morris::play::{Basis, Opponent};

use super::game::Game;
use crate::browser::timer;
use crate::model::known::Known;
use crate::views::notices::Failure;

/// An instant answer would hide the person's own move from them.
const PAUSE: Duration = Duration::from_millis(250);

/// Answers whenever it is the computer's turn, unless `is_held_up`.
#[component]
pub fn Computer(game: Game, is_held_up: Signal<bool>) -> impl IntoView {
    let (app, luck) = (game.app, (js_sys::Math::random() * 1e15) as u64);
    let plan = Memo::new(move |_| {
        if !game.is_live() || !game.is_computers(app.position.get().mover()) || is_held_up.get() {
            return None;
        }
        let session = app.session.read();
        let mut opponent =
            Opponent::new(session.level, luck + (u64::from(session.changes.edits) << 32));
        app.library
            .ask(session.rules(), |table| opponent.plan(table, &session.positions()))
            .ready()?
    });
    let answer = Memo::new(move |_| Some(app.searcher.choose(plan.read().as_ref()?)));
    // What the last turn rested on, and when it was played.
    let last = RwSignal::new(None);
    Effect::new(move || {
        // The same turn may answer another position, and must wait its own pause.
        let _ = plan.read();
        let Some(Known::Ready((turn, basis))) = answer.get() else { return };
        // A deep search has been pause enough.
        timer::after(
            if matches!(basis, Basis::Estimate(7..)) { Duration::ZERO } else { PAUSE },
            move || {
                app.session.write().reply(turn);
                last.set(Some((basis, app.session.read_untracked().changes)));
            },
        );
    });
    let remark = move || {
        let ((basis, then), now) = (last.get()?, app.session.read().changes);
        let text = match basis {
            Basis::FullSearch => {
                "The computer searched to the end of the game, so its move is exact."
            }
            Basis::Estimate(_) => "No table reaches here, so the computer's move is an estimate.",
            _ => return None,
        };
        // It stays while the person answers, so that the panel does not jump.
        let is_recent = now.records == then.records && now.edits <= then.edits + 1;
        is_recent.then(|| view! { <p class="estimate">{text}</p> })
    };
    view! {
        <Failure error=move || answer.get()?.failure() on_retry=move || app.searcher.retry() />
        {remark}
    }
}
