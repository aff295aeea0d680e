use leptos::prelude::*;

use crate::model::session::Session;

/// The four buttons that move along the line, and any others beside them.
#[component]
pub fn Steps(session: RwSignal<Session>, children: Children) -> impl IntoView {
    let step = move |(label, icon, plies): (&'static str, &'static str, isize)| {
        let is_stuck = move || !session.read().can_step(plies);
        // Unlike `disabled`, this leaves the focus where it is at the end of the line.
        view! {
            <button type="button" class="step" aria-label=label title=label
                aria-disabled=move || is_stuck().to_string() on:click=move |_| session.write().step(plies)>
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
