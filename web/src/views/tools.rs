use leptos::html::Textarea;
use leptos::prelude::*;

use crate::app::App;

/// What can be done to the current move.
#[component]
pub fn MoveTools() -> impl IntoView {
    let (desk, is_commenting) = (App::get().desk, RwSignal::new(false));
    let in_variation = Memo::new(move |_| desk.read().node().variation_start().is_some());
    view! {
        <div class="tools">
            <Show when=move || is_commenting.get()><CommentBox on_done=move || is_commenting.set(false) /></Show>
            <div class="row">
                <button on:click=move |_| is_commenting.update(|on| *on = !*on)>
                    {move || if is_commenting.get() { "Done" } else { "Comment" }}
                </button>
                <button disabled=move || !in_variation.get() on:click=move |_| desk.write().promote()>"Promote"</button>
                <button disabled=move || !desk.read().cursor().can_step(-1) on:click=move |_| desk.write().delete()>
                    {move || if in_variation.get() { "Delete variation" } else { "Delete from here" }}
                </button>
                <UndoRedo />
            </div>
        </div>
    }
}

#[component]
pub fn UndoRedo() -> impl IntoView {
    let desk = App::get().desk;
    view! {
        <button class="step" data-repeats aria-label="Undo the last change" title="Undo (Ctrl-Z)"
            disabled=move || !desk.read().can_undo() on:click=move |_| desk.write().undo()>
            <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M9 5L5 9l4 4M5 9h9a5 5 0 0 1 0 10h-3" /></svg>
        </button>
        <button class="step" data-repeats aria-label="Redo" title="Redo (Ctrl-Shift-Z)"
            disabled=move || !desk.read().can_redo() on:click=move |_| desk.write().redo()>
            <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M15 5l4 4-4 4M19 9h-9a5 5 0 0 0 0 10h3" /></svg>
        </button>
    }
}

#[component]
fn CommentBox(on_done: impl Fn() + 'static) -> impl IntoView {
    let (desk, field) = (App::get().desk, NodeRef::<Textarea>::new());
    field.on_load(|field| drop(field.focus()));
    view! {
        <textarea node_ref=field rows="2" aria-label="Comment on this move"
            prop:value=move || desk.read().node().comment().to_owned()
            on:keydown=move |event| if event.key() == "Escape" { on_done() }
            on:focus=move |_| desk.write_untracked().end_typing()
            on:input:target=move |event| desk.write().comment(&event.target().value()) />
    }
}
