//! Warns of a turn that gives up the result, and gives hints.

use leptos::prelude::*;
use morris::internal::Judgement;
use morris::{Outcome, Position};

use super::Game;
use crate::browser::store;
use crate::derived::{Derived, derived, effect};
use crate::model::half::Pointing;
use crate::tables::library::Known;
use crate::views::explore::advice;
use crate::views::stage::Stage;
use crate::views::widgets::{button, checkbox, feedback, group, live, row, when};

const KEY: &str = "coach";

#[derive(Clone, Copy)]
pub struct Coach {
    game: Game,
    is_on: RwSignal<bool>,
    /// The person's last turn, unless they have chosen to stand by it.
    judged: Derived<Option<Known<Judgement>>>,
    /// The count of edits at which they did.
    accepted: RwSignal<Option<u32>>,
    hint_wanted: RwSignal<Option<Position>>,
}

impl Coach {
    pub fn new(game: Game) -> Coach {
        let (app, accepted) = (game.app, RwSignal::new(None));
        let is_on = RwSignal::new(store::get(KEY).as_deref() == Some("on"));
        let judged = derived(move || {
            let session = app.session.read();
            let (before, turn) = session.record()[session.at()].from?;
            let (position, number) =
                (session.record()[before].position, session.record().number_at(before));
            let is_open = is_on.get()
                && session.is_at_end()
                && game.players.with(|p| p.resigned.is_none() && !p.is_agreed);
            (is_open
                && !game.is_computers(number.side)
                && accepted.get() != Some(session.changes.edits))
            .then(|| {
                app.library.analyse_quickly(&position).map(|a| Judgement::new(number, turn, &a))
            })
        });
        Coach { game, is_on, judged, accepted, hint_wanted: RwSignal::new(None) }
    }

    fn mistake(self) -> Option<Judgement> {
        self.judged.get()?.ready().filter(Judgement::is_mistake)
    }

    pub fn holds_up_the_game(self) -> bool {
        self.judged.get() == Some(Known::Waiting) || self.mistake().is_some()
    }

    pub fn switch(self) -> AnyView {
        checkbox("Coach", self.is_on.into(), move |is_on| {
            store::set(KEY, if is_on { "on" } else { "off" });
            self.is_on.set(is_on);
        })
    }

    pub fn hint_button(self) -> AnyView {
        let Coach { game, hint_wanted, .. } = self;
        let ask = move || hint_wanted.set(Some(game.app.position.get()));
        let may_ask = move || game.is_live() && !game.is_computers(game.app.position.get().mover());
        when(move || self.is_on.get(), move || button("Hint", ask).enabled(may_ask).view())
    }

    pub fn view(self, stage: Stage) -> AnyView {
        let app = self.game.app;
        let hint = derived(move || {
            self.hint_wanted.get().filter(|&position| position == app.position.get())?;
            Some(advice(app, &app.known.get().ready()?))
        });
        effect(move || {
            stage.pointing.set(hint.get().and_then(|h| h.ready()?.turn).map(Pointing::Turn))
        });
        let words = live(move || match (self.mistake(), hint.get()) {
            (Some(Judgement { turn, value: Some(value), had, .. }), _) => {
                let had = match had {
                    Some(Outcome::Win) => "gives up the win",
                    Some(_) => "gives up the draw",
                    None => "is worse than a move that at least draws",
                };
                format!("Careful: {turn} {had}. It {value}.")
            }
            (_, Some(Known::Ready(found))) => format!("Hint. {}", found.describe()),
            (_, Some(Known::Waiting)) => "Looking for a hint…".into(),
            (_, Some(Known::Failed(error))) => error,
            _ => String::new(),
        });
        let choices = move || {
            let stand_by =
                move || self.accepted.set(Some(app.session.read_untracked().changes.edits));
            row([
                button("Take it back", move || app.session.write().take_back()).primary().view(),
                button("Play on", stand_by).view(),
            ])
        };
        group("notices", [feedback(words), when(move || self.mistake().is_some(), choices)])
    }
}
