//! Reviews many games, and sums them up for one player.

use std::sync::Arc;

use futures::StreamExt;
use leptos::prelude::*;
use morris::record::Record;
use morris::review::{Mistake, Phase, Report, Review};
use morris::text::excerpt;

use crate::app::App;
use crate::browser::{files, task};
use crate::model::session::Event;
use crate::model::session::puzzles::{Practice, PuzzleEvent};
use crate::model::words::{self, counted};
use crate::model::{players, thumbnail};
use crate::views::controls::{SaveButton, Select};
use crate::views::notices::{Failure, Progress};

/// A list names so many mistakes, and counts the rest.
const LISTED: usize = 30;

type Reviews = Arc<[(Record, Review)]>;

#[component]
pub fn Summary() -> impl IntoView {
    let app = App::get();
    let share = RwSignal::new(Some(0));
    let done = RwSignal::new(None::<(Reviews, Vec<String>)>);
    Effect::new(move || {
        app.retried.track();
        if done.read_untracked().as_ref().is_some_and(|(_, errors)| errors.is_empty()) {
            return;
        }
        done.set(None);
        task::while_wanted(async move { done.set(Some(review_all(app, share).await)) });
    });
    move || {
        let Some((reviews, errors)) = done.get() else {
            return view! { <div class="notice"><Progress label="Reviewing" share=share.into() /></div> }.into_any();
        };
        let left_out = (!errors.is_empty())
            .then(|| format!("{} could not be reviewed.", counted(errors.len(), "game")));
        view! {
            <div class="form">
                <p>{left_out}</p>
                <Failure error=move || errors.first().cloned() />
                <Player reviews />
            </div>
        }
        .into_any()
    }
}

/// The reviews of the games that are being studied, and why any others have none.
async fn review_all(app: App, share: RwSignal<Option<u8>>) -> (Reviews, Vec<String>) {
    let games = app.studied.get_value();
    let count = games.len();
    let mut reviews = Vec::new();
    let mut errors = Vec::new();
    let mut all = app.library.review_all(games);
    while let Some(reviewed) = all.next().await {
        match reviewed {
            Ok(game) => reviews.push(game),
            Err(error) => errors.push(error),
        }
        share.set(Some((100 * (reviews.len() + errors.len()) / count) as u8));
    }
    players::drop_copies(&mut reviews);
    (reviews.into(), errors)
}

#[component]
fn Player(reviews: Reviews) -> impl IntoView {
    let app = App::get();
    let reviews = StoredValue::new(reviews);
    let names = players::names(reviews.read_value().iter().map(|(record, _)| record));
    let last = app.desk_untracked().saved().get(players::CHOSEN_KEY);
    let chosen =
        RwSignal::new(names.iter().position(|name| Some(name) == last.as_ref()).unwrap_or(0));
    let names = StoredValue::new(names);
    let sums = move || {
        let mut report = Report::new(&names.read_value()[chosen.get()]);
        for (nth, (record, review)) in reviews.read_value().iter().enumerate() {
            report.add(nth, record, review);
        }
        view! { <Sums report reviews /> }
    };
    let practise = move |_| {
        let player = names.read_value()[chosen.get()].clone();
        let practice = Practice { player, games: app.studied.get_value() };
        app.send(Event::Puzzle(PuzzleEvent::Practise(practice)));
        app.close_dialog();
    };
    let save = move |part: RwSignal<_>| async move {
        let mut text = String::new();
        let reviews = reviews.get_value();
        for (nth, (record, review)) in (1..).zip(reviews.iter()) {
            part.try_set(Some([nth, reviews.len()]));
            text = text + &app.library.annotated(record, review).await? + "\n";
        }
        files::save("morris-reviews.pgn", files::PGN, &text);
        Ok(())
    };
    view! {
        <Select label="Player" options=move || names.read_value().iter().map(|name| excerpt(name)).enumerate().collect()
            chosen=move || chosen.get() on_choose=move |nth| chosen.set(nth) />
        {sums}
        <div class="row">
            <SaveButton label="Save all with their reviews" save />
            <button class="primary" on:click=practise>"Practise these mistakes"</button>
        </div>
    }
}

#[component]
fn Sums(report: Report, reviews: StoredValue<Reviews>) -> impl IntoView {
    let row = |&phase: &Phase| {
        let share = report.share(phase);
        view! {
            <dt class="capital">{phase.to_string()}</dt>
            <dd><meter aria-hidden="true" max=share.chances().max(1) value=share.mistakes() /></dd>
            <dd>{share.to_string()}</dd>
        }
    };
    let unjudged = Some(report.unjudged()).filter(|&moves| moves > 0);
    let missed = report.wins_missed().map(|&mistake| vec![mistake]).collect();
    view! {
        <p>{format!("{}. Mistakes, of the positions where one was possible: {}.", counted(report.games(), "game"), report.total())}</p>
        <dl class="phases">{Phase::ALL.iter().map(row).collect_view()}</dl>
        <p class="quiet">{unjudged.map(|moves| format!("The tables at hand cannot judge {}.", counted(moves, "move")))}</p>
        <Listed heading="Mistakes that recur" groups=report.recurring() reviews />
        <Listed heading="Wins missed" groups=missed reviews />
    }
}

/// Each group is one mistake, as often as it was made. A click opens its first game there.
#[component]
fn Listed(
    heading: &'static str,
    groups: Vec<Vec<Mistake>>,
    reviews: StoredValue<Reviews>,
) -> impl IntoView {
    let app = App::get();
    let entry = |same: &Vec<Mistake>| {
        let game = same[0].game();
        let judgement = same[0].judgement();
        let played = judgement.played();
        let record = move || reviews.read_value()[game].0.clone();
        let open = move |_| {
            app.command(|desk| desk.review_at(record(), played.node()));
            app.close_dialog();
        };
        let (name, about) = words::listing(&record(), &record().title());
        let times = if same.len() > 1 { format!(", {} times", same.len()) } else { String::new() };
        view! {
            <div class="saved">
                <button class="open" on:click=open>
                    <span class="thumbnail" aria-hidden="true" inner_html=thumbnail::of(&played.position().into()) />
                    <b>{format!("{} {}{times}", played.number(), played.turn())}</b>
                    <span>{judgement.advice()}</span>
                    <span>{format!("Game {}: {name} · {about}", game + 1)}</span>
                </button>
            </div>
        }
    };
    let more = groups.len().checked_sub(LISTED).filter(|&more| more > 0);
    if groups.is_empty() {
        return view! { <p><b>{format!("{heading}: none")}</b></p> }.into_any();
    }
    view! {
        <details open={groups.len() <= 3}>
            <summary>{format!("{heading}: {}", groups.len())}</summary>
            <div class="choices">{groups.iter().take(LISTED).map(entry).collect_view()}</div>
            <p class="quiet">{more.map(|more| format!("And {more} more."))}</p>
        </details>
    }
    .into_any()
}
