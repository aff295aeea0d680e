//! Puzzles: a mined list to choose from, and the table to judge.

mod collection;

use std::time::Duration;

use leptos::prelude::*;
use morris::record::Record;
use morris::{Analysis, Position, Value};

use self::collection::{Chooser, Collection};
use super::game_board::{BoardState, GameBoard};
use super::keys;
use super::menu::{Action, Menu};
use super::notices::{Feedback, Messages, ShippedRows, TableNotices};
use super::steps::{Stepper, Steps};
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
    app.library.add_puzzles();
    let (collection, tried) = (Collection::new(app), RwSignal::new(None::<Attempt>));
    Effect::new(move || {
        if *app.desk.read().view() == View::Puzzles(None) {
            collection.go_on();
        }
    });
    let start =
        Memo::new(move |_| collection.current.get().unwrap_or(Position::start(app.rules.get())));
    let attempt = Memo::new(move |_| {
        tried.get().filter(|a| a.played.start == start.get()).unwrap_or(Attempt::new(start.get()))
    });
    let known = Memo::new(move |_| app.library.analyse(&attempt.read().position()));
    let account = Memo::new(move |_| {
        let attempt = attempt.get();
        let account = app.library.ask(start.get().rules(), |table| attempt.account(table));
        account.ready().unwrap_or((attempt.played, String::new()))
    });
    // Where the person has stepped to, if they have. It counts only in the attempt that it was in.
    let stepped = RwSignal::new(None::<(Attempt, usize)>);
    let plies = Memo::new(move |_| match (stepped.get(), attempt.get()) {
        (Some((of, plies)), now) if of == now => plies,
        (_, now) => now.played.turns.len(),
    });
    let begin = move |attempt: Option<Attempt>| {
        stepped.set(None);
        tried.set(attempt);
    };
    Effect::watch(move || start.get(), move |_, _, _| begin(None), false);
    let goal_of = move |step| account.read().0.step(plies.get(), step);
    let stepper = Stepper::new(
        move |step| goal_of(step) != plies.get(),
        move |step| stepped.set(Some((attempt.get(), goal_of(step)))),
    );
    keys::listen_for_steps(stepper, || {});
    let goal = Memo::new(move |_| app.library.analyse(&collection.current.get()?).ready());
    let is_puzzle = move || {
        goal.get().is_some_and(|goal| goal.best().is_some() && goal.value() >= Some(Value::Draw))
    };
    let update = move |change: &dyn Fn(&mut Attempt, &Analysis)| {
        let (mut changed, Known::Ready(analysis)) = (attempt.get(), known.get()) else { return };
        change(&mut changed, &analysis);
        if changed.state == State::Solved {
            collection.mark_solved(changed.played.start);
        }
        begin(Some(changed));
    };
    let state = BoardState::new(
        move || {
            let is_open =
                attempt.with(|a| a.state == State::Thinking && a.played.turns.len() == plies.get());
            Shown { is_playable: is_open && is_puzzle(), ..account.read().0.shown(plies.get()) }
        },
        move |turn| update(&|attempt, analysis| attempt.answer(turn, analysis)),
    );
    Effect::new(move || {
        let Attempt { played, state } = attempt.get();
        let has_more = account.read().0.turns.len() > played.turns.len();
        if state == State::Right && known.get().ready().is_some() {
            timer::after(PAUSE, move || update(&Attempt::resist));
        } else if has_more && stepped.read().is_none() {
            timer::after(PAUSE, move || stepper.step.run(1));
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
        // The task has said whose turn it is.
        let detail = if is_plain { String::new() } else { now.detail };
        Verdict { headline, detail, ..Verdict::default() }
    };
    let reveal = move || begin(Some(Attempt { state: State::Shown, ..Attempt::new(start.get()) }));
    let is_wrong = move || matches!(attempt.read().state, State::Wrong(_));
    let is_over = move || matches!(attempt.read().state, State::Solved | State::Shown);
    let explore = move || {
        let record = Record::new(start.get());
        app.desk.write().open(record, View::Explore);
    };
    view! {
        <main class="stage">
            <GameBoard state />
            <div class="panel">
                <VerdictCard verdict />
                <Feedback text=move || account.get().1 />
                <Messages />
                <TableNotices rules=app.rules known />
                <ShippedRows name="puzzles.jsonl" rows=collection.rows />
                <Chooser collection start />
                <div class="row minor" hidden=is_over>
                    <button on:click=move |_| collection.go_on()>"Next puzzle"</button>
                    <button hidden=move || !is_wrong() on:click=move |_| reveal()>"Solution"</button>
                </div>
                <TurnList state />
                <Steps stepper>
                    <Show when=move || !is_over() fallback=move || view! { <button class="primary" on:click=move |_| collection.go_on()>"Next puzzle"</button> }>
                        <button hidden=is_wrong disabled=move || !is_puzzle() on:click=move |_| reveal()>"Solution"</button>
                        <button hidden=move || !is_wrong() class="primary" on:click=move |_| begin(None)>"Try again"</button>
                    </Show>
                    <Menu>
                        <Action symbol="undo-2" name="Start again" run=move || begin(None) />
                        <Action symbol="search" name="Explore it" run=explore />
                    </Menu>
                </Steps>
            </div>
        </main>
    }
}
