//! A board to play on, with the men in hand, and the turn that is being made on it.

use leptos::ev;
use leptos::prelude::*;
use morris::words::Message;
use morris::{Analysis, Position, Side, Turn, message};

use super::board::BoardView;
use super::hand::Hand;
use super::keys;
use super::marked::marked;
use super::signs::SignsKey;
use crate::app::App;
use crate::language::say;
use crate::model::partial::{Gesture, PartialTurn, Pointing};
use crate::model::scene::{Scene, Shown};
use crate::model::session::Event;
use crate::model::verdict::Verdict;
use crate::model::words;

/// What a board, its verdict and its list of turns share.
#[derive(Clone, Copy)]
pub struct BoardState {
    pub shown: Memo<Shown>,
    pub partial: Memo<PartialTurn>,
    pub pointing: RwSignal<Option<Pointing>>,
    on_turn: Callback<Turn>,
    /// A half-made turn counts only in the position that it was begun in.
    begun: RwSignal<Option<(Position, PartialTurn)>>,
    /// Why the last gesture was against the rules, if it was.
    pub refusal: RwSignal<Option<Message>>,
}

impl BoardState {
    pub fn new(
        shown: impl Fn() -> Shown + Send + Sync + 'static,
        on_turn: impl Fn(Turn) + Send + Sync + 'static,
    ) -> BoardState {
        let shown = Memo::new(move |_| shown());
        let on_turn = Callback::new(on_turn);
        let begun = RwSignal::new(None);
        let pointing = RwSignal::new(None);
        let refusal = RwSignal::new(None);
        let position = Memo::new(move |_| shown.read().position);
        let partial = Memo::new(move |_| match begun.get() {
            Some((at, partial)) if at == position.get() && shown.read().is_playable => partial,
            _ => PartialTurn::None,
        });
        Effect::new(move || {
            let now = position.get();
            refusal.set(None);
            begun.write().take_if(|(at, _)| *at != now);
            pointing.write().take_if(|pointing| matches!(pointing, Pointing::Turn(_)));
        });
        let elsewhere = window_event_listener(ev::click, move |_| {
            begun.write().take_if(|(_, partial)| !partial.is_closed());
        });
        let escape = window_event_listener(ev::keydown, move |event| {
            if event.key() == "Escape" {
                begun.set(None);
            }
        });
        on_cleanup(move || [elsewhere, escape].into_iter().for_each(WindowListenerHandle::remove));
        BoardState { shown, partial, pointing, on_turn, begun, refusal }
    }

    /// The board of the view that is showing.
    pub fn of_session(app: App) -> BoardState {
        BoardState::new(move || app.session().shown(), move |turn| app.send(Event::Turn(turn)))
    }

    pub fn verdict(self, app: App) -> Verdict {
        let partial = self.partial.get();
        app.session().verdict(partial)
    }

    pub fn feedback(self, app: App) -> Option<Message> {
        let partial = self.partial.get();
        app.session().feedback(partial)
    }

    /// Plays `turn` if the person may, and if it belongs to the position that is shown.
    pub fn play(self, turn: Turn) {
        self.begun.set(None);
        if self.shown.with(|s| s.is_playable && s.position.turns().contains(&turn)) {
            self.on_turn.run(turn);
        }
    }

    /// Drops the half-made turn.
    pub fn cancel(self) {
        self.begun.set(None);
    }

    fn act(self, gesture: Gesture) {
        let Shown { position, is_playable: true, .. } = self.shown.get() else { return };
        self.refusal.set(self.partial.get().refusal(&position, gesture));
        match self.partial.get().after(&position, gesture) {
            (_, Some(turn)) => self.play(turn),
            (partial, None) => self.begun.set(Some((position, partial))),
        }
    }
}

#[component]
pub fn GameBoard(
    state: BoardState,
    /// Whether it is one of several, so that typing a point's name does not click it.
    #[prop(optional)]
    is_minor: bool,
) -> impl IntoView {
    let app = App::get();
    let BoardState { shown, partial, pointing, .. } = state;
    let hint = Signal::from(Memo::new(move |_| {
        let partial = partial.get();
        if is_minor { None } else { app.session().hint(partial) }
    }));
    let on_gesture = Callback::new(move |gesture| state.act(gesture));
    if !is_minor {
        keys::listen_for_points(Memo::new(move |_| shown.read().position.rules()), on_gesture);
    }
    let scene = Memo::new(move |_| Scene::new(&shown.read(), partial.get()));
    let spoken =
        move || shown.with(|s| s.last.map(|turn| say(words::announcement(&s.position, turn))));
    view! {
        <BoardAndHands scene pointing hint on_gesture>
            <p class="spoken" aria-live="polite">{spoken}</p>
            <Show when=move || !is_minor && shown.read().analysis.is_some()><Legend shown /></Show>
            <Show when=move || shown.read().has_signs><SignsKey /></Show>
        </BoardAndHands>
    }
}

/// The key to the colours.
#[component]
fn Legend(shown: Memo<Shown>) -> impl IntoView {
    let has_traps = move || {
        let shown = shown.read();
        let mut turns = shown.analysis.iter().flat_map(Analysis::turns);
        turns.any(|ranked| ranked.trap.is_some_and(|trap| trap.losing_replies() > 0))
    };
    let has_only_guesses = move || {
        let shown = shown.read();
        let is_unknown = |analysis: &Analysis| analysis.count(None) == analysis.turns().len();
        shown.guesses.is_some() && shown.analysis.as_ref().is_some_and(is_unknown)
    };
    let length = |words| view! { <span class="length">{words}</span> }.into_any();
    view! {
        <p class="legend" data-legend>
            <span class="whose">
                <b>{move || say!("key-side", side = shown.read().position.mover())}</b>" "
                <Show when=has_traps><i class="trap">"8/15"</i>" "{say!("key-trap")}" "</Show>
                <Show when=move || !shown.read().eases.is_empty()><span class="of-ease"><i class="ease"></i>" "{say!("key-ease")}" "</span></Show>
            </span>
            <Show when=move || !has_only_guesses()>
                <i class="wins">"+4"</i>" "<span>{marked(message!("key-win"), length)}</span>" "
                <i class="draws">"="</i>" "{say!("key-draw")}" "
                <i class="losses">"−4"</i>" "{say!("key-loss")}
            </Show>
            <Show when=has_only_guesses><i class="guessed">"~50%"</i>" "{say!("key-guess")}</Show>
        </p>
    }
}

#[component]
pub fn BoardAndHands(
    scene: Memo<Scene>,
    #[prop(optional)] pointing: RwSignal<Option<Pointing>>,
    #[prop(optional)] hint: Signal<Option<Turn>>,
    on_gesture: Callback<Gesture>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="table">
            <Hand scene side=Side::Black on_gesture />
            <div class="wood"><BoardView scene pointing hint on_gesture /></div>
            <Hand scene side=Side::White on_gesture />
            {children.map(|children| children())}
        </div>
    }
}
