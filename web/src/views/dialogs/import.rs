//! Records and positions that are pasted, dropped or opened.

use leptos::ev;
use leptos::prelude::*;
use morris::Rules;
use web_sys::{FileList, HtmlInputElement};

use crate::app::App;
use crate::browser::files;
use crate::model::import::{Found, Import};
use crate::views::keys::is_within;
use crate::views::notices::Alert;

/// Imports whatever is pasted or dropped anywhere on the page.
pub fn listen(app: App) {
    window_event_listener(ev::paste, move |event| {
        let text = event.clipboard_data().and_then(|data| data.get_data("text").ok());
        if let Some(text) =
            text.filter(|text| !text.is_empty() && !is_within(&event, "textarea, input"))
        {
            import_text(app, text);
        }
    });
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| {
        let Some(data) = event.data_transfer() else { return };
        match (data.files().filter(|files| files.length() > 0), data.get_data("text")) {
            (Some(files), _) => open_files(app, &files),
            (None, Ok(text)) if !is_within(&event, "textarea, input") => import_text(app, text),
            _ => return,
        }
        event.prevent_default();
    });
}

fn import_text(app: App, text: String) {
    let mut import = Import::default();
    import.add(None, &text, app.rules.get());
    if import.sole_game().is_none() {
        app.import_text.set(text);
    }
    app.import(import);
}

fn open_files(app: App, files: &FileList) {
    let files = gloo_file::FileList::from(files.clone()).to_vec();
    leptos::task::spawn_local(async move {
        let mut import = Import::default();
        for file in &files {
            match files::read(file).await {
                Ok(text) => import.add(Some(&file.name()), &text, app.rules.get()),
                Err(cause) => import.fail(Some(&file.name()), &cause),
            }
        }
        app.import(import);
    });
}

#[component]
pub fn ImportForm() -> impl IntoView {
    let (app, field) = (App::get(), NodeRef::<leptos::html::Textarea>::new());
    field.on_load(|field| request_animation_frame(move || drop(field.focus())));
    let choose_files = move |input: HtmlInputElement| {
        input.files().inspect(|files| open_files(app, files));
        input.set_value("");
    };
    let found = move || match app.imported.read().games() {
        [only] if only.reading.error().is_some() => {
            view! { <Fault game=only.clone() /> }.into_any()
        }
        _ => view! { <Choices /> }.into_any(),
    };
    view! {
        <div class="form">
            <label class="field">
                <span>"A record or a position: PGN, a move list, a link, PlayOK, Sanmill or Malom"</span>
                <textarea node_ref=field rows="7" spellcheck="false" bind:value=app.import_text />
            </label>
            <label class="field">
                <span>"Or open a file"</span>
                <input type="file" multiple on:change:target=move |event| choose_files(event.target()) />
            </label>
            <div class="row">
                <button class="primary" on:click=move |_| import_text(app, app.import_text.get())>"Import"</button>
            </div>
            {move || app.imported.read().errors().map(|text| view! { <Alert text /> })}
            {found}
        </div>
    }
}

/// What is wrong with a game, and what can be done about it.
#[component]
fn Fault(game: Found) -> impl IntoView {
    let (app, error) = (App::get(), game.reading.error()?.clone());
    let game = StoredValue::new(game);
    let read_as = move |rules: Rules| {
        let open =
            move |_| game.get_value().read_as(rules).iter().for_each(|reading| app.open(reading));
        view! { <button on:click=open>{format!("Read it as {rules}")}</button> }
    };
    Some(view! {
        <Alert text=error.to_string()>
            {error.fits().iter().copied().map(read_as).collect_view()}
            <Show when=move || game.read_value().reading.legal_part().is_some()>
                <button on:click=move |_| app.open(&game.get_value().reading)>"Open the legal part"</button>
            </Show>
        </Alert>
    })
}

#[component]
fn Choices() -> impl IntoView {
    let (app, chosen) = (App::get(), RwSignal::new(None::<Found>));
    let entry = move |(nth, found): (usize, &Found)| {
        let choose = move |_| {
            let game = app.imported.read().games().get(nth).cloned();
            match game {
                Some(game) if game.reading.error().is_none() => app.open(&game.reading),
                faulty => chosen.set(faulty),
            }
        };
        view! { <button on:click=choose>{format!("{}. {}", nth + 1, found.title())}</button> }
    };
    let import = app.imported.read_untracked();
    let heading = match (import.games().len(), import.count()) {
        (0, _) => String::new(),
        (1, 1) => "There is one game:".into(),
        (listed, count) if count > listed => {
            format!("These are the first {listed} of {count} games. Choose one:")
        }
        (_, count) => format!("There are {count} games. Choose one:"),
    };
    view! {
        <p>{heading}</p>
        {move || chosen.get().map(|game| view! { <Fault game /> })}
        <div class="choices">{import.games().iter().enumerate().map(entry).collect_view()}</div>
    }
}
