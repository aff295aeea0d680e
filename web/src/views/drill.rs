//! "Try again": back before each mistake, colours off, until a move does better.

use leptos::prelude::*;
use morris::{Turn, Value};

use super::game_board::{BoardState, GameBoard};
use super::notices::{Feedback, Messages, TableNotices};
use super::turn_list::TurnList;
use super::verdict::{Verdict, VerdictCard};
use crate::app::App;
use crate::model::scene::Shown;
use crate::model::view::{Drill, View};

#[component]
pub fn TryAgain() -> impl IntoView {
    let (app, tried) = (App::get(), RwSignal::new(None::<Turn>));
    let desk = app.desk;
    let drill = Memo::new(move |_| match desk.read().view() {
        View::Drill(drill) => drill.clone(),
        _ => Drill::default(),
    });
    let outcome = move |turn: Turn| app.known.get().ready()?.value_of(turn).map(Value::outcome);
    // Any turn will do that is known to beat the one that was played.
    let mended = Memo::new(move |_| {
        let played = drill.read().current()?.turn();
        tried
            .get()
            .filter(|&turn| outcome(turn).zip(outcome(played)).is_some_and(|(new, old)| new > old))
    });
    let state = BoardState::new(
        move || {
            let (position, turn) = (app.position.get(), mended.get());
            Shown {
                position: turn.and_then(|turn| position.play(turn).ok()).unwrap_or(position),
                last: turn.or(desk.read().node().turn()),
                analysis: None,
                is_playable: turn.is_none(),
            }
        },
        move |turn| tried.set(Some(turn)),
    );
    let leave = move |is_done: bool| {
        let turn = mended.get();
        tried.set(None);
        desk.write().drill_on(turn, is_done);
    };

    let verdict = move || {
        let (nth, total) = drill.with(|drill| (drill.nth + 1, drill.mistakes.len()));
        let side = app.position.get().mover();
        let detail = format!("Mistake {nth} of {total}: find a better move for {side}.");
        Verdict { detail, ..Verdict::of(state) }
    };
    let comment = move || {
        let (Some(turn), Some(analysis)) = (tried.get(), app.known.get().ready()) else {
            return String::new();
        };
        let winning = analysis.best().filter(|&best| outcome(best) > outcome(turn));
        match (analysis.value_of(turn), mended.get(), winning) {
            (None, ..) => format!("The tables cannot judge {turn}. Try another."),
            (Some(value), None, _) => format!("No: {turn} {value}. Try another."),
            (Some(value), Some(_), None) => format!("Yes! {turn} {value}."),
            (Some(value), Some(_), Some(best)) => {
                format!("Better: {turn} {value}. But {best} wins.")
            }
        }
    };
    let next =
        move || match (mended.get(), drill.with(|drill| drill.nth + 1 == drill.mistakes.len())) {
            (None, _) => "Skip",
            (Some(_), true) => "Finish",
            (Some(_), false) => "Next mistake",
        };
    view! {
        <main class="stage">
            <GameBoard state />
            <div class="panel">
                <VerdictCard verdict />
                <Feedback text=comment />
                <Messages />
                <TableNotices rules=app.rules known=app.known />
                <TurnList state />
                <div class="row steps">
                    <button on:click=move |_| leave(true)>"Back to the review"</button>
                    <button class="primary" on:click=move |_| leave(false)>{next}</button>
                </div>
            </div>
        </main>
    }
}
