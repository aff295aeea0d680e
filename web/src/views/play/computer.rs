//! The computer's side of a game.

use std::time::Duration;

use leptos::prelude::*;
use morris::play::{Basis, Level, Opponent};

use super::game::Game;
use crate::browser::timer;
use crate::model::game_record::Backing;
use crate::model::known::Known;
use crate::views::notices::Failure;

/// An instant answer would hide the person's own move from them.
const PAUSE: Duration = Duration::from_millis(250);

/// Answers whenever it is the computer's turn, unless `is_held_up`.
#[component]
pub fn Computer(game: Game, is_held_up: Signal<bool>) -> impl IntoView {
    let (app, luck) = (game.app, (js_sys::Math::random() * 1e15) as u64);
    let is_due = Memo::new(move |_| {
        game.is_live() && game.is_computers(app.position.get().mover()) && !is_held_up.get()
    });
    let ranked = app.ranked(move || is_due.get() && game.players.get().level == Level::Perfect);
    let plan = Memo::new(move |_| {
        is_due.get().then_some(())?;
        let mut opponent =
            Opponent::new(game.players.get().level, luck + (u64::from(app.edits.get()) << 32));
        let line = app.desk.read_untracked().recent_positions();
        app.plan(ranked, |analysis| opponent.plan_with(&line, analysis)).ready()?
    });
    let answer = Memo::new(move |_| Some(app.searcher.choose(plan.read().as_ref()?)));
    // What the last turn rested on, and in which game and ply it was played.
    let last = RwSignal::new(None);
    Effect::new(move || {
        // The same turn may answer another position, and must wait its own pause.
        let _ = plan.read();
        let Some(Known::Ready((turn, basis))) = answer.get() else { return };
        // A deep search has been pause enough.
        timer::after(
            if matches!(basis, Basis::Estimate(7..)) { Duration::ZERO } else { PAUSE },
            move || {
                let is_exact = untrack(|| app.library.is_complete(app.rules.get()));
                let backing = match basis {
                    Basis::Estimate(_) => Backing::Search,
                    _ if is_exact => Backing::WholeTables,
                    _ => Backing::SomeTables,
                };
                app.desk.write().reply(turn, backing);
                last.set(app.desk.with_untracked(|desk| {
                    Some((basis, desk.id().to_owned(), desk.cursor().plies()))
                }));
            },
        );
    });
    let remark = move || {
        let ((basis, id, plies), desk) = (last.get()?, app.desk.read());
        let text = match basis {
            Basis::FullSearch => {
                "The computer searched to the end of the game, so its move is exact."
            }
            Basis::Estimate(_) if app.known.read().failure().is_some() => {
                "The table is not at hand, so the computer's move is an estimate."
            }
            Basis::Estimate(_) => "No table reaches here, so the computer's move is an estimate.",
            _ => return None,
        };
        // It stays while the person answers, so that the panel does not jump.
        let is_recent = desk.id() == id && (plies..=plies + 1).contains(&desk.cursor().plies());
        is_recent.then(|| view! { <p class="estimate">{text}</p> })
    };
    view! {
        <Failure error=move || answer.get()?.failure() on_retry=move || app.searcher.retry() />
        {remark}
    }
}
