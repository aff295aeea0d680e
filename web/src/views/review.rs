//! The review of the current line: its mistakes, and a sentence about them.

use std::sync::{Arc, Weak};
use std::time::Duration;

use js_sys::Date;
use leptos::prelude::*;
use morris::record::{NodeId, Played};
use morris::review::{Judgement, Review};
use morris::{Side, Tablebase, Turn};

use super::graph::Graph;
use super::notices::Failure;
use crate::app::App;
use crate::browser::timer;
use crate::model::challenge;
use crate::model::known::Known;
use crate::model::sheet::{Remark, Remarks};
use crate::model::tables::{Hosts, Tables};

/// A long game is judged so many milliseconds at a time.
const SLICE_MS: f64 = 30.0;

/// The position after a turn, and a turn that looks better.
type Estimate = (NodeId, Turn);

#[derive(Clone, Copy)]
pub struct Reviewed {
    played: Memo<Vec<Played>>,
    /// The judgements so far, and the summary once that is all of them.
    judged: Memo<(Vec<Judgement>, Known<String>)>,
    /// The turns that a search prefers where the tables cannot tell, and whether that is all.
    estimates: Memo<(Vec<Estimate>, Known<()>)>,
    pub remarks: Memo<Remarks>,
}

impl Reviewed {
    pub fn new(app: App) -> Reviewed {
        // Stepping along a line leaves it the same line.
        let line = Memo::new(move |_| {
            let desk = app.desk();
            (desk.counters().edits, desk.cursor().marks().1, desk.wants_review())
        });
        let played = Memo::new(move |_| {
            let (.., is_wanted) = line.get();
            let desk = app.desk_untracked();
            let nodes =
                desk.cursor().line().filter(|_| is_wanted).filter_map(|id| desk.record().node(id));
            nodes.filter_map(|node| node.played()).collect::<Vec<_>>()
        });
        let resumed = RwSignal::new(0_u32);
        // What a table has judged stays so, even once its blocks have left the cache.
        let kept = StoredValue::new((Weak::<Tablebase>::new(), Review::quick()));
        let judged = Memo::new(move |_| {
            let table = match app.library.table(app.rules.get()) {
                Known::Ready(table) => table,
                missing => return (Vec::new(), missing.map(|_| String::new())),
            };
            let (source, review) = &mut *kept.write_value();
            if !source.ptr_eq(&Arc::downgrade(&table)) {
                *source = Arc::downgrade(&table);
                *review = Review::quick();
            }
            let played = played.read();
            let done = review.judgements().len();
            let deadline = Date::now() + SLICE_MS;
            let in_time = played
                .iter()
                .enumerate()
                .take_while(|&(nth, _)| nth <= done || Date::now() < deadline);
            let mut followed =
                Known::from(review.follow(&table, in_time.map(|(_, played)| *played)));
            resumed.track();
            if followed == Known::Ready(()) && review.judgements().len() < played.len() {
                timer::after(Duration::ZERO, move || *resumed.write() += 1);
                followed = Known::Waiting;
            }
            let has_gaps = review.judgements().iter().any(|j| j.mistake().is_none());
            if has_gaps && app.library.hosts(table.rules()) == Hosts::Late {
                followed = Known::Waiting;
            }
            (review.judgements().to_vec(), followed.map(|()| review.summary()))
        });
        let estimates = Memo::new(move |_| {
            let mut found = Vec::new();
            for judgement in judged.read().0.iter().filter(|j| j.mistake().is_none()) {
                match app.searcher.improve(judgement.played()) {
                    Known::Ready(better) => {
                        found.extend(better.map(|turn| (judgement.played().node(), turn)))
                    }
                    missing => return (found, missing.map(drop)),
                }
            }
            (found, Known::Ready(()))
        });
        let remarks = Memo::new(move |_| {
            let remark = |judgement: &Judgement| {
                let (kind, text) = match judgement.mistake() {
                    Some(true) => {
                        ("mistake", format!(" ✗ {}", judgement.advice().unwrap_or_default()))
                    }
                    Some(false) => return None,
                    None => ("unknown", String::new()),
                };
                Some((judgement.played().node(), Remark { kind, text }))
            };
            let likely = |&(id, better): &Estimate| {
                (id, Remark { kind: "estimate", text: format!(" estimate: {better} looks better") })
            };
            judged
                .read()
                .0
                .iter()
                .filter_map(remark)
                .chain(estimates.read().0.iter().map(likely))
                .collect()
        });
        Reviewed { played, judged, estimates, remarks }
    }

    /// The turn that led to `node`, if it is known to be a mistake.
    pub fn mistake_at(self, node: NodeId) -> Option<Judgement> {
        self.judged
            .read()
            .0
            .iter()
            .find(|j| j.played().node() == node)
            .copied()
            .filter(Judgement::is_mistake)
    }

    fn mistakes_of(self, side: Side) -> Vec<Played> {
        let judged = self.judged.read();
        let mistakes = judged.0.iter().filter(|j| j.is_mistake()).map(Judgement::played);
        mistakes.filter(|played| played.number().side() == side).collect()
    }

    fn sentence(self) -> String {
        let judged = self.judged.read();
        let estimates = self.estimates.read();
        let estimated = match (estimates.0.len(), &estimates.1) {
            (_, Known::Waiting) => " Searching those for likely mistakes…".into(),
            (0, _) => String::new(),
            (1, _) => " A search marks 1 likely mistake, as an estimate.".into(),
            (count, _) => format!(" A search marks {count} likely mistakes, as estimates."),
        };
        match &judged.1 {
            Known::Ready(summary) => format!("{summary}{estimated}"),
            _ => format!("Reviewed {} of {} moves…", judged.0.len(), self.played.read().len()),
        }
    }
}

#[component]
pub fn ReviewGraph(reviewed: Reviewed) -> impl IntoView {
    let Reviewed { played, judged, .. } = reviewed;
    let judgements = Signal::derive(move || judged.read().0.clone());
    view! { <Show when=move || !played.read().is_empty()><Graph played judgements /></Show> }
}

#[component]
pub fn ReviewPanel(reviewed: Reviewed) -> impl IntoView {
    let app = App::get();
    let Reviewed { played, judged, estimates, .. } = reviewed;
    let try_again = move |side: Side| {
        let start = move |_| {
            let mistakes = reviewed.mistakes_of(side);
            app.command(|desk| desk.start_drill(&mistakes));
        };
        view! {
            <Show when=move || !reviewed.mistakes_of(side).is_empty()>
                <button on:click=start>{format!("Try again as {side}")}</button>
            </Show>
        }
    };
    // A failure at the current position has its own message.
    let error = move || {
        let error = judged.read().1.failure().or(estimates.read().1.failure());
        error.filter(|_| app.known.read().failure().is_none())
    };
    let feat = move || {
        let _ = app.edits.get();
        challenge::feat(app.desk_untracked().record())
    };
    let heading = Memo::new(move |_| app.desk().record().heading());
    view! {
        <Show when=move || !played.read().is_empty()>
            <div class="review">
                <p class="quiet heading">{move || heading.get()}</p>
                <p>{feat}</p>
                <p class="summary">{move || reviewed.sentence()}</p>
                <Failure error />
                <div class="row minor">{Side::BOTH.map(try_again)}</div>
            </div>
        </Show>
        <Show when=move || !app.desk().wants_review() && app.desk().cursor().line().nth(1).is_some()>
            <div class="row minor"><button on:click=move |_| app.command(|desk| desk.review())>"Review this game"</button></div>
        </Show>
    }
}
