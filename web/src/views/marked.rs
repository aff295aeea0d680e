//! Sentences with a link in them.

use leptos::prelude::*;
use morris::words::Message;

use crate::language::say;

/// Says `message`, with what `wrap` makes of its words in square brackets.
pub fn marked(message: Message, wrap: impl FnOnce(String) -> AnyView) -> impl IntoView {
    let text = say(message);
    let (before, rest) = text.split_once('[').unwrap_or((&text, ""));
    let (within, after) = rest.split_once(']').unwrap_or((rest, ""));
    (before.to_owned(), wrap(within.to_owned()), after.to_owned())
}

/// The same, where those words are a button that looks like a link.
pub fn with_link(message: Message, follow: impl Fn() + 'static) -> impl IntoView {
    marked(message, |words| {
        view! { <button class="link" on:click=move |_| follow()>{words}</button> }.into_any()
    })
}
