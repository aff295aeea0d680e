//! Reviews many games, and sums them up for one player.

use std::sync::Arc;

use futures::StreamExt;
use leptos::prelude::*;
use morris::record::Record;
use morris::review::{Mistake, Phase, Report, Review};
use morris::words::{Message, Worded};

use crate::app::App;
use crate::browser::{files, task};
use crate::language::say;
use crate::model::caption::Caption;
use crate::model::session::Event;
use crate::model::session::puzzles::{Practice, PuzzleEvent};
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
    let done = RwSignal::new(None::<(Reviews, Vec<Message>)>);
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
            return view! { <div class="notice"><Progress label=say!("sums-running") share=share.into() /></div> }.into_any();
        };
        let left_out = match errors.len() {
            0 => None,
            count => Some(say!("sums-left-out", count)),
        };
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
async fn review_all(app: App, share: RwSignal<Option<u8>>) -> (Reviews, Vec<Message>) {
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
    let all = players::all(reviews.read_value().iter().map(|(record, _)| record));
    let last = app.desk_untracked().saved().get(players::CHOSEN_KEY).unwrap_or_default();
    let place = all.iter().position(|player| player.key.eq_ignore_ascii_case(&last));
    let chosen = RwSignal::new(place.unwrap_or(0));
    let all = StoredValue::new(all);
    let sums = move || {
        let mut report = Report::new(&all.read_value()[chosen.get()].key);
        for (nth, (record, review)) in reviews.read_value().iter().enumerate() {
            report.add(nth, record, review);
        }
        view! { <Sums report reviews /> }
    };
    let practise = move |_| {
        let player = all.read_value()[chosen.get()].key.clone();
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
        <Select label=say!("label-player") options=move || all.read_value().iter().map(|player| player.name.clone()).enumerate().collect()
            chosen=move || chosen.get() on_choose=move |nth| chosen.set(nth) />
        {sums}
        <div class="row">
            <SaveButton label=say!("sums-save") save />
            <button class="primary" on:click=practise>{say!("sums-practise")}</button>
        </div>
    }
}

#[component]
fn Sums(report: Report, reviews: StoredValue<Reviews>) -> impl IntoView {
    let row = |&phase: &Phase| {
        let share = report.share(phase);
        view! {
            <dt>{say!("sums-phase", phase = phase.to_string())}</dt>
            <dd><meter aria-hidden="true" max=share.chances().max(1) value=share.mistakes() /></dd>
            <dd>{say(share)}</dd>
        }
    };
    let unjudged = match report.unjudged() {
        0 => None,
        count => Some(say!("sums-unjudged", count)),
    };
    let recurring = report.recurring();
    let missed: Vec<_> = report.wins_missed().map(|&mistake| vec![mistake]).collect();
    let recurring_heading = say!("sums-recurring", count = recurring.len());
    let missed_heading = say!("sums-missed", count = missed.len());
    view! {
        <p>{say!("sums-games", count = report.games())}" "{say!("sums-total", share = report.total().message())}</p>
        <dl class="phases">{Phase::ALL.iter().map(row).collect_view()}</dl>
        <p class="quiet">{unjudged}</p>
        <Listed heading=recurring_heading groups=recurring reviews />
        <Listed heading=missed_heading groups=missed reviews />
    }
}

/// Each group is one mistake, as often as it was made. A click opens its first game there.
#[component]
fn Listed(
    heading: String,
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
        let Caption { name, about } = Caption::of(&record(), &record().title());
        view! {
            <div class="saved">
                <button class="open" on:click=open>
                    <span class="thumbnail" aria-hidden="true" inner_html=thumbnail::of(&played.position().into()) />
                    <b>{say!("sums-mistake", at = played.number(), turn = played.turn(), times = same.len())}</b>
                    <span>{judgement.advice_message().map(say)}</span>
                    <span>{say!("sums-game", number = game + 1, name, about)}</span>
                </button>
            </div>
        }
    };
    let more = match groups.len().saturating_sub(LISTED) {
        0 => None,
        more => Some(say!("sums-more", more)),
    };
    if groups.is_empty() {
        return view! { <p><b>{heading}</b></p> }.into_any();
    }
    view! {
        <details open={groups.len() <= 3}>
            <summary>{heading}</summary>
            <div class="choices">{groups.iter().take(LISTED).map(entry).collect_view()}</div>
            <p class="quiet">{more}</p>
        </details>
    }
    .into_any()
}
