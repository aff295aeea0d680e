//! Warns of a turn that gives up the result, and gives hints.

use leptos::prelude::*;
use morris::play::Basis;
use morris::review::Judgement;
use morris::{Analysis, Outcome};

use super::game::Game;
use crate::model::known::Known;
use crate::model::words;
use crate::views::game_board::BoardState;
use crate::views::notices::{Failure, Feedback};
use crate::views::why;

const KEY: &str = "coach";

#[derive(Clone, Copy)]
pub struct Coach {
    game: Game,
    pub is_on: RwSignal<bool>,
    /// The person's last turn, unless they have chosen to stand by it.
    judged: Memo<Option<Known<Judgement>>>,
    /// The count of edits at which they did.
    accepted: RwSignal<Option<u32>>,
    wants_hint: RwSignal<bool>,
}

impl Coach {
    pub fn new(game: Game) -> Coach {
        let (app, accepted) = (game.app, RwSignal::new(None));
        let is_on =
            RwSignal::new(app.desk.read_untracked().saved().get(KEY).as_deref() == Some("on"));
        let played = Memo::new(move |_| app.desk.read().node().played());
        let judged = Memo::new(move |_| {
            let played =
                played.get().filter(|played| !game.is_computers(played.number().side()))?;
            let is_given_up = game.ending.get().is_some_and(|ending| ending.reason.is_chosen());
            let is_open =
                game.is_current.get() && !is_given_up && accepted.get() != Some(app.edits.get());
            (is_on.get() && is_open).then(|| {
                app.library.ask(played.position().rules(), |table| Judgement::of(table, played))
            })
        });
        // A hint is for one moment of one game.
        let wants_hint = RwSignal::new(false);
        Effect::watch(
            move || (played.get(), app.edits.get(), is_on.get()),
            move |_, _, _| wants_hint.set(false),
            false,
        );
        Coach { game, is_on, judged, accepted, wants_hint }
    }

    pub fn mistake(self) -> Option<Judgement> {
        self.judged.get()?.ready().filter(Judgement::is_mistake)
    }

    fn is_blind(self) -> bool {
        let is_unknown = |analysis: Analysis| analysis.value().is_none();
        self.is_on.get()
            && self.game.is_live()
            && self.game.app.known.get().ready().is_some_and(is_unknown)
    }

    pub fn holds_up_the_game(self) -> bool {
        let is_judging =
            self.judged.get() == Some(Known::Waiting) && !self.game.app.is_overdue.get();
        is_judging || self.mistake().is_some()
    }

    pub fn switch(self, is_on: bool) {
        self.game.app.desk.write().remember(KEY, if is_on { "on" } else { "off" });
        self.is_on.set(is_on);
    }
}

#[component]
pub fn HintButton(coach: Coach) -> impl IntoView {
    let Coach { game, wants_hint, is_on, .. } = coach;
    let may_ask = move || game.is_live() && !game.is_computers(game.app.position.get().mover());
    let ask = move |_| {
        game.app.searcher.retry();
        wants_hint.set(true);
    };
    view! {
        <Show when=move || is_on.get()>
            <button disabled=move || !may_ask() on:click=ask>"Hint"</button>
        </Show>
    }
}

#[component]
pub fn CoachWords(coach: Coach, state: BoardState) -> impl IntoView {
    let app = coach.game.app;
    // Once a mill is closed, only the man to take is left to choose.
    let best_removal = move || {
        let partial = Some(state.partial.get()).filter(|partial| partial.is_closed())?;
        let analysis = app.known.get().ready().filter(Analysis::is_exact)?;
        let best =
            analysis.turns().iter().find(|ranked| partial.next_click(ranked.turn).is_some())?;
        Some(Known::Ready(Some((best.turn, Basis::Tables))))
    };
    let hint = Memo::new(move |_| {
        coach.wants_hint.get().then(|| best_removal().unwrap_or_else(|| app.best_turn()))
    });
    Effect::new(move || {
        let turn = hint.get().and_then(Known::ready).flatten();
        state.hint.set(turn.map(|(turn, _)| turn));
    });
    let text = move || {
        match (coach.mistake(), hint.get()) {
        (Some(mistake), _) => {
            let deed = match mistake.had() {
                Some(Outcome::Win) => "gives up the win",
                Some(_) => "gives up the draw",
                None => "is worse than a move that at least draws",
            };
            let value = mistake.value().map(|value| format!(" It {value}."));
            let why = why::reason(app, &mistake).or(value).unwrap_or_default();
            format!("Careful: {} {deed}.{why}", mistake.played().turn())
        }
        (_, Some(Known::Ready(Some((turn, basis))))) => {
            let partial = state.partial.get();
            match partial.next_click(turn).filter(|_| partial.is_closed() && basis == Basis::Tables)
            {
                Some(man) => format!("Hint. Take {man}."),
                None => format!("Hint. {}", words::advice(turn, basis)),
            }
        }
        (_, Some(Known::Waiting)) => "Looking for a hint…".into(),
        _ if coach.is_blind() => "The tables do not reach here, so the coach cannot warn of every mistake. Its hints are estimates.".into(),
        _ => String::new(),
    }
    };
    let stand_by = move |_| coach.accepted.set(Some(app.edits.get()));
    view! {
        <Feedback text />
        <Failure error=move || hint.get()?.failure() on_retry=move || app.searcher.retry() />
        <Show when=move || coach.mistake().is_some()>
            <div class="row urgent">
                <button class="primary" on:click=move |_| app.desk.write().take_back()>"Take it back"</button>
                <button hidden=move || coach.game.ending.read().is_some() on:click=stand_by>"Play on"</button>
            </div>
        </Show>
    }
}
