//! Brings into view what a button has changed, which on a phone may lie a screen away.

use leptos::prelude::*;

/// To the main board.
pub fn to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// To the element with this `id`.
pub fn to(id: &str) {
    if let Some(element) = document().get_element_by_id(id) {
        element.scroll_into_view();
    }
}
