//! Keeps the keyboard's place when the control that had it goes away.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::app::App;

/// Where it goes next: to the first of these that is there.
const HEIRS: [&str; 3] =
    ["dialog[open] button", "main [data-move]:not([hidden])", "main .panel .steps button:enabled"];

pub fn keep(app: App) {
    // Someone who uses the mouse has no place to lose.
    let has_place = StoredValue::new(false);
    let mend = move || {
        request_animation_frame(move || {
            let active = document().active_element();
            let is_lost = active.is_none_or(|active| {
                active.matches("body, :disabled, [hidden], [hidden] *").unwrap_or(false)
            });
            if is_lost
                && has_place.get_value()
                && let Some(heir) =
                    HEIRS.iter().find_map(|heir| document().query_selector(heir).ok()?)
            {
                let _ = heir.unchecked_into::<HtmlElement>().focus();
            }
        });
    };
    window_event_listener(ev::pointerdown, move |_| has_place.set_value(false));
    window_event_listener(ev::keydown, move |event| {
        let control = match event.key().as_str() {
            "Enter" | " " => "button",
            "Escape" => "textarea",
            _ => return,
        };
        if super::keys::is_within(&event, control) {
            has_place.set_value(true);
        }
    });
    window_event_listener(ev::keyup, move |_| mend());
    Effect::new(move || {
        let _ = (app.desk().counters(), app.dialog.get(), app.known.read().failure());
        mend();
    });
}
