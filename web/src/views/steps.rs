use leptos::prelude::*;

use super::game_board::BoardState;

/// The four buttons that move along a line, and any others beside them.
#[component]
pub fn Steps(
    can_step: Callback<isize, bool>,
    on_step: Callback<isize>,
    children: Children,
) -> impl IntoView {
    let step = move |(label, icon, plies): (&'static str, &'static str, isize)| {
        // Unlike `disabled`, this leaves the focus where it is at the end of the line.
        view! {
            <button class="step" data-repeats aria-label=label title=label
                aria-disabled=move || (!can_step.run(plies)).to_string() on:click=move |_| on_step.run(plies)>
                <svg viewBox="0 0 24 24" aria-hidden="true"><path d=icon /></svg>
            </button>
        }
    };
    let buttons = [
        ("To the start", "M7 6v12M17 6l-6 6 6 6", isize::MIN),
        ("Step back", "M15 6l-6 6 6 6", -1),
        ("Step forward", "M9 6l6 6-6 6", 1),
        ("To the end", "M17 6v12M7 6l6 6-6 6", isize::MAX),
    ];
    view! { <div class="row steps">{buttons.map(step)}{children()}</div> }
}

/// The same, for the open document.
#[component]
pub fn DeskSteps(state: BoardState, children: Children) -> impl IntoView {
    let desk = crate::app::App::get().desk;
    let can_step = Callback::new(move |plies| {
        desk.read().cursor().can_step(plies) || plies == -1 && state.partial.get().is_closed()
    });
    view! { <Steps can_step on_step=Callback::new(move |plies| state.step(desk, plies)) children /> }
}
