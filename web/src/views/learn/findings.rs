//! Every figure here is read from a table, or from the census that `solver stats` computed.

use leptos::prelude::*;
use morris::record::{NodeId, Record, read_moves};
use morris::{Game, Outcome, Position, Rules, Value};

use super::census::{Census, CensusTable};
use crate::app::App;
use crate::browser::task;
use crate::model::cursor::Cursor;
use crate::model::scene::Shown;
use crate::model::verdict::Verdict;
use crate::model::view::View;
use crate::model::words::first_moves;
use crate::tables::shipped;
use crate::views::dialogs::check::CheckIt;
use crate::views::game_board::{BoardState, GameBoard};
use crate::views::notices::{Failure, TableNotices};
use crate::views::steps::{Stepper, Steps};

#[component]
pub fn Findings() -> impl IntoView {
    let App { library, retried, .. } = App::get();
    let six = Rules::default();
    let rows = RwSignal::new(Vec::<Census>::new());
    let failure = RwSignal::new(None);
    Effect::new(move || {
        retried.track();
        failure.set(None);
        if rows.read_untracked().is_empty() {
            task::while_wanted(async move {
                match shipped::rows("census.jsonl").await {
                    Ok(loaded) => rows.set(loaded),
                    Err(cause) => failure.set(Some(cause)),
                }
            });
        }
    });
    let of = move |rules: Rules| rows.get().into_iter().find(|row| row.game == rules);
    let drawn = move || {
        let share = |rules| of(rules).map(|census| census.percent(census.draws));
        let (plain, flying) = share(six).zip(share(six.with_flying(true)))?;
        Some(format!(
            "Of the positions of six men's morris, {plain}% are drawn. With flying, {flying}% are."
        ))
    };
    let known = Memo::new(move |_| library.analyse(&Position::start(six)));
    view! {
        <div class="findings">
            <h2>"What perfect play shows"</h2>
            <p>"These boards are live, and show six men's morris. Green moves win, grey ones draw, and red ones lose."</p>
            <TableNotices rules=Memo::new(move |_| six) known />
            <Failure error=move || failure.get() />
            <div class="studies">
                <Opening title="The first man" moves="" lead="From the empty board," noun="openings" />
                <Opening title="A midpoint" moves="c5" lead="After a midpoint," noun="replies" />
                <Opening title="A corner" moves="a5" lead="After a corner," noun="replies" />
                {move || of(six).map(|census| view! { <LongestWin census /> })}
            </div>
            <h2>"The games on 24 points"</h2>
            <p>"Ralph Gasser solved nine men's morris, Peter Stahlhacke Lasker morris, and Gábor Gévay and Gábor Danner Morabaraba. These boards show our own tables."</p>
            <div class="studies">
                {[Game::Nine, Game::Lasker, Game::Morabaraba].map(|game| view! { <FirstMoves game /> })}
            </div>
            <h2>"Every position, counted"</h2>
            <p>{drawn}</p>
            <CensusTable rows />
            <h2>"Check it yourself"</h2>
            <p>
                "Brian Liou solved six men's morris before this project did, and our counts equal his. "
                <a href="docs/solver.html">"Read how the solver works, and how to run it"</a>
                ", or run it here."
            </p>
            <CheckIt rules=six />
        </div>
    }
}

#[component]
fn Opening(
    title: &'static str,
    moves: &'static str,
    lead: &'static str,
    noun: &'static str,
) -> impl IntoView {
    let library = App::get().library;
    let start = Position::start(Rules::default());
    let record = read_moves(start, moves).into_record().unwrap_or(Record::new(start));
    let position = record.end().position();
    let plies = record.end().plies();
    let finding = Signal::derive(move || {
        let Some(analysis) = library.analyse(&position).ready() else {
            return String::new();
        };
        let count = |outcome| analysis.count(Some(outcome));
        match (analysis.turns().len(), count(Outcome::Draw), count(Outcome::Loss)) {
            (all, draws, _) if draws == all => format!("{lead} all {all} {noun} draw."),
            (all, _, losses) => format!("{lead} {losses} of the {all} {noun} lose."),
        }
    });
    view! { <Study title finding record plies /> }
}

/// It appears once the game's opening has come, which offline it may not.
#[component]
fn FirstMoves(game: Game) -> impl IntoView {
    let library = App::get().library;
    let start = Position::start(game.into());
    let finding = Memo::new(move |_| first_moves(&library.analyse(&start).ready()?));
    move || {
        let finding = finding.get()?;
        let record = Record::new(start);
        Some(view! { <Study title=game.name() finding record plies=0 /> })
    }
}

#[component]
fn LongestWin(census: Census) -> impl IntoView {
    let library = App::get().library;
    let plies = census.longest_win;
    let position = Position::parse(census.game, &census.longest_win_at).ok()?;
    let line = Memo::new(move |_| {
        library.ask(position.rules(), |table| table.best_line(&position)).ready()
    });
    Some(move || {
        let mut record = Record::new(position);
        line.get()?
            .into_iter()
            .try_fold(NodeId::ROOT, |at, (_, turn)| record.add(at, turn))
            .ok()?;
        let side = position.mover();
        let value = Value::Win(plies);
        let finding = format!(
            "From here {side} {value}: {plies} plies against the best defence. Step through it."
        );
        Some(view! { <Study title="The longest forced win" finding record plies=0 /> })
    })
}

/// A small board of its own to play on.
#[component]
fn Study(
    title: &'static str,
    #[prop(into)] finding: Signal<String>,
    record: Record,
    plies: usize,
) -> impl IntoView {
    let app = App::get();
    let cursor = RwSignal::new(Cursor::new(record.end(), plies));
    let record = StoredValue::new(record);
    let state = BoardState::new(
        move || {
            let record = record.read_value();
            let node = record.node(cursor.read().id()).unwrap_or(record.root());
            let position = node.position();
            let last = node.turn();
            Shown {
                position,
                last,
                analysis: app.library.analyse(&position).ready(),
                is_playable: true,
            }
        },
        move |turn| {
            let next = record.write_value().add(cursor.read().id(), turn).unwrap_or_default();
            record.read_value().node(next).into_iter().for_each(|node| cursor.write().go(node));
        },
    );
    let explore = move |_| {
        app.command(|desk| {
            desk.open(record.get_value(), View::Explore);
            desk.go(cursor.read().id());
        });
    };
    let stepper = Stepper::new(
        move |plies| cursor.read().can_step(plies),
        move |plies| cursor.write().step(plies),
    );
    view! {
        <section class="finding" aria-label=title>
            <h3>{title}</h3>
            <p>{finding}</p>
            <GameBoard state is_minor=true />
            <p class="quiet">{move || Verdict::of(&state.shown.read(), state.partial.get()).line()}</p>
            <div class="row"><Steps stepper><button on:click=explore>"Explore"</button></Steps></div>
        </section>
    }
}
