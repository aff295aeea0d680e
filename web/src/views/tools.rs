use leptos::html::Textarea;
use leptos::prelude::*;

use crate::app::App;

/// What can be done to the current move.
#[component]
pub fn MoveTools() -> impl IntoView {
    let (session, is_commenting) = (App::get().session, RwSignal::new(false));
    let in_variation = Memo::new(move |_| session.read().node().variation_start().is_some());
    view! {
        <div class="tools">
            <Show when=move || is_commenting.get()><CommentBox /></Show>
            <div class="row">
                <button on:click=move |_| is_commenting.update(|on| *on = !*on)>
                    {move || if is_commenting.get() { "Done" } else { "Comment" }}
                </button>
                <button disabled=move || !in_variation.get() on:click=move |_| session.write().promote()>"Promote"</button>
                <button disabled=move || !session.read().can_step(-1) on:click=move |_| session.write().delete()>
                    {move || if in_variation.get() { "Delete variation" } else { "Delete from here" }}
                </button>
            </div>
        </div>
    }
}

#[component]
fn CommentBox() -> impl IntoView {
    let (session, field) = (App::get().session, NodeRef::<Textarea>::new());
    field.on_load(|field| drop(field.focus()));
    view! {
        <textarea node_ref=field rows="2" aria-label="Comment on this move"
            prop:value=move || session.read().node().comment().to_owned()
            on:input:target=move |event| session.write().comment(&event.target().value()) />
    }
}
