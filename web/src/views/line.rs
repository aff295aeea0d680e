//! The moves so far, with their variations and comments.

use leptos::html::Div;
use leptos::prelude::*;
use morris::internal::{MoveNumber, NodeId, Step};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::review::Review;
use super::widgets::{button, row, when};
use crate::app::App;

pub fn view(app: App, review: Option<Review>) -> AnyView {
    let edits = Memo::new(move |_| app.session.read().changes.edits);
    let at = Memo::new(move |_| app.session.read().at());
    let items = move || {
        edits.track();
        let session = app.session.read_untracked();
        let (record, mut depth) = (session.record(), 0);
        let mut items = Vec::from_iter(comment(&record[NodeId::ROOT].comment));
        for step in record.steps() {
            match step {
                Step::Open | Step::Close => {
                    depth += if step == Step::Open { 1 } else { -1 };
                    let bracket = if step == Step::Open { "(" } else { ")" };
                    items.push(view! { <span class="bracket">{bracket}</span> }.into_any());
                }
                Step::Turn(id, number) => {
                    let node = &record[id];
                    let text = node.from.map(|(_, turn)| format!("{turn}{}", node.annotations()));
                    items.extend(comment(&node.preface));
                    items.push(turn(app, at, review, (id, number, text), depth > 0));
                    items.extend(comment(&node.comment));
                }
            }
        }
        items
    };
    let list = NodeRef::<Div>::new();
    Effect::new(move || {
        at.track();
        request_animation_frame(move || {
            list.try_get_untracked().flatten().iter().for_each(|list| reveal(list))
        });
    });
    view! { <div node_ref=list class="line" role="group" aria-label="Moves so far">{items}</div> }
        .into_any()
}

/// Scrolls the list, and not the page, to the current move.
fn reveal(list: &HtmlElement) {
    let current = list.query_selector("[aria-current]").ok().flatten();
    let top = current.map_or(0, |current| current.unchecked_into::<HtmlElement>().offset_top());
    list.set_scroll_top(top - list.client_height() / 2);
}

fn comment(text: &str) -> Option<AnyView> {
    let text = text.trim().to_owned();
    (!text.is_empty()).then(|| view! { <span class="comment">{text}</span> }.into_any())
}

fn turn(
    app: App,
    at: Memo<NodeId>,
    review: Option<Review>,
    (id, number, text): (NodeId, Option<MoveNumber>, Option<String>),
    is_variation: bool,
) -> AnyView {
    let remark = move || review?.remarks.read().get(&id).cloned();
    view! {
        <button type="button" class=is_variation.then_some("variation")
            aria-current=move || (at.get() == id).then_some("step")
            data-judged=move || remark().map(|remark| remark.kind)
            on:click=move |_| app.session.write().go(id)>
            <small>{number.map(|number| format!("{number} "))}</small>
            {text}
            <em>{move || remark().map(|remark| remark.text)}</em>
        </button>
    }
    .into_any()
}

/// What can be done to the current move.
pub fn tools(app: App) -> AnyView {
    let session = app.session;
    let is_commenting = RwSignal::new(false);
    let in_variation = move || session.with(|s| s.record().variation_start(s.at()).is_some());
    let delete = Signal::derive(move || {
        String::from(if in_variation() { "Delete variation" } else { "Delete from here" })
    });
    let promote = move || {
        session.update(|session| {
            let at = session.at();
            session.edit().promote(at);
        });
    };
    let editor = move || {
        let field = NodeRef::<leptos::html::Textarea>::new();
        field.on_load(|field| drop(field.focus()));
        let write = move |event| {
            session.update(|session| {
                let at = session.at();
                session.edit().set_comment(at, &event_target_value(&event));
            });
        };
        let text = move || session.with(|s| s.record()[s.at()].comment.clone());
        view! { <textarea node_ref=field rows="2" aria-label="Comment on this move" prop:value=text on:input=write /> }
            .into_any()
    };
    let label =
        Signal::derive(move || String::from(if is_commenting.get() { "Done" } else { "Comment" }));
    let buttons = row([
        button(label, move || is_commenting.update(|on| *on = !*on)).view(),
        button("Promote", promote).enabled(in_variation).view(),
        button(delete, move || session.write().delete())
            .enabled(move || session.read().last_turn().is_some())
            .view(),
    ]);
    super::widgets::group("tools", [when(move || is_commenting.get(), editor), buttons])
}
