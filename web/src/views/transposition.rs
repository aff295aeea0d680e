//! Says where else the record reaches the current position.

use leptos::prelude::*;

use crate::app::App;

#[component]
pub fn Transposition() -> impl IntoView {
    let app = App::get();
    let here = Memo::new(move |_| app.desk().cursor().id());
    let found = Memo::new(move |_| {
        app.edits.track();
        here.track();
        let desk = app.desk_untracked();
        let other = desk.node().transposition()?;
        let lead = if other.position() == desk.position() {
            "The same position arises "
        } else {
            "By symmetry, this position also arises "
        };
        let name =
            other.played().map(|played| format!("after {} {}", played.number(), played.turn()));
        Some((lead, name.unwrap_or("at the start".into()), other.id()))
    });
    move || {
        let (lead, name, id) = found.get()?;
        Some(view! {
            <p class="quiet transposition">{lead}<button class="link" on:click=move |_| app.command(|desk| desk.go(id))>{name}</button></p>
        })
    }
}
