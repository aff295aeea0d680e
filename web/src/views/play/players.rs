//! Who plays. Until the person has moved, this is the form for a new game.

use leptos::prelude::*;
use morris::Side;
use morris::play::Level;

use crate::app::App;
use crate::model::challenge::{self, CHALLENGE};
use crate::model::session::play::computer::Computer;
use crate::model::words::level_name;
use crate::views::controls::Select;

#[component]
pub fn Players() -> impl IntoView {
    let app = App::get();
    let players = Memo::new(move |_| app.desk().players());
    let sides = [(Some(Side::White), "White"), (Some(Side::Black), "Black"), (None, "Two people")];
    let can_be_perfect = Memo::new(move |_| Computer::can_be_perfect(&app.desk(), &app.library));
    let name = move |level| level_name(level, can_be_perfect.get());
    let levels = move || Level::ALL.iter().map(|&level| (level, name(level).into())).collect();
    let seats = move || match players.get().person {
        Some(side) => format!("You play {side} against {}", name(players.get().level)),
        None => "Two people play".into(),
    };
    let is_new = Memo::new(move |_| !app.desk().can_take_back());
    view! {
        <details class="players" prop:open=is_new>
            <summary>{seats}</summary>
            <div class="row">
                <Select label="Play as" options=move || sides.map(|(side, name)| (side, name.into())).into()
                    chosen=move || players.get().person on_choose=move |person| app.command(|desk| desk.new_game(person)) />
                <Show when=move || players.get().person.is_some()>
                    <Select label="Level" options=levels chosen=move || players.get().level
                        on_choose=move |level| app.command(|desk| desk.set_level(level)) />
                </Show>
            </div>
        </details>
        <Show when=move || app.desk().record().score().is_none() && challenge::is_open(app.rules.get(), players.get())>
            <p class="quiet">{format!("Challenge: {CHALLENGE}.")}</p>
        </Show>
    }
}
