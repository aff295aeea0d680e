//! Says where else the record reaches the current position.

use leptos::prelude::*;
use morris::message;
use morris::record::Played;
use morris::words::Message;

use super::marked::with_link;
use crate::app::App;
use crate::signals::depend_on;

#[component]
pub fn Transposition() -> impl IntoView {
    let app = App::get();
    let here = Memo::new(move |_| app.desk().cursor().id());
    let found = Memo::new(move |_| {
        depend_on(app.edits);
        depend_on(here);
        let desk = app.desk_untracked();
        let other = desk.node().transposition()?;
        let is_same = other.position() == desk.position();
        Some((sentence(other.played(), is_same), other.id()))
    });
    move || {
        let (sentence, id) = found.get()?;
        let go = move || app.command(|desk| desk.go(id));
        Some(view! { <p class="quiet transposition">{with_link(sentence, go)}</p> })
    }
}

/// The position arises after `played`, or else at the start.
fn sentence(played: Option<Played>, is_same: bool) -> Message {
    match played {
        Some(played) if is_same => {
            message!("same-position", at = played.number(), turn = played.turn())
        }
        Some(played) => message!("like-position", at = played.number(), turn = played.turn()),
        None if is_same => message!("same-position-at-start"),
        None => message!("like-position-at-start"),
    }
}
