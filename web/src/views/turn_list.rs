//! The legal turns: ranked and grouped by result, or else in the order of their names.

use leptos::ev::PointerEvent;
use leptos::html::Div;
use leptos::prelude::*;
use morris::{Outcome, Trap, Turn, Value};

use super::game_board::BoardState;
use crate::model::partial::Pointing;
use crate::model::words;

#[derive(Clone, Copy, PartialEq)]
struct Row {
    turn: Turn,
    /// `None` while colours are off, and `Some(None)` for an unknown turn.
    value: Option<Option<Value>>,
    trap: Option<Trap>,
    /// A half-made turn can no longer become this one.
    is_aside: bool,
    /// It is the first of its result that is shown.
    opens_group: bool,
}

#[component]
pub fn TurnList(state: BoardState) -> impl IntoView {
    let rows = Memo::new(move |_| {
        let (shown, partial, mut group) = (state.shown.read(), state.partial.get(), None);
        let mut row = |turn, value: Option<Option<Value>>, trap| {
            let (is_aside, result) =
                (partial.next_click(turn).is_none(), value.map(|value| value.map(Value::outcome)));
            let opens_group = !is_aside && std::mem::replace(&mut group, result) != result;
            Row { turn, value, trap, is_aside, opens_group }
        };
        match &shown.analysis {
            _ if !shown.is_playable => Vec::new(),
            Some(analysis) => {
                analysis.turns().iter().map(|r| row(r.turn, Some(r.value), r.trap)).collect()
            }
            None => shown.position.turns().into_iter().map(|turn| row(turn, None, None)).collect(),
        }
    });
    let list = NodeRef::<Div>::new();
    Effect::new(move || {
        let _ = rows.read();
        list.get().filter(|list| list.scroll_top() > 0).inspect(|list| list.set_scroll_top(0));
    });
    // Rows are filled in again rather than replaced, so the keyboard's focus stays in the list.
    view! {
        <div node_ref=list class="turns" role="group" aria-label="Legal moves">
            {move || rows.get().into_iter().map(|row| row.view(state)).collect_view()}
        </div>
    }
}

impl Row {
    fn view(self, state: BoardState) -> impl IntoView {
        let Row { turn, value, trap, is_aside, opens_group } = self;
        let outcome = value.flatten().map(Value::outcome);
        let result = value.map(|_| outcome.map_or("unknown".into(), |outcome| outcome.to_string()));
        let group = match outcome {
            Some(Outcome::Win) => "Win",
            Some(Outcome::Draw) => "Draw",
            Some(Outcome::Loss) => "Lose",
            None => "?",
        };
        let trap = trap.filter(|trap| trap.losing_replies() > 0);
        let mark = match (value.flatten(), trap) {
            (Some(Value::Draw), trap) => {
                trap.map(|trap| format!("{}/{}", trap.losing_replies(), trap.replies()))
            }
            (value, _) => value.map(words::sign),
        };
        let trap = trap.map(|trap| {
            let verb = if trap.losing_replies() == 1 { "loses" } else { "lose" };
            format!("; {} of {} replies {verb}", trap.losing_replies(), trap.replies())
        });
        let said = value.map(|value| {
            value.map_or("unknown".into(), |value| value.to_string()) + &trap.unwrap_or_default()
        });
        let title = said.clone();
        let class = move || {
            let is_pointed = state
                .pointing
                .get()
                .is_some_and(|pointing| pointing.is_at(state.partial.get(), turn));
            if is_pointed { "pointed" } else { "" }
        };
        let point = move |event: PointerEvent| {
            state.pointing.set((event.pointer_type() == "mouse").then_some(Pointing::Turn(turn)));
        };
        view! {
            {opens_group.then(|| view! { <span class="group" aria-hidden="true">{group}</span> })}
            <button type="button" class=class hidden=is_aside title=title data-move=turn.to_string() data-result=result
                data-plies=value.flatten().and_then(Value::plies).map(|plies| plies.to_string())
                on:click=move |_| state.play(turn)
                on:pointerenter=point on:pointerleave=move |_| state.pointing.set(None)
                on:focus=move |_| state.pointing.set(Some(Pointing::Turn(turn)))
                on:blur=move |_| state.pointing.set(None)>
                <b>{turn.to_string()}</b>
                <small aria-hidden="true">{mark}</small>
                <span class="spoken">{said}</span>
            </button>
        }
    }
}
