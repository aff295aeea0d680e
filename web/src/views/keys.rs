//! The keyboard.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use morris::words::Message;
use morris::{Rules, message};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::steps::Stepper;
use crate::app::App;
use crate::language::say;
use crate::model::partial::Gesture;
use crate::model::session::Event;
use crate::model::view::{Dialog, View};

/// Some keys, and what they do.
fn help() -> [(Message, Message); 11] {
    [
        (Message::verbatim("← →"), message!("keys-steps")),
        (message!("keys-ends-names"), message!("keys-ends")),
        (Message::verbatim("↑ ↓"), message!("keys-variation")),
        (message!("keys-best-names"), message!("keys-best")),
        (Message::verbatim("a 5"), message!("keys-point")),
        (message!("keys-tab-names"), message!("keys-tab")),
        (message!("keys-escape-names"), message!("keys-escape")),
        (message!("keys-undo-names"), message!("keys-undo")),
        (message!("keys-redo-names"), message!("keys-redo")),
        (message!("keys-paste-names"), message!("keys-paste")),
        (Message::verbatim("?"), message!("keys-help")),
    ]
}

#[component]
pub fn KeyList() -> impl IntoView {
    let entry = |(keys, action): (Message, Message)| {
        let keys = say(keys);
        let keys = keys.split(' ').map(|key| view! { <kbd>{key.to_owned()}</kbd> }).collect_view();
        view! { <dt>{keys}</dt><dd>{say(action)}</dd> }
    };
    view! { <dl class="keys">{help().map(entry)}</dl> }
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
    listen(Box::new(move |key, _| {
        if key != "?" {
            return false;
        }
        app.open(Dialog::Keys);
        true
    }));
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
        let Some(point) = rules.get().board().point(&name) else { return false };
        on_gesture.run(Gesture::Click(point));
        true
    }));
}
