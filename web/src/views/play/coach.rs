//! Warns of a turn that gives up the result, and gives hints.

use leptos::prelude::*;
use morris::review::Judgement;
use morris::{Outcome, Position};

use super::game::Game;
use crate::browser::store;
use crate::model::known::Known;
use crate::model::partial::Pointing;
use crate::model::words;
use crate::views::game_board::BoardState;
use crate::views::notices::Feedback;

const KEY: &str = "coach";

#[derive(Clone, Copy)]
pub struct Coach {
    game: Game,
    pub is_on: RwSignal<bool>,
    /// The person's last turn, unless they have chosen to stand by it.
    judged: Memo<Option<Known<Judgement>>>,
    /// The count of edits at which they did.
    accepted: RwSignal<Option<u32>>,
    hint_wanted: RwSignal<Option<Position>>,
}

impl Coach {
    pub fn new(game: Game) -> Coach {
        let (app, accepted) = (game.app, RwSignal::new(None));
        let is_on = RwSignal::new(store::get(KEY).as_deref() == Some("on"));
        let judged = Memo::new(move |_| {
            let session = app.session.read();
            let played = session
                .node()
                .played()
                .filter(|played| !game.is_computers(played.number().side()))?;
            let is_open =
                !session.can_step(1) && game.players.with(|p| p.resigned.is_none() && !p.is_agreed);
            (is_on.get() && is_open && accepted.get() != Some(session.changes.edits))
                .then(|| app.library.ask(session.rules(), |table| Judgement::of(table, played)))
        });
        Coach { game, is_on, judged, accepted, hint_wanted: RwSignal::new(None) }
    }

    fn mistake(self) -> Option<Judgement> {
        self.judged.get()?.ready().filter(Judgement::is_mistake)
    }

    pub fn holds_up_the_game(self) -> bool {
        self.judged.get() == Some(Known::Waiting) || self.mistake().is_some()
    }

    pub fn switch(self, is_on: bool) {
        store::set(KEY, if is_on { "on" } else { "off" });
        self.is_on.set(is_on);
    }
}

#[component]
pub fn HintButton(coach: Coach) -> impl IntoView {
    let Coach { game, hint_wanted, is_on, .. } = coach;
    let may_ask = move || game.is_live() && !game.is_computers(game.app.position.get().mover());
    view! {
        <Show when=move || is_on.get()>
            <button disabled=move || !may_ask() on:click=move |_| hint_wanted.set(Some(game.app.position.get()))>"Hint"</button>
        </Show>
    }
}

#[component]
pub fn CoachWords(coach: Coach, state: BoardState) -> impl IntoView {
    let app = coach.game.app;
    let hint = Memo::new(move |_| {
        (coach.hint_wanted.get() == Some(app.position.get())).then(|| app.best_turn())
    });
    Effect::new(move || {
        let turn = hint.get().and_then(Known::ready).flatten();
        state.pointing.set(turn.map(|(turn, _)| Pointing::Turn(turn)));
    });
    let text = move || match (coach.mistake(), hint.get()) {
        (Some(mistake), _) => {
            let deed = match mistake.had() {
                Some(Outcome::Win) => "gives up the win",
                Some(_) => "gives up the draw",
                None => "is worse than a move that at least draws",
            };
            let value = mistake.value().map(|value| format!(" It {value}."));
            format!("Careful: {} {deed}.{}", mistake.played().turn(), value.unwrap_or_default())
        }
        (_, Some(Known::Ready(Some((turn, basis))))) => {
            format!("Hint. {}", words::advice(turn, basis))
        }
        (_, Some(Known::Waiting)) => "Looking for a hint…".into(),
        (_, Some(Known::Failed(error))) => error,
        _ => String::new(),
    };
    let stand_by = move |_| coach.accepted.set(Some(app.session.read().changes.edits));
    view! {
        <Feedback text />
        <Show when=move || coach.mistake().is_some()>
            <div class="row">
                <button class="primary" on:click=move |_| app.session.write().take_back()>"Take it back"</button>
                <button on:click=stand_by>"Play on"</button>
            </div>
        </Show>
    }
}
