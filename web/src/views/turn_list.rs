//! The legal turns: ranked and valued, or else in the order of their names.

use leptos::ev::PointerEvent;
use leptos::prelude::*;
use morris::{Outcome, Trap, Turn, Value};

use super::game_board::BoardState;
use crate::model::partial::Pointing;

#[derive(Clone, Copy, PartialEq)]
struct Row {
    turn: Turn,
    /// `None` while colours are off, and `Some(None)` for an unknown turn.
    value: Option<Option<Value>>,
    trap: Option<Trap>,
}

#[component]
pub fn TurnList(state: BoardState) -> impl IntoView {
    let rows = Memo::new(move |_| {
        let shown = state.shown.read();
        let turns = shown.position.turns();
        match &shown.analysis {
            _ if !shown.is_playable => Vec::new(),
            Some(analysis) => {
                let ranked = analysis.turns().iter();
                ranked.map(|r| Row { turn: r.turn, value: Some(r.value), trap: r.trap }).collect()
            }
            None => turns.into_iter().map(|turn| Row { turn, value: None, trap: None }).collect(),
        }
    });
    let is_plain = move || rows.read().iter().all(|row| row.value.flatten().is_none());
    // Rows are filled in again rather than replaced, so the keyboard's focus stays in the list.
    view! {
        <div class=move || if is_plain() { "turns plain" } else { "turns" } role="group" aria-label="Legal moves">
            {move || rows.get().into_iter().map(|row| row.view(state)).collect_view()}
        </div>
    }
}

impl Row {
    fn view(self, state: BoardState) -> impl IntoView {
        let Row { turn, value, trap } = self;
        let outcome = value.flatten().map(Value::outcome);
        let result = value.map(|_| outcome.map_or("unknown".into(), |outcome| outcome.to_string()));
        let sign = match outcome {
            Some(Outcome::Win) => "▲",
            Some(Outcome::Draw) => "=",
            Some(Outcome::Loss) => "▼",
            None => "?",
        };
        let trap = trap.filter(|trap| trap.losing_replies() > 0).map(|trap| {
            let verb = if trap.losing_replies() == 1 { "loses" } else { "lose" };
            format!("{} of {} replies {verb}", trap.losing_replies(), trap.replies())
        });
        let class = move || {
            let (partial, pointing) = (state.partial.get(), state.pointing.get());
            match partial.next_click(turn) {
                None => "aside",
                Some(_) if pointing.is_some_and(|pointing| pointing.is_at(partial, turn)) => {
                    "pointed"
                }
                Some(_) => "",
            }
        };
        let point = move |event: PointerEvent| {
            state.pointing.set((event.pointer_type() == "mouse").then_some(Pointing::Turn(turn)));
        };
        view! {
            <button type="button" class=class data-move=turn.to_string() data-result=result
                data-plies=value.flatten().and_then(Value::plies).map(|plies| plies.to_string())
                on:click=move |_| state.play(turn)
                on:pointerenter=point on:pointerleave=move |_| state.pointing.set(None)
                on:focus=move |_| state.pointing.set(Some(Pointing::Turn(turn)))
                on:blur=move |_| state.pointing.set(None)>
                <i aria-hidden="true">{value.map(|_| sign)}</i>
                <b>{turn.to_string()}</b>
                <small>{trap}</small>
                <span>{value.map(|value| value.map_or("unknown".into(), |value| value.to_string()))}</span>
            </button>
        }
    }
}
