//! The moves so far, with their variations and comments.

use leptos::ev::MouseEvent;
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::app::App;
use crate::model::sheet::{Item, Remarks, items};

/// A record may have thousands of turns, so they have no signals or listeners of their own:
/// the list marks the current one, and takes the clicks.
#[component]
pub fn ScoreSheet(#[prop(optional)] remarks: Option<Memo<Remarks>>) -> impl IntoView {
    let session = App::get().session;
    let edits = Memo::new(move |_| session.read().changes.edits);
    let items = Memo::new(move |_| {
        let _ = edits.get();
        items(session.read_untracked().record(), &remarks.map(|r| r.get()).unwrap_or_default())
    });
    let list = NodeRef::<Div>::new();
    Effect::new(move || {
        let at = session.read().node().id();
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
            session.write().go(id);
        }
    };
    view! {
        <div node_ref=list class="line" role="group" aria-label="Moves so far" on:click=click>
            {move || items.get().into_iter().enumerate().map(item).collect_view()}
        </div>
    }
}

fn item((nth, item): (usize, Item)) -> AnyView {
    match item {
        Item::Text(class, text) => view! { <span class=class>{text}</span> }.into_any(),
        Item::Turn { number, text, is_variation, remark, .. } => {
            let (judged, remark) = remark.map(|remark| (remark.kind, remark.text)).unzip();
            view! {
                <button value=nth class:variation=is_variation data-judged=judged>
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
