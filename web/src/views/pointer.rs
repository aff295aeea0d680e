//! How every control takes the mouse and the finger.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::ev::{self, MouseEvent};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::keys::is_within;

pub fn listen() {
    ignore_second_clicks();
    release_the_keyboard();
}

/// A double click is one action: its second half lands on whatever the first has put there.
/// Controls that are meant to be clicked again and again say so.
fn ignore_second_clicks() {
    let first = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let listener = EventListener::new_with_options(&window(), "click", first, |event| {
        let is_second = event.dyn_ref::<MouseEvent>().is_some_and(|click| click.detail() > 1);
        if is_second && !is_within(event, "[data-repeats], label, input, textarea, select") {
            event.stop_propagation();
            event.prevent_default();
        }
    });
    listener.forget();
}

/// Whatever was clicked or chosen before gives up the focus, so that Space and the arrow keys go
/// to the game, and do not repeat a button or change a list.
fn release_the_keyboard() {
    window_event_listener(ev::click, move |event| {
        if event.detail() > 0 && !is_within(&event, "dialog") {
            release("button");
        }
    });
    // The board keeps a press from selecting text, which also keeps the focus where it was.
    window_event_listener(ev::pointerdown, move |event| {
        if is_within(&event, ".table") {
            release("button, select, input, textarea, summary");
        } else if is_within(&event, "button") {
            release("select, input[type=checkbox]");
        }
    });
    // A dialog that closes gives the focus back to the button that opened it.
    let has_pointed = StoredValue::new(false);
    window_event_listener(ev::pointerdown, move |_| has_pointed.set_value(true));
    window_event_listener(ev::keydown, move |_| has_pointed.set_value(false));
    let first = EventListenerOptions::run_in_capture_phase();
    let closed = EventListener::new_with_options(&window(), "close", first, move |_| {
        if has_pointed.get_value() {
            release("button:not(dialog *)");
        }
    });
    closed.forget();
}

/// Takes the focus from what has it, if that matches `selector`.
pub fn release(selector: &str) {
    if let Some(focused) = document().active_element()
        && focused.matches(selector).unwrap_or(false)
    {
        let _ = focused.unchecked_into::<HtmlElement>().blur();
    }
}
