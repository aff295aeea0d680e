//! The legal turns: ranked and grouped by result, or else in the order of their names.

use leptos::ev::PointerEvent;
use leptos::html::Div;
use leptos::prelude::*;
use morris::play::Guess;
use morris::words::Worded;
use morris::{Position, Value, message};

use super::game_board::BoardState;
use crate::language::say;
use crate::model::chips::{self, Chip};
use crate::model::mark::Mark;
use crate::model::partial::Pointing;

#[component]
pub fn TurnList(state: BoardState) -> impl IntoView {
    let unfolded = RwSignal::new(None::<Position>);
    let chips = Memo::new(move |_| {
        let shown = state.shown.read();
        chips::of(&shown, state.partial.get(), unfolded.get() != Some(shown.position))
    });
    let list = NodeRef::<Div>::new();
    Effect::new(move || {
        let _ = state.shown.read();
        if let Some(list) = list.get()
            && list.scroll_top() > 0
        {
            list.set_scroll_top(0);
        }
    });
    // Rows are filled in again rather than replaced, so the keyboard's focus stays in the list.
    view! {
        <div node_ref=list class="turns" role="group" aria-label=say!("legal-moves")>
            {move || chips.read().split_inclusive(|chip| !chip.is_joined).map(|alike| run(alike, state, unfolded)).collect_view()}
        </div>
    }
}

/// Turns that are alike by symmetry, with what stands before and after them.
fn run(alike: &[Chip], state: BoardState, unfolded: RwSignal<Option<Position>>) -> AnyView {
    let first = alike[0];
    let folded = alike[alike.len() - 1].folded;
    let unfold = move |_| unfolded.set(Some(state.shown.read().position));
    view! {
        {first.opens_group.then(|| view! { <span class="group" aria-hidden="true">{group_name(first)}</span> })}
        <span class="run">{alike.iter().map(|&chip| row(chip, state)).collect_view()}</span>
        {(folded > 0).then(|| view! { <button class="fold" on:click=unfold>{say!("moves-folded", count = folded)}</button> })}
    }
    .into_any()
}

fn group_name(first: Chip) -> String {
    if first.guess.is_some() {
        say!("moves-guessed")
    } else {
        say!("moves-group", outcome = first.outcome())
    }
}

fn row(chip: Chip, state: BoardState) -> impl IntoView {
    let Chip { turn, value, trap, guess, is_hidden, is_joined, .. } = chip;
    let known = value.flatten().map(Mark::Exact).or(guess.map(Mark::Guess));
    let outcome = chip.outcome();
    let result = value.map(|_| outcome.map_or("unknown".into(), |outcome| outcome.to_string()));
    let trap = trap.filter(|trap| trap.losing_replies() > 0);
    let mark = match (value.flatten(), trap) {
        _ if is_joined => None,
        (Some(Value::Draw), trap) => {
            trap.map(|trap| format!("{}/{}", trap.losing_replies(), trap.replies()))
        }
        _ => known.map(Mark::sign),
    };
    let said = value.map(|_| {
        let value = known.map_or(message!("move-unknown"), |known| known.message());
        let Some(trap) = trap else { return say(value) };
        let losing = trap.losing_replies();
        say(value.and(message!("move-trap", losing, replies = trap.replies())))
    });
    let title = said.clone();
    let class = move || {
        let is_pointed =
            state.pointing.get().is_some_and(|pointing| pointing.is_at(state.partial.get(), turn));
        if is_pointed { "pointed" } else { "" }
    };
    let point = move |event: PointerEvent| {
        let is_mouse = event.pointer_type() == "mouse";
        state.pointing.set(if is_mouse { Some(Pointing::Turn(turn)) } else { None });
    };
    view! {
    <button type="button" class=class hidden=is_hidden title=title data-move=turn.to_string() data-result=result
        data-estimate=guess.map(Guess::prospect)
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
