//! Records and positions that are pasted, dropped or opened.

use leptos::ev;
use leptos::prelude::*;
use morris::Rules;
use morris::internal::{Reading, read_records};
use web_sys::{FileList, HtmlInputElement};

use crate::app::{App, Dialog};
use crate::browser::files;
use crate::views::keys::is_within;
use crate::views::widgets::{alert, button, dynamic, group, paragraph, row};

/// A longer list of games is cut short.
const LISTED_GAMES: usize = 1000;

/// Imports whatever is pasted or dropped anywhere on the page.
pub fn listen(app: App) {
    window_event_listener(ev::paste, move |event| {
        let text = event.clipboard_data().and_then(|data| data.get_data("text").ok());
        if let Some(text) =
            text.filter(|text| !text.is_empty() && !is_within(&event, "textarea, input"))
        {
            app.import(text, app.rules.get());
        }
    });
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| {
        let Some(data) = event.data_transfer() else { return };
        match (data.files().filter(|files| files.length() > 0), data.get_data("text")) {
            (Some(files), _) => open_file(app, &files),
            (None, Ok(text)) if !is_within(&event, "textarea, input") => {
                app.import(text, app.rules.get())
            }
            _ => return,
        }
        event.prevent_default();
    });
}

fn open_file(app: App, files: &FileList) {
    let Some(file) = files.get(0) else { return };
    leptos::task::spawn_local(async move {
        match files::read(&file).await {
            Ok(text) => app.import(text, app.rules.get()),
            Err(cause) => {
                app.imported.set(Err(format!("{}: {cause}", file.name())));
                app.dialog.set(Some(Dialog::Import));
            }
        }
    });
}

pub fn view(app: App) -> AnyView {
    let text = app.import_text;
    let choose_file = move |event| {
        let input: HtmlInputElement = event_target(&event);
        input.files().inspect(|files| open_file(app, files));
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
            <input type="file" on:change=choose_file />
        </label>
    };
    let found = move || {
        Some(match &*app.imported.read() {
            Err(error) => alert(error.clone(), Vec::new()),
            Ok(games) if games.len() == 1 => fault(app, 0, &games[0]),
            Ok(games) => list(app, games),
        })
    };
    group(
        "form",
        [
            fields.into_any(),
            row([button("Import", move || app.import(text.get_untracked(), app.rules.get()))
                .primary()
                .view()]),
            dynamic(found),
        ],
    )
}

/// What is wrong with the game that is `nth` in the text, and what can be done about it.
fn fault(app: App, nth: usize, game: &Reading) -> AnyView {
    let read_as = |&rules: &Rules| {
        let open = move || {
            let games = read_records(&app.import_text.get_untracked(), rules).unwrap_or_default();
            games.get(nth).inspect(|game| app.open(game));
        };
        button(format!("Read it as {rules}"), open).view()
    };
    let legal = game.clone();
    let legal_part = game
        .record
        .is_some()
        .then(|| button("Open the legal part", move || app.open(&legal)).view());
    alert(
        game.fault.clone().unwrap_or_default(),
        game.fits.iter().map(read_as).chain(legal_part).collect(),
    )
}

fn list(app: App, games: &[Reading]) -> AnyView {
    let chosen = RwSignal::new(None::<usize>);
    let game = move |nth: usize| {
        app.imported.with_untracked(|games| games.as_ref().ok()?.get(nth).cloned())
    };
    let entry = |(nth, reading): (usize, &Reading)| {
        let choose = move || match game(nth) {
            Some(game) if game.fault.is_none() => app.open(&game),
            _ => chosen.set(Some(nth)),
        };
        button(format!("{}. {}", nth + 1, reading.title()), choose).view()
    };
    let heading = match games.len() {
        0 => String::new(),
        count if count > LISTED_GAMES => {
            format!("These are the first {LISTED_GAMES} of {count} games. Choose one:")
        }
        count => format!("There are {count} games. Choose one:"),
    };
    group(
        "form",
        [
            paragraph("", heading),
            dynamic(move || chosen.get().and_then(|nth| Some(fault(app, nth, &game(nth)?)))),
            group(
                "choices",
                games.iter().take(LISTED_GAMES).enumerate().map(entry).collect::<Vec<_>>(),
            ),
        ],
    )
}
