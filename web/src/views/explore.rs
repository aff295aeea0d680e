//! The analysis board.

use leptos::prelude::*;
use morris::record::Record;
use morris::{Position, Value};

use super::estimate::{Advice, Estimate};
use super::game_board::{BoardState, GameBoard};
use super::keys;
use super::menu::{Action, Menu, Opens, UndoRedo};
use super::notices::{Messages, TableNotices};
use super::outside::OutsideTables;
use super::resume::Resume;
use super::review::{ReviewGraph, ReviewPanel, Reviewed};
use super::score_sheet::ScoreSheet;
use super::steps::{Stepper, Steps};
use super::tools::CommentBox;
use super::transposition::Transposition;
use super::turn_list::TurnList;
use super::verdict::{ResultBar, Verdict, VerdictCard};
use super::why::Why;
use crate::app::{App, Dialog};
use crate::model::desk::Notice;
use crate::model::game_record::GameRecord;
use crate::model::known::Known;
use crate::model::view::View;

/// A key that is held down must not go on playing for long after it is let go.
const MOST_OWED: u8 = 4;

#[component]
pub fn Explore() -> impl IntoView {
    let app = App::get();
    let (desk, reviewed) = (app.desk, Reviewed::new(app));
    let ranked = app.ranked(|| true);
    let state = BoardState::of_desk(app, move || ranked.latest());
    let advice = Advice::new(app, ranked.settled, Signal::derive(move || Some(app.position.get())));
    let can_advise = move || advice.turn().is_some() || ranked.is_under_way();
    let play_best = best_move_player(app, state, advice, can_advise);
    let unranked = move || {
        let retry = move |_| app.library.retry(app.rules.get());
        let text = format!("The draws are not ranked: {}. ", ranked.failure.get()?);
        Some(
            view! { <p class="quiet">{text}<button class="link" on:click=retry>"Rank them"</button></p> },
        )
    };
    let (stepper, is_commenting) = (Stepper::of_desk(state), RwSignal::new(false));
    keys::listen_for_steps(stepper, play_best);

    view! {
        <main class="stage">
            <GameBoard state />
            <div class="panel">
                <Resume />
                <VerdictCard verdict=move || Verdict::of(state) />
                <ResultBar state />
                <Messages />
                <TableNotices rules=app.rules known=app.known />
                <OutsideTables />
                <Estimate advice />
                <TurnList state />
                {unranked}
                <div class="row minor"><BestLine /><PlayFromHere /></div>
                <Transposition />
                <ReviewGraph reviewed />
                <ScoreSheet remarks=reviewed.remarks is_commenting />
                <Show when=move || desk.read().record().is_blank()>
                    <p class="empty">
                        "Make a move on the board, or "
                        <button class="link" on:click=move |_| app.dialog.set(Some(Dialog::Import))>"import a game"</button>
                    </p>
                </Show>
                <Show when=move || is_commenting.get()><CommentBox is_commenting /></Show>
                <Why reviewed />
                <ReviewPanel reviewed />
                <Steps stepper>
                    <button class="primary" data-repeats disabled=move || !can_advise() on:click=move |_| play_best()>
                        <span class="spoken">"Play the "</span>
                        <span class="capital">{move || if advice.is_estimate() { "estimate" } else { "best move" }}</span>
                    </button>
                    <ExploreMenu is_commenting />
                </Steps>
            </div>
        </main>
    }
}

/// Plays the best move. Presses that come while the draws are being ranked wait for that.
fn best_move_player(
    app: App,
    state: BoardState,
    advice: Advice,
    can_advise: impl Fn() -> bool + Copy,
) -> impl Fn() + Copy {
    // Where the next move is owed, and how many are.
    let owed = RwSignal::new(None::<(Position, u8)>);
    Effect::new(move || {
        let Some((position, moves)) = owed.get() else { return };
        if position != app.position.get() || position.end().is_some() {
            owed.set(None);
        } else if let Some(turn) = advice.turn() {
            owed.set(position.play(turn).ok().filter(|_| moves > 1).map(|next| (next, moves - 1)));
            untrack(|| state.play(turn));
        }
    });
    move || {
        untrack(|| match (owed.get(), advice.turn()) {
            (Some((position, moves)), _) => owed.set(Some((position, MOST_OWED.min(moves + 1)))),
            (None, Some(turn)) => state.play(turn),
            (None, None) => owed.set(can_advise().then(|| (app.position.get(), 1))),
        });
    }
}

#[component]
fn ExploreMenu(is_commenting: RwSignal<bool>) -> impl IntoView {
    let app = App::get();
    let edit = move || {
        let setup = app.position.get().into();
        app.desk.write().show(View::Edit(setup));
    };
    let anew = move || {
        let start = Position::start(app.rules.get());
        app.desk.write().open(Record::new(start), View::Explore);
    };
    view! {
        <Menu>
            <Action symbol="file-plus" name="New" run=anew />
            <Opens symbol="import" name="Import" dialog=Dialog::Import />
            <Action symbol="pencil" name="Edit" run=edit />
            <Action symbol="message-square" name="Comment" run=move || is_commenting.set(true) />
            <Opens symbol="file-plus" name="Worksheet" dialog=Dialog::Worksheet />
            <UndoRedo />
        </Menu>
    }
}

/// Play returns to the document's own game, so going on from elsewhere needs a button.
#[component]
fn PlayFromHere() -> impl IntoView {
    let App { desk, edits, .. } = App::get();
    let reached = Memo::new(move |_| {
        let (_, desk) = (edits.get(), desk.read_untracked());
        desk.record().players().map(|_| desk.record().end().id())
    });
    view! {
        <Show when=move || reached.get().is_some_and(|id| id != desk.read().cursor().id())>
            <button on:click=move |_| desk.write().play_from_here()>"Play from here"</button>
        </Show>
    }
}

/// Plays out a decided game, as a line to step through.
#[component]
fn BestLine() -> impl IntoView {
    let (app, wanted) = (App::get(), RwSignal::new(None::<Position>));
    Effect::new(move || {
        let Some(from) = wanted.get() else { return };
        let line = || app.library.ask(from.rules(), |table| table.best_line(&from));
        match (from == app.position.get()).then(line) {
            Some(Known::Waiting) => return,
            Some(Known::Ready(line)) => {
                app.desk.write().extend(line.into_iter().map(|(_, turn)| turn))
            }
            Some(Known::Failed(error)) => app.desk.write().notify(Some(Notice::Error(error))),
            None => {}
        }
        wanted.set(None);
    });
    let is_decided = move || {
        app.known
            .get()
            .ready()
            .is_some_and(|a| a.best().is_some() && a.value().and_then(Value::plies).is_some())
    };
    view! {
        <Show when=is_decided>
            <button disabled=move || wanted.get().is_some() on:click=move |_| wanted.set(Some(app.position.get()))>
                "Show the best line"
            </button>
        </Show>
    }
}
