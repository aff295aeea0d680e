//! The keyboard.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use morris::Rules;
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::steps::Stepper;
use crate::app::App;
use crate::model::partial::Gesture;
use crate::model::session::Event;
use crate::model::view::{Dialog, View};

const HELP: [(&str, &str); 11] = [
    ("← →", "Step back and forward"),
    ("Home End", "Go to the start or the end"),
    ("↑ ↓", "Change variation"),
    ("Space", "Play the best move"),
    ("a 5", "Type a point's name to click it"),
    ("Tab Enter", "Go from point to point, and click one"),
    ("Esc", "Cancel a half-made turn"),
    ("Ctrl Z", "Undo the last change"),
    ("Ctrl Shift Z", "Redo it"),
    ("Ctrl V", "Import a record or a position"),
    ("?", "Show these keys"),
];

#[component]
pub fn KeyList() -> impl IntoView {
    let entry = |(keys, action): (&'static str, &'static str)| {
        view! { <dt>{keys.split(' ').map(|key| view! { <kbd>{key}</kbd> }).collect_view()}</dt><dd>{action}</dd> }
    };
    view! { <dl class="keys">{HELP.map(entry)}</dl> }
}

/// Whether `event` happened inside an element that `selector` matches.
pub fn is_within(event: &web_sys::Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// Answers whether it used the key.
type Handler = dyn Fn(&str, &KeyboardEvent) -> bool;

/// Calls `handle` for keys that are not typed into something, while the calling view lasts.
fn listen(handle: Box<Handler>) {
    let listener = window_event_listener(ev::keydown, move |event| {
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key());
        let is_typed = is_within(&event, "dialog, textarea, select, input:not([type=checkbox])");
        if is_plain && !is_typed && handle(&event.key(), &event) {
            event.prevent_default();
        }
    });
    on_cleanup(move || listener.remove());
}

/// The keys that every view has.
pub fn listen_everywhere(app: App) {
    window_event_listener(ev::keydown, move |event| {
        let view = app.desk_untracked().view().clone();
        let is_hidden = matches!(view, View::Learn(_) | View::Puzzles(..))
            && app.dialog.get_untracked() != Some(Dialog::Games);
        // A game that is out of sight is left alone, and a box of text has an Undo of its own.
        if (event.ctrl_key() || event.meta_key())
            && !is_hidden
            && !is_within(&event, "textarea, input:not([type=checkbox], [type=file])")
        {
            match (event.key().to_ascii_lowercase().as_str(), event.shift_key()) {
                ("z", false) => app.command(|desk| desk.undo()),
                ("z", true) | ("y", false) if event.ctrl_key() || event.shift_key() => {
                    app.command(|desk| desk.redo())
                }
                _ => return,
            }
            event.prevent_default();
        }
    });
    listen(Box::new(move |key, _| (key == "?").then(|| app.open(Dialog::Keys)).is_some()));
}

pub fn listen_for_steps(Stepper { step, .. }: Stepper) {
    let app = App::get();
    listen(Box::new(move |key, event| {
        match key {
            "ArrowLeft" => step.run(-1),
            "ArrowRight" => step.run(1),
            "Home" => step.run(isize::MIN),
            "End" => step.run(isize::MAX),
            "ArrowUp" => return app.command(|desk| desk.change_variation(-1)),
            "ArrowDown" => return app.command(|desk| desk.change_variation(1)),
            // On a control that the keyboard has reached, Space keeps its usual job.
            " " if !is_within(event, "button, summary, input") => app.send(Event::BestMove),
            _ => return false,
        }
        true
    }));
}

pub fn listen_for_points(rules: Memo<Rules>, on_gesture: Callback<Gesture>) {
    let last_key = StoredValue::new(String::new());
    listen(Box::new(move |key, _| {
        let name = std::mem::replace(&mut *last_key.write_value(), key.into()) + key;
        let point = rules.get().board().point(&name);
        point.map(|point| on_gesture.run(Gesture::Click(point))).is_some()
    }));
}
