use leptos::prelude::*;

use crate::app::{App, Notice};
use crate::browser::{files, history, message};
use crate::model::picture;
use crate::views::widgets::{button, group, live, row};

pub fn view(app: App) -> AnyView {
    let session = app.session.get_untracked();
    let (position, pgn) = (session.position(), session.record().to_string());
    let field = |name: &'static str, copy: &'static str, rows: &'static str, text: String| {
        let shown = view! {
            <label class="field"><span>{name}</span><textarea readonly rows=rows prop:value=text.clone() /></label>
        };
        group("copy", [shown.into_any(), copy_button(copy, move || text.clone())])
    };
    let save = |label, extension: &'static str, media_type: &'static str, text: String| {
        let save = move || {
            let saved =
                files::save(&format!("morris-{}.{extension}", position.rules()), media_type, &text);
            app.notify(saved.err().map(|error| Notice::Error(message(error))));
        };
        button(label, save).view()
    };
    group(
        "form",
        [
            field("Link", "Copy the link", "2", history::link(&session)),
            field("Position", "Copy the position", "1", position.to_string()),
            field("Record", "Copy the record", "5", pgn.clone()),
            row([
                save("Save as PGN", "pgn", "application/x-chess-pgn", pgn),
                save(
                    "Save the board as SVG",
                    "svg",
                    "image/svg+xml",
                    picture::file(&position.into()),
                ),
                button("Print a blank board", || drop(window().print())).view(),
            ]),
        ],
    )
}

/// A button that says, for a moment, how the copying went.
pub fn copy_button(label: &'static str, text: impl Fn() -> String + 'static) -> AnyView {
    let shown = RwSignal::new(label);
    let copy = move || {
        let text = text();
        leptos::task::spawn_local(async move {
            shown.try_set(if files::copy(&text).await.is_ok() {
                "Copied"
            } else {
                "Copying is blocked"
            });
            gloo_timers::future::TimeoutFuture::new(1500).await;
            shown.try_set(label);
        });
    };
    button(live(move || shown.get().to_owned()), copy).view()
}
