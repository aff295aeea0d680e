//! The choices among random endgames.

use leptos::prelude::*;
use morris::table::Slice;
use morris::{Game, Rules, message};

use super::kept::Kept;
use super::send;
use crate::app::App;
use crate::language::say;
use crate::model::session::Event;
use crate::model::session::puzzles::PuzzleEvent;
use crate::model::session::puzzles::endgames::{self, GOAL_KEY, LENGTH_KEY, MEN_KEY};
use crate::model::words;
use crate::views::controls::Select;
use crate::views::notices::Failure;

const GAMES: [Game; 6] =
    [Game::Four, Game::Five, Game::Six, Game::Nine, Game::Morabaraba, Game::Lasker];

#[component]
pub(super) fn Endgames() -> impl IntoView {
    let app = App::get();
    let games = move || {
        let mut games = GAMES.map(Rules::from).to_vec();
        if !games.contains(&app.rules.get()) {
            games.push(app.rules.get());
        }
        games.into_iter().map(|rules| (rules, words::short_name(rules))).collect()
    };
    let all_men = move || {
        let session = app.session();
        let slices = session.puzzles().endgames().slices();
        let name = |slice: &Slice| {
            message!("endgames-men", mover = slice.mover_men(), other = slice.other_men())
        };
        slices.iter().map(|slice| (Some(*slice), name(slice))).collect()
    };
    let men = Memo::new(move |_| {
        let session = app.session();
        session.puzzles().endgames().men(session.puzzles().current(), session.desk())
    });
    let choose_men = move |slice: Option<Slice>| {
        if let Some(slice) = slice {
            send(app, PuzzleEvent::Narrow(MEN_KEY, slice.to_string()));
        }
    };
    view! {
        <div class="row">
            <Select label=say!("label-game") options=games chosen=move || app.rules.get() on_choose=move |rules| app.send(Event::ChooseRules(rules)) />
            <Select label=say!("label-men") options=all_men chosen=move || men.get() on_choose=choose_men />
        </div>
        <div class="row">
            <Kept label=say!("label-task") key=GOAL_KEY choices=endgames::goals() />
            <Kept label=say!("label-length") key=LENGTH_KEY choices=endgames::lengths() />
        </div>
        <Failure error=move || app.session().puzzles().endgames().failure() />
        <p class="quiet" aria-live="polite">{move || app.session().puzzles().endgames().note().map(say)}</p>
    }
}
