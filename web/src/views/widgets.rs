//! Small controls that several views use.

use leptos::prelude::*;

use crate::derived::derived;
use crate::model::session::Session;

/// A value that a control follows. One type for all of them keeps the code small.
pub fn live<T: Send + Sync + 'static>(read: impl Fn() -> T + Send + Sync + 'static) -> Signal<T> {
    Signal::derive(read)
}

/// A part of the page that is built again whenever what it reads changes.
pub fn dynamic(build: impl Fn() -> Option<AnyView> + Send + 'static) -> AnyView {
    let build: Box<dyn Fn() -> Option<AnyView> + Send> = Box::new(build);
    (move || build()).into_any()
}

/// A part that is there only while `condition` holds, and is not built again meanwhile.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    build: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    let condition = live(condition);
    let holds = derived(move || condition.get());
    dynamic(move || holds.get().then(|| untrack(&build)))
}

pub struct Button {
    label: Signal<String>,
    class: &'static str,
    enabled: Signal<bool>,
    action: Box<dyn Fn()>,
}

pub fn button(label: impl Into<Signal<String>>, action: impl Fn() + 'static) -> Button {
    Button { label: label.into(), class: "", enabled: true.into(), action: Box::new(action) }
}

impl Button {
    pub fn primary(self) -> Button {
        Button { class: "primary", ..self }
    }

    pub fn enabled(self, enabled: impl Fn() -> bool + Send + Sync + 'static) -> Button {
        Button { enabled: live(enabled), ..self }
    }

    pub fn view(self) -> AnyView {
        let Button { label, class, enabled, action } = self;
        let disabled = move || !enabled.get();
        view! { <button type="button" class=class disabled=disabled on:click=move |_| action()>{label}</button> }
            .into_any()
    }
}

pub fn row(items: impl Into<Vec<AnyView>>) -> AnyView {
    group("row", items)
}

pub fn group(class: &'static str, items: impl Into<Vec<AnyView>>) -> AnyView {
    view! { <div class=class>{items.into()}</div> }.into_any()
}

pub fn paragraph(class: &'static str, text: impl Into<Signal<String>>) -> AnyView {
    view! { <p class=class>{text.into()}</p> }.into_any()
}

pub fn heading(text: impl Into<Signal<String>>) -> AnyView {
    view! { <h2>{text.into()}</h2> }.into_any()
}

/// Text that is read out when it changes.
pub fn feedback(text: Signal<String>) -> AnyView {
    view! { <p class="feedback" aria-live="polite">{text}</p> }.into_any()
}

pub fn alert(text: String, actions: Vec<AnyView>) -> AnyView {
    view! { <div class="notice error" role="alert"><p>{text}</p>{actions}</div> }.into_any()
}

pub fn checkbox(
    label: &'static str,
    checked: Signal<bool>,
    change: impl Fn(bool) + 'static,
) -> AnyView {
    let change: Box<dyn Fn(bool)> = Box::new(change);
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=checked on:change=move |event| change(event_target_checked(&event)) />
            {label}
        </label>
    }
    .into_any()
}

/// A drop-down list of `options`, whose values and labels may change.
pub fn select<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    options: impl Fn() -> Vec<(T, String)> + Send + Sync + 'static,
    chosen: impl Fn() -> T + Send + Sync + 'static,
    choose: impl Fn(T) + 'static,
) -> AnyView {
    let options = derived(options);
    let labels = live(move || options.get().into_iter().map(|(_, label)| label).collect());
    let place = live(move || options.read().iter().position(|(value, _)| *value == chosen()));
    select_by_place(label, labels, place, Box::new(move |nth| choose(options.get()[nth].0)))
}

fn select_by_place(
    label: &'static str,
    labels: Signal<Vec<String>>,
    chosen: Signal<Option<usize>>,
    choose: Box<dyn Fn(usize)>,
) -> AnyView {
    let option = move |(nth, text): (usize, String)| {
        view! { <option value=nth.to_string() prop:selected=move || chosen.get() == Some(nth)>{text}</option> }
    };
    let change = move |event| event_target_value(&event).parse().into_iter().for_each(&choose);
    view! {
        <label class="field">
            <span>{label}</span>
            <select on:change=change>{move || labels.get().into_iter().enumerate().map(option).collect_view()}</select>
        </label>
    }
    .into_any()
}

/// One of a few buttons of which one is pressed.
pub fn toggle(label: String, pressed: Signal<bool>, press: impl Fn() + 'static) -> AnyView {
    let press: Box<dyn Fn()> = Box::new(press);
    let pressed = move || pressed.get().to_string();
    view! { <button type="button" aria-pressed=pressed on:click=move |_| press()>{label}</button> }
        .into_any()
}

pub fn toggles(label: &'static str, buttons: Vec<AnyView>) -> AnyView {
    view! { <div class="toggles" role="group" aria-label=label>{buttons}</div> }.into_any()
}

/// The four buttons that move along the line, and any others beside them.
pub fn steps(session: RwSignal<Session>, more: Vec<AnyView>) -> AnyView {
    let step = move |(label, icon, plies): (&'static str, &'static str, isize)| {
        let is_stuck = move || {
            session.with(|s| if plies < 0 { s.last_turn().is_none() } else { s.is_at_end() })
        };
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
    view! { <div class="row steps">{Vec::from(buttons.map(step))}{more}</div> }.into_any()
}
