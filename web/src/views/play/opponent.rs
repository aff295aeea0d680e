//! The computer's side of a game.

use std::time::Duration;

use fastrand::Rng;
use leptos::prelude::*;
use morris::Position;

use super::Game;
use crate::derived::{Derived, derived, effect};
use crate::model::session::Changes;
use crate::tables::library::Known;
use crate::views::widgets::{alert, button, dynamic, group, paragraph};
use crate::worker::Found;

/// An instant answer would hide the person's own move from them.
const PAUSE: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
pub struct Opponent {
    game: Game,
    /// The answer to the record as it stood at so many edits.
    answer: Derived<Option<(u32, Known<Found>)>>,
    /// The last turn, where no table vouched for it.
    estimate: RwSignal<Option<(Changes, Found)>>,
}

impl Opponent {
    /// Answers whenever it is the computer's turn, unless `is_held_up`.
    pub fn start(game: Game, is_held_up: Signal<bool>) -> Opponent {
        let (app, luck) = (game.app, (js_sys::Math::random() * 1e15) as u64);
        let answer = derived(move || {
            let position = app.position.get();
            if !game.is_live() || !game.is_computers(position.mover()) || is_held_up.get() {
                return None;
            }
            let (analysis, session) = (app.known.get().ready()?, app.session.read());
            let mut rng = Rng::with_seed(luck + (u64::from(session.changes.edits) << 32));
            let shortlist = session.level.shortlist(&position, &analysis, &mut rng);
            let path = session.record().path_to(session.at());
            let before: Vec<Position> =
                path[..path.len() - 1].iter().map(|&id| session.record()[id].position).collect();
            Some((session.changes.edits, app.searcher.choose(&before, &position, &shortlist)))
        });
        let estimate = RwSignal::new(None);
        effect(move || {
            let Some((edits, Known::Ready(found))) = answer.get() else { return };
            let play = move || {
                let still_stands = answer.is_still(&Some((edits, Known::Ready(found))));
                let Some(turn) = found.turn.filter(|_| still_stands) else { return };
                let is_vouched = app.known.get().ready().is_some_and(|a| a.best().is_some());
                app.session.write().reply(turn);
                let changes = app.session.read_untracked().changes;
                estimate.set((!is_vouched).then_some((changes, found)));
            };
            // A deep search has been pause enough.
            set_timeout(play, if found.depth > 6 { Duration::ZERO } else { PAUSE });
        });
        Opponent { game, answer, estimate }
    }

    pub fn view(self) -> AnyView {
        let app = self.game.app;
        let failure = move || match self.answer.get()?.1 {
            Known::Failed(error) => {
                Some(alert(error, vec![button("Retry", move || app.searcher.retry()).view()]))
            }
            _ => None,
        };
        let estimate = move || {
            let ((then, found), now) = (self.estimate.get()?, app.session.read().changes);
            // It stays while the person answers, so that the panel does not jump.
            let is_recent = now.records == then.records && now.edits <= then.edits + 1;
            let text = if found.exact {
                "The computer searched to the end of the game, so its move is exact."
            } else {
                "No table reaches here, so the computer's move is an estimate."
            };
            is_recent.then(|| paragraph("estimate", text))
        };
        group("notices", [dynamic(failure), dynamic(estimate)])
    }
}
