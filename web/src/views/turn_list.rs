//! The legal turns: ranked and grouped by result, or else in the order of their names.

use leptos::ev::PointerEvent;
use leptos::html::Div;
use leptos::prelude::*;
use morris::play::Guess;
use morris::{Position, Value};

use super::game_board::BoardState;
use crate::language::say;
use crate::model::chips::{self, Chip};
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

/// The same, out of sight until it is asked for, or the keyboard reaches it.
#[component]
pub fn FoldedTurnList(state: BoardState) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <button class="unfold" hidden=move || !state.shown.read().is_playable
            aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.set(!is_open.get())>
            {say!("legal-moves")}
        </button>
        <TurnList state />
    }
}

/// Turns that are alike by symmetry, with what stands before and after them.
fn run(alike: &[Chip], state: BoardState, unfolded: RwSignal<Option<Position>>) -> AnyView {
    let first = alike[0];
    let folded = alike[alike.len() - 1].folded;
    let meter = first.ease.map(|ease| format!("--ease:{}%", 100 * ease.holding() / ease.moves()));
    let unfold = move |_| unfolded.set(Some(state.shown.read().position));
    view! {
        {first.opens_group.then(|| view! { <span class="group" aria-hidden="true">{group_name(first)}</span> })}
        <span class="run" style=meter>{alike.iter().map(|&chip| row(chip, state)).collect_view()}</span>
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
    let Chip { turn, value, ease, guess, is_hidden, .. } = chip;
    let outcome = chip.outcome();
    let result = value.map(|_| outcome.map_or("unknown".into(), |outcome| outcome.to_string()));
    let said = chip.words().map(say);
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
        data-ease=ease.map(|ease| format!("{}/{}", ease.holding(), ease.moves()))
        data-estimate=guess.map(Guess::prospect)
        data-plies=value.flatten().and_then(Value::plies).map(|plies| plies.to_string())
        on:click=move |_| state.play(turn)
        on:pointerenter=point on:pointerleave=move |_| state.pointing.set(None)
        on:focus=move |_| state.pointing.set(Some(Pointing::Turn(turn)))
        on:blur=move |_| state.pointing.set(None)>
        <b>{turn.to_string()}</b>
        <small aria-hidden="true">{chip.sign()}</small>
        <span class="spoken">{said}</span>
    </button>
    }
}
