use leptos::prelude::*;

use crate::app::App;
use crate::browser::files;
use crate::model::{address, picture};
use crate::views::controls::CopyButton;

#[component]
pub fn Share() -> impl IntoView {
    let app = App::get();
    let (position, pgn) = app.desk.with(|desk| (desk.position(), desk.record().to_string()));
    let left_out = app.desk.with(|desk| address::left_out(desk.record(), desk.cursor()));
    // A puzzle or a lesson has only its address: the open game lies out of sight behind it.
    let is_hidden = app.desk.read().view().hides_the_game();
    let name = move |extension| format!("morris-{}.{extension}", position.rules());
    let save_picture =
        move |_| files::save(&name("svg"), "image/svg+xml", &picture::file(&position.into()));
    view! {
        <div class="form">
            <Copyable name="Link" action="Copy the link" rows=2 text=app.link() />
            <div class="form" hidden=is_hidden>
                <p class="quiet">{left_out}</p>
                <Copyable name="Position" action="Copy the position" rows=1 text=position.to_string() />
                <Copyable name="Record" action="Copy the record" rows=5 text=pgn.clone() />
            </div>
            <div class="row">
                <button hidden=is_hidden on:click=move |_| files::save(&name("pgn"), files::PGN, &pgn)>"Save as PGN"</button>
                <button hidden=is_hidden on:click=save_picture>"Save the board as SVG"</button>
                <button on:click=|_| drop(window().print())>"Print a blank board"</button>
            </div>
        </div>
    }
}

#[component]
fn Copyable(name: &'static str, action: &'static str, rows: u8, text: String) -> impl IntoView {
    view! {
        <div class="copy">
            <label class="field"><span>{name}</span><textarea readonly rows=rows prop:value=text.clone() /></label>
            <CopyButton label=action text=move || text.clone() />
        </div>
    }
}
