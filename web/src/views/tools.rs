//! What can be done to the current move.

use leptos::html::Textarea;
use leptos::prelude::*;
use morris::record::NodeId;

use super::menu::Action;
use crate::app::App;
use crate::language::say;
use crate::model::desk::Desk;

/// The box for a comment. It belongs to one move, and closes when the person goes on.
#[derive(Clone, Copy)]
pub struct Commenting {
    here: Memo<NodeId>,
    is_open: RwSignal<bool>,
}

impl Commenting {
    pub fn new(app: App) -> Commenting {
        let here = Memo::new(move |_| app.desk().cursor().id());
        let commenting = Commenting { here, is_open: RwSignal::new(false) };
        Effect::watch(move || commenting.here.get(), move |_, _, _| commenting.close(), false);
        commenting
    }

    pub fn is_open(self) -> bool {
        self.is_open.get()
    }

    pub fn open(self) {
        self.is_open.set(true);
    }

    fn close(self) {
        self.is_open.set(false);
    }
}

/// They stand on that move, in the score sheet.
#[component]
pub fn MoveTools(commenting: Commenting, is_variation: bool) -> impl IntoView {
    let app = App::get();
    let promote = move || app.command(Desk::promote);
    let name = if is_variation { say!("delete-variation") } else { say!("delete-from-here") };
    view! {
        <span class="tools">
            {is_variation.then(|| view! { <Action is_bare=true symbol="arrow-up-to-line" name=say!("promote") run=promote /> })}
            <Action is_bare=true symbol="message-square" name=say!("comment") run=move || commenting.open() />
            <Action is_bare=true symbol="trash-2" name run=move || app.command(Desk::delete) />
        </span>
    }
}

#[component]
pub fn CommentBox(commenting: Commenting) -> impl IntoView {
    let app = App::get();
    let field = NodeRef::<Textarea>::new();
    // Asking for the box again puts the keyboard back into it.
    Effect::new(move || {
        if commenting.is_open()
            && let Some(field) = field.get()
        {
            let _ = field.focus();
        }
    });
    let comment = Memo::new(move |_| app.desk().node().comment().to_owned());
    view! {
        <div class="row writing">
            <textarea node_ref=field rows="2" aria-label=say!("comment-box") prop:value=comment
                on:keydown=move |event| if event.key() == "Escape" { commenting.close() }
                on:focus=move |_| app.command(Desk::end_typing)
                on:input:target=move |event| app.command(|desk| desk.comment(&event.target().value())) />
            <button on:click=move |_| commenting.close()>{say!("done")}</button>
        </div>
    }
}
