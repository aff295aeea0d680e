//! The moves so far, with their variations and comments.

use leptos::ev::MouseEvent;
use leptos::html::Div;
use leptos::prelude::*;
use morris::internal::{NodeId, Record, Step};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::review::{Remark, Review};
use super::widgets::{button, group, row, when};
use crate::app::App;
use crate::derived::{derived, effect};

#[derive(Clone, PartialEq)]
enum Item {
    Turn {
        id: NodeId,
        number: String,
        text: String,
        is_variation: bool,
        remark: Option<Remark>,
    },
    /// A class, and a comment or a bracket.
    Text(&'static str, String),
}

fn items(record: &Record, remark: impl Fn(NodeId) -> Option<Remark>) -> Vec<Item> {
    let comment = |text: &str| {
        Some(text.trim())
            .filter(|text| !text.is_empty())
            .map(|text| Item::Text("comment", text.into()))
    };
    let (mut items, mut depth) = (Vec::from_iter(comment(&record[NodeId::ROOT].comment)), 0);
    for step in record.steps() {
        match step {
            Step::Open => {
                depth += 1;
                items.push(Item::Text("bracket", "(".into()));
            }
            Step::Close => {
                depth -= 1;
                items.push(Item::Text("bracket", ")".into()));
            }
            Step::Turn(id, number) => {
                let node = &record[id];
                let number = number.map(|number| format!("{number} ")).unwrap_or_default();
                let text = node
                    .from
                    .map(|(_, turn)| format!("{turn}{}", node.annotations()))
                    .unwrap_or_default();
                items.extend(comment(&node.preface));
                items.push(Item::Turn {
                    id,
                    number,
                    text,
                    is_variation: depth > 0,
                    remark: remark(id),
                });
                items.extend(comment(&node.comment));
            }
        }
    }
    items
}

/// A record may have thousands of turns, so they have no signals or listeners of their own:
/// the list marks the current one, and takes the clicks.
pub fn view(app: App, review: Option<Review>) -> AnyView {
    let edits = derived(move || app.session.read().changes.edits);
    let items = derived(move || {
        edits.follow();
        let remarks = review.map(|review| review.remarks.read()).unwrap_or_default();
        items(app.session.read_untracked().record(), |id| remarks.get(&id).cloned())
    });
    let list = NodeRef::<Div>::new();
    effect(move || {
        let at = app.session.read().at();
        let nth =
            items.read().iter().position(|item| matches!(item, Item::Turn { id, .. } if *id == at));
        request_animation_frame(move || {
            list.try_get_untracked().flatten().inspect(|list| mark_current(list, nth));
        });
    });
    let click = move |event: MouseEvent| {
        let button = event_target::<Element>(&event).closest("button").ok().flatten();
        let nth = button.and_then(|button| button.get_attribute("value")?.parse::<usize>().ok());
        if let Some(Item::Turn { id, .. }) = nth.and_then(|nth| items.read().get(nth).cloned()) {
            app.session.write().go(id);
        }
    };
    let children = move || items.get().into_iter().enumerate().map(item).collect::<Vec<_>>();
    view! { <div node_ref=list class="line" role="group" aria-label="Moves so far" on:click=click>{children}</div> }
        .into_any()
}

fn item((nth, item): (usize, Item)) -> AnyView {
    match item {
        Item::Text(class, text) => view! { <span class=class>{text}</span> }.into_any(),
        Item::Turn { number, text, is_variation, remark, .. } => {
            let (judged, remark) = remark.map(|remark| (remark.kind, remark.text)).unzip();
            view! {
                <button type="button" value=nth.to_string() class=is_variation.then_some("variation") data-judged=judged>
                    <small>{number}</small>
                    {text}
                    <em>{remark.unwrap_or_default()}</em>
                </button>
            }
            .into_any()
        }
    }
}

/// Marks the item that is `nth`, and scrolls the list, not the page, to it.
fn mark_current(list: &HtmlElement, nth: Option<usize>) {
    let find = |selector: &str| list.query_selector(selector).ok().flatten();
    find("[aria-current]").map(|old| old.remove_attribute("aria-current"));
    let current = nth.and_then(|nth| find(&format!("[value='{nth}']")));
    current.as_ref().map(|current| current.set_attribute("aria-current", "step"));
    let top = current.map_or(0, |current| current.unchecked_into::<HtmlElement>().offset_top());
    list.set_scroll_top(top - list.client_height() / 2);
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
    group("tools", [when(move || is_commenting.get(), editor), buttons])
}
