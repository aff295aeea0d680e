//! What can be done to the current move.

use leptos::html::Textarea;
use leptos::prelude::*;

use super::menu::Action;
use crate::app::App;

/// They stand on that move, in the score sheet.
#[component]
pub fn MoveTools(is_commenting: RwSignal<bool>, is_variation: bool) -> impl IntoView {
    let desk = App::get().desk;
    let promote = move || desk.write().promote();
    let name = if is_variation { "Delete variation" } else { "Delete from here" };
    view! {
        <span class="tools">
            {is_variation.then(|| view! { <Action is_bare=true symbol="arrow-up-to-line" name="Promote" run=promote /> })}
            <Action is_bare=true symbol="message-square" name="Comment" run=move || is_commenting.set(true) />
            <Action is_bare=true symbol="trash-2" name run=move || desk.write().delete() />
        </span>
    }
}

#[component]
pub fn CommentBox(is_commenting: RwSignal<bool>) -> impl IntoView {
    let (desk, field) = (App::get().desk, NodeRef::<Textarea>::new());
    field.on_load(|field| drop(field.focus()));
    view! {
        <div class="row writing">
            <textarea node_ref=field rows="2" aria-label="Comment on this move"
                prop:value=move || desk.read().node().comment().to_owned()
                on:keydown=move |event| if event.key() == "Escape" { is_commenting.set(false) }
                on:focus=move |_| desk.write_untracked().end_typing()
                on:input:target=move |event| desk.write().comment(&event.target().value()) />
            <button on:click=move |_| is_commenting.set(false)>"Done"</button>
        </div>
    }
}
