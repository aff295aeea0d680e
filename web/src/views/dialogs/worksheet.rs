//! The positions that the person has chosen for printing.

use leptos::prelude::*;
use morris::Position;
use morris::diagram::Worksheet;
use morris::words::Message;

use crate::app::App;
use crate::browser::task;
use crate::language::{self, say};
use crate::model::known::Known;
use crate::model::tables::Tables;
use crate::model::thumbnail;
use crate::tables::library::Library;
use crate::views::notices::Failure;

#[component]
pub fn WorksheetForm() -> impl IntoView {
    let app = App::get();
    let App { library, sheet, .. } = app;
    let chosen = Memo::new(move |_| app.desk().worksheet());
    Effect::new(move || {
        app.retried.track();
        let positions = chosen.get();
        sheet.set(Known::Waiting);
        task::while_wanted(async move {
            if !positions.is_empty() {
                sheet.set(write(library, positions).await.map_or_else(Known::Failed, Known::Ready));
            }
        });
    });
    on_cleanup(move || sheet.set(Known::Waiting));
    let here = app.desk_untracked().shown_position();
    let entry = move |(nth, position): (usize, Position)| {
        let name = say!("worksheet-remove", number = nth + 1);
        view! {
            <button title=name.clone() aria-label=name on:click=move |_| app.command(|desk| desk.take_off_worksheet(Some(position)))>
                <span class="thumbnail" inner_html=thumbnail::of(&position.into()) />{format!("{} ×", nth + 1)}
            </button>
        }
    };
    let count = move || say!("worksheet-count", count = chosen.read().len());
    view! {
        <div class="form">
            <p>{count}</p>
            <div class="chosen">{move || chosen.get().into_iter().enumerate().map(entry).collect_view()}</div>
            <Failure error=move || sheet.read().failure() />
            <div class="row">
                <button disabled=move || here.is_none_or(|here| chosen.read().contains(&here))
                    on:click=move |_| app.command(|desk| desk.add_to_worksheet(here.as_slice()))>{say!("worksheet-add")}</button>
                <button disabled=move || chosen.read().is_empty() on:click=move |_| app.command(|desk| desk.take_off_worksheet(None))>{say!("worksheet-clear")}</button>
                <button class="primary" disabled=move || !matches!(*sheet.read(), Known::Ready(_)) on:click=|_| drop(window().print())>{say!("print")}</button>
            </div>
        </div>
    }
}

async fn write(library: Library, positions: Vec<Position>) -> Result<String, Message> {
    if positions.iter().any(|position| !position.rules().is_small()) {
        library.add_puzzles();
    }
    let mut sheet = Worksheet::default();
    for position in positions {
        library.answer(position.rules(), |table| sheet.add(table, position)).await?;
    }
    Ok(sheet.to_html(language::current()))
}
