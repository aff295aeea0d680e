//! A board to play on, with the men in hand, and the turn that is being made on it.

use leptos::ev;
use leptos::prelude::*;
use morris::{Position, Side, Turn};

use super::widgets::group;
use super::{board, keys};
use crate::derived::{Derived, derived, effect};
use crate::model::half::{Gesture, Half, Pointing};
use crate::model::scene::{Scene, Shown};
use crate::model::words;

#[derive(Clone, Copy)]
pub struct Stage {
    pub shown: Derived<Shown>,
    pub half: Derived<Half>,
    pub pointing: RwSignal<Option<Pointing>>,
    pub on_turn: Callback<Turn>,
    /// A half-made turn counts only in the position that it was begun in.
    begun: RwSignal<Option<(Position, Half)>>,
}

impl Stage {
    pub fn new(
        shown: impl Fn() -> Shown + Send + Sync + 'static,
        on_turn: impl Fn(Turn) + Send + Sync + 'static,
    ) -> Stage {
        Stage::of(derived(shown), Callback::new(on_turn))
    }

    fn of(shown: Derived<Shown>, on_turn: Callback<Turn>) -> Stage {
        let (begun, pointing) = (RwSignal::new(None), RwSignal::new(None));
        let position = derived(move || shown.read().position);
        let half = derived(move || match begun.get() {
            Some((at, half)) if at == position.get() && shown.read().is_playable => half,
            _ => Half::None,
        });
        effect(move || {
            let now = position.get();
            begun.write().take_if(|(at, _)| *at != now);
            pointing.write().take_if(|pointing| matches!(pointing, Pointing::Turn(_)));
        });
        let elsewhere = window_event_listener(ev::click, move |_| begun.set(None));
        let escape = window_event_listener(ev::keydown, move |event| {
            if event.key() == "Escape" {
                begun.set(None);
            }
        });
        on_cleanup(move || [elsewhere, escape].into_iter().for_each(WindowListenerHandle::remove));
        Stage { shown, half, pointing, on_turn, begun }
    }

    /// Plays `turn` if the person may, and if it belongs to the position that is shown.
    pub fn play(self, turn: Turn) {
        self.begun.set(None);
        if self.shown.with(|s| s.is_playable && s.position.turns().contains(&turn)) {
            self.on_turn.run(turn);
        }
    }

    fn act(self, gesture: Gesture) {
        let Shown { position, is_playable: true, .. } = self.shown.get() else { return };
        match self.half.get().after(&position, gesture) {
            (_, Some(turn)) => self.play(turn),
            (half, None) => self.begun.set(Some((position, half))),
        }
    }

    /// The page's one board, on which typing a point's name clicks it.
    pub fn main_view(self) -> AnyView {
        let rules = derived(move || self.shown.read().position.rules());
        keys::listen_for_points(rules, Callback::new(move |gesture| self.act(gesture)));
        self.view()
    }

    pub fn view(self) -> AnyView {
        let scene = derived(move || Scene::new(&self.shown.read(), self.half.get()));
        let spoken =
            move || self.shown.with(|s| s.last.map(|turn| words::announcement(&s.position, turn)));
        let spoken = view! { <p class="spoken" aria-live="polite">{spoken}</p> }.into_any();
        table(scene, self.pointing, Callback::new(move |gesture| self.act(gesture)), Some(spoken))
    }
}

/// A board between the two hands.
pub fn table(
    scene: Derived<Scene>,
    pointing: RwSignal<Option<Pointing>>,
    on_gesture: Callback<Gesture>,
    more: Option<AnyView>,
) -> AnyView {
    let parts = [
        hand(scene, Side::Black),
        board::view(scene, pointing, on_gesture),
        hand(scene, Side::White),
    ];
    group("table", parts.into_iter().chain(more).collect::<Vec<_>>())
}

/// A side's men in hand, and those that it has lost.
fn hand(scene: Derived<Scene>, side: Side) -> AnyView {
    let counts = derived(move || {
        let setup = scene.read().setup;
        let men = setup.rules().men();
        (setup.hands[side].min(men), men.saturating_sub(setup.men_left(side)))
    });
    let discs =
        move |count: u8, class: &'static str| (0..count).map(move |_| view! { <i class=class /> });
    let class = move || {
        let turn = if scene.read().setup.mover == side { " to-move" } else { "" };
        format!("hand {side}{turn}").to_ascii_lowercase()
    };
    let label = move || counts.with(|(held, lost)| format!("{side}: {held} in hand, {lost} taken"));
    view! {
        <div class=class role="img" aria-label=label title=label>
            <b>{side.to_string()}</b>
            {move || discs(counts.get().0, "held").chain(discs(counts.get().1, "lost")).collect_view()}
        </div>
    }
    .into_any()
}

/// The layout of every view that has one board.
pub fn layout(table: AnyView, panel: Vec<AnyView>) -> AnyView {
    view! { <main class="stage">{table}<div class="panel">{panel}</div></main> }.into_any()
}
