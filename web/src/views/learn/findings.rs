//! Every figure here is read from a table, or from the census that `solver stats` computed.

use leptos::prelude::*;
use morris::{Outcome, Position, Rules, Value, message};

use super::census::{Census, CensusTable};
use crate::app::App;
use crate::browser::task;
use crate::language::say;
use crate::model::study::Study;
use crate::model::words::first_moves;
use crate::tables::shipped;
use crate::views::dialogs::check::CheckIt;
use crate::views::marked::marked;
use crate::views::notices::Failure;
use crate::views::study::StudyBoard;

#[component]
pub fn Findings() -> impl IntoView {
    let App { retried, rules, .. } = App::get();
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
    view! {
        <h2>{say!("findings")}</h2>
        <p>{say!("findings-credit")}</p>
        <Failure error=move || failure.get() />
        <FirstMoves />
        <Corner />
        {move || of(rules.get()).map(|census| view! { <LongestWin census /> })}
        <h3>{say!("findings-census")}</h3>
        <p>{drawn}</p>
        <CensusTable rows />
        <h2>{say!("check-it")}</h2>
        <p>{marked(message!("finding-credit"), |words| view! { <a href="docs/solver.html">{words}</a> }.into_any())}</p>
        <CheckIt rules=six />
    }
}

#[component]
fn FirstMoves() -> impl IntoView {
    let App { library, rules, .. } = App::get();
    let finding = Memo::new(move |_| {
        let start = Position::start(rules.get());
        Some((start, first_moves(&library.analyse(&start).ready()?)?))
    });
    move || {
        let (start, words) = finding.get()?;
        Some(
            view! { <StudyBoard title=say!("study-start") study=Study::of_line(start, &[], 0, words) /> },
        )
    }
}

/// On 16 points, where a reply to the first man can lose.
#[component]
fn Corner() -> impl IntoView {
    let App { library, rules, .. } = App::get();
    let finding = Memo::new(move |_| {
        let start = Position::start(rules.get());
        let corner = start.parse_turn("a5").ok()?;
        let analysis = library.analyse(&start.play(corner).ok()?).ready()?;
        let losses = analysis.count(Some(Outcome::Loss));
        let words = message!("finding-corner", all = analysis.turns().len(), losses);
        if losses > 0 { Some((start, corner, words)) } else { None }
    });
    move || {
        let (start, corner, words) = finding.get()?;
        Some(
            view! { <StudyBoard title=say!("study-corner") study=Study::of_line(start, &[corner], 1, words) /> },
        )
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
        let turns: Vec<_> = line.get()?.into_iter().map(|(_, turn)| turn).collect();
        let words =
            message!("finding-longest", side = position.mover(), plies, ..Value::Win(plies));
        Some(
            view! { <StudyBoard title=say!("study-longest") study=Study::of_line(position, &turns, 0, words) /> },
        )
    })
}
