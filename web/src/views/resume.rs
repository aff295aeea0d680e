use leptos::prelude::*;

use crate::app::App;
use crate::browser::history;
use crate::language::say;
use crate::model::caption;
use crate::model::game_record::GameRecord;
use crate::model::view::View;
use crate::signals::depend_on;

/// On the bare address and on Play's empty board, offers to go on with the last game that was left unfinished.
#[component]
pub fn Resume() -> impl IntoView {
    let app = App::get();
    let offer = Memo::new(move |_| {
        depend_on(app.edits);
        let desk = app.desk_untracked();
        let is_start = history::query().len() < 2 || *desk.view() == View::Play;
        if !is_start || !desk.record().is_blank() {
            return None;
        }
        let game = desk.unfinished()?;
        Some((caption::unfinished(&game.record), game.id))
    });
    move || {
        let (about, id) = offer.get()?;
        Some(view! {
            <button class="resume" data-resume on:click=move |_| app.command(|desk| desk.open_saved(&id))>
                <b>{say!("resume")}</b>
                <span>{say(about)}</span>
            </button>
        })
    }
}
