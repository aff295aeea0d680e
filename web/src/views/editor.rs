//! Sets up any position.

use leptos::prelude::*;
use morris::game::Setup;
use morris::record::Record;
use morris::{Position, Side};

use super::controls::Select;
use super::estimate::{Advice, Estimate};
use super::game_board::BoardAndHands;
use super::keys;
use super::menu::UndoRedo;
use super::notices::{Alert, Messages, TableNotices};
use super::verdict::{Verdict, VerdictCard};
use crate::app::App;
use crate::model::editing::put_from_hand;
use crate::model::game_record::{GameRecord, Players};
use crate::model::known::Known;
use crate::model::partial::Gesture;
use crate::model::scene::Scene;
use crate::model::view::View;

#[component]
pub fn Editor() -> impl IntoView {
    let app = App::get();
    let setup = Memo::new(move |_| match app.desk.read().view() {
        View::Edit(setup) => *setup,
        _ => app.position.get().into(),
    });
    let change = move |change: &dyn Fn(&mut Setup)| {
        let mut changed = setup.get();
        change(&mut changed);
        app.desk.write().set_up(changed);
    };
    let brush = RwSignal::new(Some(Side::White));
    let on_gesture = Callback::new(move |gesture| {
        if let Gesture::Click(point) = gesture {
            let man = brush.get().filter(|&side| setup.get().man_at(point) != Some(side));
            change(&|setup| put_from_hand(setup, point, man));
        }
    });
    keys::listen_for_points(app.rules, on_gesture);

    let position = Memo::new(move |_| Position::new(setup.get()));
    let is_valid = move || position.read().is_ok();
    let known = Memo::new(move |_| {
        position.get().map_or(Known::Waiting, |valid| app.library.analyse(&valid))
    });
    let advice = Advice::new(app, known, Signal::derive(move || position.get().ok()));
    let verdict = move || match position.get() {
        Ok(position) => Verdict::of_position(&position, known.get().ready().as_ref()),
        Err(_) => Verdict { headline: "Not a valid position".into(), ..Verdict::default() },
    };
    let brushes = [(Some(Side::White), "White"), (Some(Side::Black), "Black"), (None, "Empty")].map(|(man, name)| {
        view! { <button aria-pressed=move || (brush.get() == man).to_string() on:click=move |_| brush.set(man)>{name}</button> }
    });
    let hand = move |side: Side, label| {
        let options =
            move || (0..=app.rules.get().men()).map(|count| (count, count.to_string())).collect();
        view! { <Select label options chosen=move || setup.get().hand(side) on_choose=move |men| change(&|s| s.set_hand(side, men)) /> }
    };
    let reset = move |in_hand: u8| {
        change(&|setup| {
            *setup = Setup::new(setup.rules());
            Side::BOTH.into_iter().for_each(|side| setup.set_hand(side, in_hand));
        });
    };
    let finish = move |then_play: bool| {
        let Ok(position) = position.get() else { return };
        let (mut record, mut desk) = (Record::new(position), app.desk.write());
        if then_play {
            let players = Players { person: Some(position.mover()), ..desk.players() };
            record.seat(players, record.root().id());
        }
        desk.open(record, if then_play { View::Play } else { View::Explore });
    };
    let scene = Memo::new(move |_| Scene::of_setup(setup.get()));
    view! {
        <main class="stage">
            <BoardAndHands scene on_gesture />
            <div class="panel">
                <VerdictCard verdict />
                <Estimate advice />
                <div class="row"><div class="toggles" role="group" aria-label="Put on the board">{brushes}</div></div>
                {move || position.get().err().map(|error| view! { <Alert text=error.to_string() /> })}
                <p class="quiet">"Click a point to put a man on it, and again to take it off."</p>
                <div class="row">
                    <Select label="To move" options=|| Side::BOTH.map(|side| (side, side.to_string())).into()
                        chosen=move || setup.get().mover() on_choose=move |side| change(&|s| s.set_mover(side)) />
                    {hand(Side::White, "White's hand")}
                    {hand(Side::Black, "Black's hand")}
                </div>
                <div class="row">
                    <button on:click=move |_| reset(0)>"Clear"</button>
                    <button on:click=move |_| reset(app.rules.get().men())>"Start position"</button>
                    <span class="tools"><UndoRedo /></span>
                </div>
                <Messages />
                <Show when=is_valid><TableNotices rules=app.rules known /></Show>
                <div class="row steps">
                    <button on:click=move |_| app.desk.write().show(View::Explore)>"Cancel"</button>
                    <button disabled=move || !is_valid() on:click=move |_| finish(true)>"Play from here"</button>
                    <button class="primary" disabled=move || !is_valid() on:click=move |_| finish(false)>
                        "Explore"<span class="spoken">" this position"</span>
                    </button>
                </div>
            </div>
        </main>
    }
}
