//! The analysis board.

use fastrand::Rng;
use leptos::prelude::*;
use morris::internal::{Level, Record};
use morris::{Analysis, Position, Value};

use super::review::Review;
use super::stage::{Stage, layout};
use super::verdict::{self, Verdict};
use super::widgets::{button, group, live, paragraph, row, steps, when};
use super::{keys, line, notices, turn_list};
use crate::app::{App, Dialog};
use crate::derived::{derived, effect};
use crate::model::scene::Shown;
use crate::model::session::View;
use crate::tables::library::Known;
use crate::worker::Found;

pub fn view(app: App) -> AnyView {
    let (session, review) = (app.session, Review::new(app));
    let stage = Stage::new(
        move || Shown {
            position: app.position.get(),
            last: session.read().last_turn(),
            analysis: app.known.get().ready(),
            is_playable: true,
        },
        move |turn| session.write().play(turn),
    );
    let advice = derived(move || Some(advice(app, &app.known.get().ready()?)));
    let advised = move || advice.get()?.ready()?.turn;
    let play_best = move || untrack(advised).into_iter().for_each(|turn| stage.play(turn));
    keys::listen_for_steps(session, play_best);

    let is_estimate = move || {
        app.known.get().ready().is_some_and(|a| a.best().is_none() && !a.turns().is_empty())
    };
    let best_label = live(move || {
        String::from(if is_estimate() { "Play the estimate" } else { "Play the best move" })
    });
    let estimate = live(move || match advice.get() {
        Some(Known::Ready(found)) => found.describe(),
        Some(Known::Failed(error)) => error,
        _ => "Searching for an estimate…".into(),
    });
    let open = move |label, dialog| button(label, move || app.dialog.set(Some(dialog))).view();
    let edit = move || {
        let setup = app.position.get().into();
        session.write().show(View::Edit(setup));
    };
    let anew = move || {
        let start = Position::start(app.rules.get());
        session.write().open(Record::new(start), View::Explore);
    };
    layout(
        stage.main_view(),
        vec![
            verdict::view(live(move || Verdict::of(stage))),
            steps(
                session,
                vec![
                    button(best_label, play_best)
                        .primary()
                        .enabled(move || advised().is_some())
                        .view(),
                ],
            ),
            notices::view(app, app.rules, app.known),
            notices::outside(app, app.known),
            when(is_estimate, move || paragraph("estimate", estimate)),
            best_line(app),
            turn_list::view(stage),
            line::view(app, Some(review)),
            review.view(app),
            line::tools(app),
            group(
                "row menu",
                [
                    button("New", anew).view(),
                    open("Import", Dialog::Import),
                    button("Edit", edit).view(),
                    open("Share", Dialog::Share),
                    open("Games", Dialog::Games),
                    open("Settings", Dialog::Settings),
                ],
            ),
        ],
    )
}

/// The tables' best turn, or else the search's.
pub fn advice(app: App, analysis: &Analysis) -> Known<Found> {
    if let Some(best) = analysis.best() {
        let value = analysis.turns()[0].value;
        let exact = analysis.is_exact() && value == analysis.value();
        let keeps = value.filter(|_| !exact);
        return Known::Ready(Found { turn: Some(best), depth: 0, exact, keeps });
    }
    let position = app.position.get();
    app.searcher.choose(
        &[],
        &position,
        &Level::Perfect.shortlist(&position, analysis, &mut Rng::with_seed(0)),
    )
}

/// Plays out a decided game, as a line to step through.
fn best_line(app: App) -> AnyView {
    let wanted = RwSignal::new(None::<Position>);
    effect(move || {
        let Some(from) = wanted.get() else { return };
        match (from == app.position.get()).then(|| app.library.best_line(from)) {
            Some(Known::Waiting) => return,
            Some(Known::Ready(turns)) => app.session.write().extend(&turns),
            Some(Known::Failed(error)) => app.notify(Some(crate::app::Notice::Error(error))),
            None => {}
        }
        wanted.set(None);
    });
    let is_decided = move || {
        app.known
            .get()
            .ready()
            .is_some_and(|a| a.best().is_some() && a.value() != Some(Value::Draw))
    };
    let show = move || wanted.set(Some(app.position.get()));
    when(is_decided, move || {
        row([button("Show the best line", show).enabled(move || wanted.get().is_none()).view()])
    })
}
