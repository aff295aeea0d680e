//! The moves so far, with their variations and comments.

use leptos::html::Div;
use leptos::prelude::*;
use morris::Side;
use morris::record::{MoveNumber, NodeId, Record};
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::Closure;
use web_sys::{HtmlElement, ResizeObserver};

use super::tools::{Commenting, MoveTools};
use crate::app::App;
use crate::language::say;
use crate::model::sheet::{Item, Remark, Remarks, Sheet};
use crate::model::view::View;
use crate::signals::depend_on;

/// A record may have thousands of turns, so only those near the current one are drawn.
#[component]
pub fn ScoreSheet(
    #[prop(optional)] remarks: Option<Memo<Remarks>>,
    /// With this, the current move has its tools.
    #[prop(optional)]
    commenting: Option<Commenting>,
) -> impl IntoView {
    let app = App::get();
    let list = NodeRef::<Div>::new();
    let sheet = Memo::new(move |_| {
        depend_on(app.edits);
        let desk = app.desk_untracked();
        if *desk.view() == View::Play {
            Sheet::of_game(desk.record())
        } else {
            Sheet::new(desk.record())
        }
    });
    let at = Memo::new(move |_| app.desk().cursor().id());
    let window = Memo::new(move |_| sheet.read().window(at.get()));
    Effect::new(move || {
        depend_on(at);
        depend_on(window);
        request_animation_frame(move || {
            if let Some(list) = list.try_get_untracked().flatten() {
                scroll_to_current(&list);
            }
        });
    });

    list.on_load(|list| keep_current_in_view(&list));

    let turn = move |record: &Record,
                     id: NodeId,
                     number: Option<MoveNumber>,
                     is_variation: bool| {
        let node = record.node(id)?;
        let remark = remarks.and_then(|remarks| remarks.read().get(&id).cloned());
        let judged = remark.as_ref().map(Remark::id);
        let remark = remark.and_then(|remark| remark.words()).map(say);
        let column = match node.position().mover() {
            _ if is_variation => "turn",
            Side::White => "turn second",
            Side::Black => "turn first",
        };
        let text = format!("{}{}", node.turn()?, node.annotations());
        let title = remark.clone();
        let is_marked = text.contains('?');
        let tools = move || {
            let commenting = commenting?;
            if at.get() != id {
                return None;
            }
            Some(view! { <MoveTools commenting is_variation /> })
        };
        Some(view! {
            {comment(node.preface())}
            <span class=column>
                <button data-judged=judged class:marked=is_marked title=title aria-current=move || (at.get() == id).then_some("step")
                    on:click=move |_| app.command(|desk| desk.go(id))>
                    <small>{number.map(|number| format!("{number} ")).unwrap_or_default()}</small>
                    {text}
                    <em class="spoken">{remark.map(|remark| format!(" {remark}"))}</em>
                </button>
                {tools}
            </span>
            {comment(node.comment())}
        })
    };
    let more = move |label: String, id: Option<NodeId>| {
        id.map(|id| view! { <button class="more" on:click=move |_| app.command(|desk| desk.go(id))>{label}</button> })
    };
    let items = move || {
        depend_on(app.edits);
        let sheet = sheet.read();
        let window = window.get();
        let desk = app.desk_untracked();
        let [before, after] = sheet.beyond(&window);
        let item = |item: &Item| match *item {
            Item::Turn { id, number, is_variation } => {
                turn(desk.record(), id, number, is_variation).into_any()
            }
            Item::Bracket(bracket) => view! { <span class="bracket">{bracket}</span> }.into_any(),
        };
        let is_aside = |item: &Item| !matches!(item, Item::Turn { is_variation: false, .. });
        let run = |items: &[Item]| match items {
            [main] if !is_aside(main) => item(main),
            aside => {
                view! { <div class="variations">{aside.iter().map(item).collect_view()}</div> }
                    .into_any()
            }
        };
        view! {
            {comment(if window.start == 0 { desk.record().root().comment() } else { "" })}
            {more(say!("sheet-earlier"), before)}
            {sheet.items[window].chunk_by(|a, b| is_aside(a) && is_aside(b)).map(run).collect_view()}
            {more(say!("sheet-later"), after)}
        }
    };
    view! { <div node_ref=list class="line" role="group" aria-label=say!("sheet")>{items}</div> }
}

fn comment(text: &str) -> Option<impl IntoView + use<>> {
    let text = text.trim().to_owned();
    (!text.is_empty()).then(|| view! { <span class="comment">{text}</span> })
}

/// The list gets less room as the colours and the review come.
fn keep_current_in_view(list: &HtmlElement) {
    let observed = list.clone();
    let scroll = Closure::<dyn Fn()>::new(move || scroll_to_current(&observed));
    let Ok(observer) = ResizeObserver::new(scroll.as_ref().unchecked_ref()) else { return };
    observer.observe(list);
    let kept = StoredValue::new_local((observer, scroll));
    on_cleanup(move || kept.read_value().0.disconnect());
}

/// Scrolls the list, and not the page.
fn scroll_to_current(list: &HtmlElement) {
    let current = list.query_selector(".turn:has([aria-current])").ok().flatten();
    let top = current.map_or(0, |current| current.unchecked_into::<HtmlElement>().offset_top());
    list.set_scroll_top(top - list.client_height() / 2);
}
