//! Puzzles: a mined list to choose from, and the table to judge.

mod collection;

use std::time::Duration;

use leptos::prelude::*;
use morris::record::Record;
use morris::{Analysis, Position, Value};

use self::collection::{Chooser, Collection};
use super::controls::CopyButton;
use super::game_board::{BoardState, GameBoard};
use super::notices::{Feedback, Messages, ShippedRows, TableNotices};
use super::turn_list::TurnList;
use super::verdict::{Verdict, VerdictCard};
use crate::app::App;
use crate::browser::timer;
use crate::model::attempt::{self, Attempt, State};
use crate::model::known::Known;
use crate::model::partial::PartialTurn;
use crate::model::scene::Shown;
use crate::model::view::View;

const PAUSE: Duration = Duration::from_millis(550);

#[component]
pub fn Puzzles() -> impl IntoView {
    let app = App::get();
    let (collection, tried) = (Collection::new(app), RwSignal::new(None::<Attempt>));
    Effect::new(move || {
        if *app.desk.read().view() == View::Puzzles(None) {
            collection.go_on();
        }
    });
    let start =
        Memo::new(move |_| collection.current.get().unwrap_or(Position::start(app.rules.get())));
    Effect::watch(move || start.get(), move |_, _, _| tried.set(None), false);
    let attempt = Memo::new(move |_| {
        tried.get().filter(|a| a.start == start.get()).unwrap_or(Attempt::new(start.get()))
    });
    let known = Memo::new(move |_| app.library.analyse(&attempt.read().position));
    let goal = Memo::new(move |_| app.library.analyse(&collection.current.get()?).ready());
    let is_puzzle = move || {
        goal.get().is_some_and(|goal| goal.best().is_some() && goal.value() >= Some(Value::Draw))
    };
    let update = move |change: &dyn Fn(&mut Attempt, &Analysis)| {
        let (mut changed, Known::Ready(analysis)) = (attempt.get(), known.get()) else { return };
        change(&mut changed, &analysis);
        if changed.state == State::Solved {
            collection.mark_solved(changed.start);
        }
        tried.set(Some(changed));
    };
    let state = BoardState::new(
        move || {
            let Attempt { position, last, state, .. } = attempt.get();
            Shown {
                position,
                last,
                analysis: None,
                is_playable: state == State::Thinking && is_puzzle(),
            }
        },
        move |turn| update(&|attempt, analysis| attempt.answer(turn, analysis)),
    );
    Effect::new(move || {
        if known.get().ready().is_some_and(|analysis| attempt.read().goes_on(&analysis)) {
            timer::after(PAUSE, move || update(&Attempt::go_on));
        }
    });

    let verdict = move || {
        let headline = match goal.get() {
            None => "Puzzles".into(),
            Some(_) if !is_puzzle() => "This position is no puzzle".into(),
            Some(goal) => attempt::task(start.get().mover(), &goal),
        };
        let now = Verdict::of(state);
        let is_plain = state.partial.get() == PartialTurn::None && now.result.is_none();
        let detail = if is_plain { now.headline } else { now.detail };
        Verdict { headline, detail, ..Verdict::default() }
    };
    let reveal =
        move |_| tried.set(Some(Attempt { state: State::Shown, ..Attempt::new(start.get()) }));
    let explore = move |_| {
        let record = Record::new(start.get());
        app.desk.write().open(record, View::Explore);
    };
    view! {
        <main class="stage">
            <GameBoard state />
            <div class="panel">
                <VerdictCard verdict />
                <Feedback text=move || attempt.read().comment() />
                <div class="row">
                    <button class="primary" on:click=move |_| collection.go_on()>"Next puzzle"</button>
                    <button disabled=move || attempt.read().last.is_none() on:click=move |_| tried.set(None)>"Try again"</button>
                    <button disabled=move || !is_puzzle() on:click=reveal>"Solution"</button>
                </div>
                <Messages />
                <TableNotices rules=app.rules known />
                <div class="row">
                    <CopyButton label="Copy the link" text=move || app.link() />
                    <button on:click=explore>"Explore it"</button>
                </div>
                <TurnList state />
                <ShippedRows name="puzzles.jsonl" rows=collection.rows />
                <Chooser collection start />
            </div>
        </main>
    }
}
