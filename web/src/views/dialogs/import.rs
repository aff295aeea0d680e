//! Records and positions that are pasted, dropped or opened.

use leptos::ev;
use leptos::prelude::*;
use morris::Rules;
use web_sys::{FileList, HtmlInputElement};

use crate::app::App;
use crate::browser::files;
use crate::model::import::{Found, Import};
use crate::views::keys::is_within;
use crate::views::widgets::{alert, button, dynamic, group, paragraph, row};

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
    let files: Vec<_> = (0..files.length()).filter_map(|nth| files.get(nth)).collect();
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

pub fn view(app: App) -> AnyView {
    let text = app.import_text;
    let choose_file = move |event| {
        let input: HtmlInputElement = event_target(&event);
        input.files().inspect(|files| open_files(app, files));
        input.set_value("");
    };
    let field = NodeRef::<leptos::html::Textarea>::new();
    field.on_load(|field| request_animation_frame(move || drop(field.focus())));
    let fields = view! {
        <label class="field">
            <span>"A record or a position: PGN, a move list, PlayOK, Sanmill or Malom"</span>
            <textarea node_ref=field rows="7" spellcheck="false" prop:value=text
                on:input=move |event| text.set(event_target_value(&event)) />
        </label>
        <label class="field">
            <span>"Or open a file"</span>
            <input type="file" multiple on:change=choose_file />
        </label>
    };
    let found = move || {
        let import = app.imported.read();
        let errors = import.errors().map(|errors| alert(errors, Vec::new()));
        let games = match import.games() {
            [only] if only.reading.error().is_some() => fault(app, only),
            _ => list(app, &import),
        };
        Some(group("form", errors.into_iter().chain([games]).collect::<Vec<_>>()))
    };
    group(
        "form",
        [
            fields.into_any(),
            row([button("Import", move || import_text(app, text.get_untracked()))
                .primary()
                .view()]),
            dynamic(found),
        ],
    )
}

/// What is wrong with a game, and what can be done about it.
fn fault(app: App, game: &Found) -> AnyView {
    let read_as = |&rules: &Rules| {
        let game = game.clone();
        let open = move || game.read_as(rules).iter().for_each(|reading| app.open(reading));
        button(format!("Read it as {rules}"), open).view()
    };
    let (reading, error) = (game.reading.clone(), game.reading.error());
    let has_legal_part = reading.legal_part().is_some();
    let legal_part =
        has_legal_part.then(|| button("Open the legal part", move || app.open(&reading)).view());
    let fits = error.map_or(&[][..], |error| error.fits());
    let text = error.map(ToString::to_string).unwrap_or_default();
    alert(text, fits.iter().map(read_as).chain(legal_part).collect())
}

fn list(app: App, import: &Import) -> AnyView {
    let chosen = RwSignal::new(None::<usize>);
    let game = move |nth: usize| app.imported.read_untracked().games().get(nth).cloned();
    let entry = |(nth, found): (usize, &Found)| {
        let choose = move || match game(nth) {
            Some(game) if game.reading.error().is_none() => app.open(&game.reading),
            _ => chosen.set(Some(nth)),
        };
        button(format!("{}. {}", nth + 1, found.title()), choose).view()
    };
    let heading = match (import.games().len(), import.count()) {
        (0, _) => String::new(),
        (1, 1) => "There is one game:".into(),
        (listed, count) if count > listed => {
            format!("These are the first {listed} of {count} games. Choose one:")
        }
        (_, count) => format!("There are {count} games. Choose one:"),
    };
    group(
        "form",
        [
            paragraph("", heading),
            dynamic(move || Some(fault(app, &game(chosen.get()?)?))),
            group("choices", import.games().iter().enumerate().map(entry).collect::<Vec<_>>()),
        ],
    )
}
