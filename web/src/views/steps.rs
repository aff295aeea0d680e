//! Moving along a line.

use leptos::prelude::*;

use super::game_board::BoardState;
use super::menu::icon;
use crate::app::App;
use crate::language::say;
use crate::model::session::Event;

/// A line that the buttons and the keys move along, by so many plies.
#[derive(Clone, Copy)]
pub struct Stepper {
    pub can_step: Callback<isize, bool>,
    pub step: Callback<isize>,
}

impl Stepper {
    pub fn new(
        can_step: impl Fn(isize) -> bool + Send + Sync + 'static,
        step: impl Fn(isize) + Send + Sync + 'static,
    ) -> Stepper {
        Stepper { can_step: Callback::new(can_step), step: Callback::new(step) }
    }

    /// The line of the view that is showing. From a closed mill, one step back undoes only that
    /// half of the turn.
    pub fn of_session(app: App, state: BoardState) -> Stepper {
        let is_half = move |plies| plies == -1 && state.partial.get().is_closed();
        Stepper::new(
            move |plies| is_half(plies) || app.session().can_step(plies),
            move |plies| if is_half(plies) { state.cancel() } else { app.send(Event::Step(plies)) },
        )
    }
}

/// The four buttons, and any others beside them.
#[component]
pub fn Steps(stepper: Stepper, children: Children) -> impl IntoView {
    let step = move |(label, symbol, plies): (String, &'static str, isize)| {
        // Unlike `disabled`, this leaves the focus where it is at the end of the line.
        view! {
            <button class="step" data-repeats aria-label=label.clone() title=label
                aria-disabled=move || (!stepper.can_step.run(plies)).to_string() on:click=move |_| stepper.step.run(plies)>
                {icon(symbol)}
            </button>
        }
    };
    let buttons = [
        (say!("step-start"), "chevron-first", isize::MIN),
        (say!("step-back"), "chevron-left", -1),
        (say!("step-forward"), "chevron-right", 1),
        (say!("step-end"), "chevron-last", isize::MAX),
    ];
    view! { <div class="row steps">{buttons.map(step)}{children()}</div> }
}
