//! Who plays. Until the person has moved, this is the form for a new game.

use leptos::prelude::*;
use morris::Side;
use morris::play::Level;

use super::game::Game;
use crate::model::challenge::{self, CHALLENGE};
use crate::model::words::level_name;
use crate::views::controls::Select;

#[component]
pub fn Players(game: Game) -> impl IntoView {
    let desk = game.app.desk;
    let sides = [(Some(Side::White), "White"), (Some(Side::Black), "Black"), (None, "Two people")];
    let name = move |level| level_name(level, game.app.library.is_complete(game.app.rules.get()));
    let levels = move || Level::ALL.iter().map(|&level| (level, name(level).into())).collect();
    let seats = move || match game.players.get().person {
        Some(side) => format!("You play {side} against {}", name(game.players.get().level)),
        None => "Two people play".into(),
    };
    let is_new = Memo::new(move |_| !desk.read().can_take_back());
    view! {
        <details class="players" prop:open=is_new>
            <summary>{seats}</summary>
            <div class="row">
                <Select label="Play as" options=move || sides.map(|(side, name)| (side, name.into())).into()
                    chosen=move || game.players.get().person on_choose=move |person| desk.write().new_game(person) />
                <Show when=move || game.players.get().person.is_some()>
                    <Select label="Level" options=levels chosen=move || game.players.get().level
                        on_choose=move |level| desk.write().set_level(level) />
                </Show>
            </div>
        </details>
        <Show when=move || game.ending.read().is_none() && challenge::is_open(game.app.rules.get(), game.players.get())>
            <p class="quiet">{format!("Challenge: {CHALLENGE}.")}</p>
        </Show>
    }
}
