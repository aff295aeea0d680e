//! Every figure here is read from a table, or from the census that `solver stats` computed.

use leptos::prelude::*;
use morris::record::{NodeId, Record, read_moves};
use morris::{Game, Outcome, Position, Rules, Value, message};

use super::census::{Census, CensusTable};
use crate::app::App;
use crate::browser::task;
use crate::language::say;
use crate::model::cursor::Cursor;
use crate::model::scene::Shown;
use crate::model::verdict::Verdict;
use crate::model::view::View;
use crate::model::words::first_moves;
use crate::tables::shipped;
use crate::views::dialogs::check::CheckIt;
use crate::views::game_board::{BoardState, GameBoard};
use crate::views::marked::marked;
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
        Some(say!("finding-drawn", plain, flying))
    };
    let known = Memo::new(move |_| library.analyse(&Position::start(six)));
    view! {
        <div class="findings">
            <h2>{say!("findings")}</h2>
            <p>{say!("findings-lead")}</p>
            <TableNotices rules=Memo::new(move |_| six) known />
            <Failure error=move || failure.get() />
            <div class="studies">
                <Opening title=say!("study-start") moves="" sentence=|all, losses, all_draw| say!("finding-start", all, losses, all_draw) />
                <Opening title=say!("study-midpoint") moves="c5" sentence=|all, losses, all_draw| say!("finding-midpoint", all, losses, all_draw) />
                <Opening title=say!("study-corner") moves="a5" sentence=|all, losses, all_draw| say!("finding-corner", all, losses, all_draw) />
                {move || of(six).map(|census| view! { <LongestWin census /> })}
            </div>
            <h2>{say!("findings-large")}</h2>
            <p>{say!("findings-large-lead")}</p>
            <div class="studies">
                {[Game::Nine, Game::Lasker, Game::Morabaraba].map(|game| view! { <FirstMoves game /> })}
            </div>
            <h2>{say!("findings-census")}</h2>
            <p>{drawn}</p>
            <CensusTable rows />
            <h2>{say!("check-it")}</h2>
            <p>{marked(message!("finding-credit"), |words| view! { <a href="docs/solver.html">{words}</a> }.into_any())}</p>
            <CheckIt rules=six />
        </div>
    }
}

#[component]
fn Opening(
    title: String,
    moves: &'static str,
    /// Of how many moves there are, how many lose, and whether all draw.
    sentence: fn(usize, usize, bool) -> String,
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
        let all = analysis.turns().len();
        let all_draw = analysis.count(Some(Outcome::Draw)) == all;
        sentence(all, analysis.count(Some(Outcome::Loss)), all_draw)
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
        let finding = say(finding.get()?);
        let record = Record::new(start);
        Some(view! { <Study title=say(game.name_message()) finding record plies=0 /> })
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
        let finding = say!("finding-longest", side, plies, ..value);
        Some(view! { <Study title=say!("study-longest") finding record plies=0 /> })
    })
}

/// A small board of its own to play on.
#[component]
fn Study(
    title: String,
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
            Shown::live(position, node.turn(), app.library.analyse(&position).ready())
        },
        move |turn| {
            let next = record.write_value().add(cursor.read().id(), turn).unwrap_or_default();
            if let Some(node) = record.read_value().node(next) {
                cursor.write().go(node);
            }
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
        <section class="finding" aria-label=title.clone()>
            <h3>{title.clone()}</h3>
            <p>{finding}</p>
            <GameBoard state is_minor=true />
            <p class="quiet">{move || Verdict::of(&state.shown.read(), state.partial.get()).line().map(say)}</p>
            <div class="row"><Steps stepper><button on:click=explore>{say!("explore")}</button></Steps></div>
        </section>
    }
}
