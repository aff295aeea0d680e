//! Records and positions that are pasted, dropped or opened.

use leptos::ev;
use leptos::prelude::*;
use morris::Rules;
use morris::words::Message;
use web_sys::{FileList, HtmlInputElement};

use crate::importer::{Importer, SHORT_TEXT};
use crate::language::say;
use crate::model::import::{Found, Origin};
use crate::views::keys::is_within;
use crate::views::notices::{Alert, Progress};

/// So many games are listed at a time.
const PAGE: usize = 200;

/// Imports whatever is pasted or dropped anywhere on the page.
pub fn listen(importer: Importer) {
    window_event_listener(ev::paste, move |event| {
        let text =
            event.clipboard_data().and_then(|data| data.get_data("text").ok()).unwrap_or_default();
        // A browser takes seconds to lay out a long text in a box.
        let is_too_long = text.len() > SHORT_TEXT && is_within(&event, ".import textarea");
        if is_too_long || !text.is_empty() && !is_within(&event, "textarea, input") {
            event.prevent_default();
            importer.read_text(&text);
        }
    });
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| {
        let Some(data) = event.data_transfer() else { return };
        match (data.files().filter(|files| files.length() > 0), data.get_data("text")) {
            (Some(files), _) => read_files(importer, files),
            (None, Ok(text)) if !is_within(&event, "textarea, input") => importer.read_text(&text),
            _ => return,
        }
        event.prevent_default();
    });
}

fn read_files(importer: Importer, files: FileList) {
    let files = gloo_file::FileList::from(files);
    importer
        .read(files.iter().map(|file| (Some(file.name()), gloo_file::Blob::clone(file))).collect());
}

#[component]
pub fn ImportForm() -> impl IntoView {
    let importer = expect_context::<Importer>();
    let field = NodeRef::<leptos::html::Textarea>::new();
    field.on_load(|field| request_animation_frame(move || drop(field.focus())));
    let choose_files = move |input: HtmlInputElement| {
        if let Some(files) = input.files() {
            read_files(importer, files);
        }
        input.set_value("");
    };
    let is_reading = Memo::new(move |_| importer.found.read().is_reading);
    let outcome = move || {
        if is_reading.get() {
            return view! { <div class="notice busy"><Progress label=say!("import-reading") share=None.into() /></div> }.into_any();
        }
        let found = importer.found.read();
        let error = found.error().map(|text| view! { <Alert text /> });
        match &found.games[..] {
            [] => error.into_any(),
            [(origin, only)] if only.error.is_some() => {
                (error, view! { <Fault text_nth=origin.nth found=only.clone() /> }).into_any()
            }
            _ => (error, view! { <Choices /> }).into_any(),
        }
    };
    view! {
        <div class="form import">
            <label class="field">
                <span>{say!("import-text")}</span>
                <textarea node_ref=field rows="7" spellcheck="false" bind:value=importer.typed />
            </label>
            <label class="field">
                <span>{say!("import-file")}</span>
                <input type="file" multiple on:change:target=move |event| choose_files(event.target()) />
            </label>
            <div class="row">
                <button class="primary" on:click=move |_| importer.read_text(&importer.typed.get())>{say!("import")}</button>
            </div>
            {outcome}
        </div>
    }
}

/// What is wrong with a game, and what can be done about it.
#[component]
fn Fault(text_nth: usize, found: Found) -> impl IntoView {
    let importer = expect_context::<Importer>();
    let read_as = move |rules: Rules| view! { <button on:click=move |_| importer.read_as(text_nth, rules)>{say!("import-read-as", rules)}</button> };
    let text = found.error.clone()?;
    let fits = found.fits.clone();
    let legal_part = found.game.is_some().then(
        || view! { <button on:click=move |_| importer.open(&found)>{say!("import-legal-part")}</button> },
    );
    Some(view! { <Alert text>{fits.into_iter().map(read_as).collect_view()}{legal_part}</Alert> })
}

#[component]
fn Choices() -> impl IntoView {
    let importer = expect_context::<Importer>();
    let chosen = RwSignal::new(None);
    let first = RwSignal::new(0);
    let count = importer.found.read_untracked().games.len();
    let sound = importer.found.read_untracked().sound().count();
    let entry = move |(nth, (origin, found)): (usize, &(Origin, Found))| {
        let file = origin.file.as_ref().map(Message::verbatim);
        let title = file.into_iter().chain(found.title.clone()).reduce(Message::beside);
        let found = found.clone();
        let text_nth = origin.nth;
        let choose = move |_| {
            if found.error.is_none() {
                importer.open(&found)
            } else {
                chosen.set(Some((text_nth, found.clone())))
            }
        };
        view! { <button on:click=choose>{nth + 1}". "{title.map(say)}</button> }
    };
    let entries = move || {
        let found = importer.found.read_untracked();
        found.games.iter().enumerate().skip(first.get()).take(PAGE).map(entry).collect_view()
    };
    let heading = match count - sound {
        _ if count == 1 => say!("import-one"),
        0 => say!("import-many", count),
        faulty => say!("import-faulty", count, faulty),
    };
    view! {
        <p>{heading}</p>
        <Show when=move || { sound > 1 }>
            <div class="row">
                <button on:click=move |_| importer.save_all(false)>{say!("import-add-all", count = sound)}</button>
                <button on:click=move |_| importer.save_all(true)>{say!("import-review-all")}</button>
            </div>
        </Show>
        {move || chosen.get().map(|(text_nth, found)| view! { <Fault text_nth found /> })}
        <div class="choices">{entries}</div>
        <Show when=move || { count > PAGE }>
            <div class="row">
                <button data-repeats disabled=move || first.get() == 0 on:click=move |_| *first.write() -= PAGE>{say!("import-earlier")}</button>
                <button data-repeats disabled=move || { first.get() + PAGE >= count } on:click=move |_| *first.write() += PAGE>{say!("import-later")}</button>
            </div>
        </Show>
    }
}
