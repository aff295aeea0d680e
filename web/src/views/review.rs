//! The review of the current line: its mistakes, and a sentence about them.

use std::sync::{Arc, Weak};
use std::time::Duration;

use js_sys::Date;
use leptos::prelude::*;
use morris::record::{NodeId, Played};
use morris::review::{Judgement, Review};
use morris::words::Message;
use morris::{Side, Tablebase, Turn, message};

use super::graph::Graph;
use super::notices::Failure;
use crate::app::App;
use crate::browser::timer;
use crate::language::say;
use crate::model::known::Known;
use crate::model::sheet::{Remark, Remarks};
use crate::model::tables::{Hosts, Tables};
use crate::model::{caption, challenge};
use crate::signals::depend_on;

/// A long game is judged so many milliseconds at a time.
const SLICE_MS: f64 = 30.0;

/// What the tables have said about the line so far.
#[derive(Clone, PartialEq)]
struct Judged {
    judgements: Vec<Judgement>,
    /// It comes once every turn is judged.
    summary: Known<Message>,
}

/// What a search has said so far about the turns that the tables cannot judge.
#[derive(Clone, PartialEq)]
struct Estimates {
    /// The position after a turn, and a turn that looks better.
    found: Vec<(NodeId, Turn)>,
    end: Known<()>,
}

/// What a table has judged stays so, even once its blocks have left the cache.
struct Judge {
    table: Weak<Tablebase>,
    review: Review,
}

impl Judge {
    /// Judges more of `line`, and says whether it has come to the end in time.
    fn go_on(&mut self, table: &Arc<Tablebase>, line: &[Played]) -> Known<bool> {
        if !self.table.ptr_eq(&Arc::downgrade(table)) {
            self.table = Arc::downgrade(table);
            self.review = Review::quick();
        }
        let done = self.review.judgements().len();
        let deadline = Date::now() + SLICE_MS;
        let in_time =
            line.iter().enumerate().take_while(|&(nth, _)| nth <= done || Date::now() < deadline);
        let followed = self.review.follow(table, in_time.map(|(_, played)| *played));
        Known::from(followed).map(|()| self.review.judgements().len() == line.len())
    }
}

#[derive(Clone, Copy)]
pub struct Reviewed {
    played: Memo<Vec<Played>>,
    judged: Memo<Judged>,
    estimates: Memo<Estimates>,
    pub remarks: Memo<Remarks>,
}

/// The turns of the current line, once a review of it is wanted.
fn line_to_review(app: App) -> Memo<Vec<Played>> {
    // Stepping along a line leaves it the same line.
    let tip = Memo::new(move |_| app.desk().cursor().marks().1);
    let is_wanted = Memo::new(move |_| app.desk().wants_review());
    Memo::new(move |_| {
        depend_on(app.edits);
        depend_on(tip);
        if !is_wanted.get() {
            return Vec::new();
        }
        let desk = app.desk_untracked();
        desk.cursor().line().filter_map(|id| desk.record().node(id)?.played()).collect()
    })
}

fn judged(app: App, played: Memo<Vec<Played>>) -> Memo<Judged> {
    let resumed = Trigger::new();
    let judge = StoredValue::new(Judge { table: Weak::new(), review: Review::quick() });
    Memo::new(move |_| {
        resumed.track();
        let rules = app.rules.get();
        let table = match app.library.table(rules) {
            Known::Ready(table) => table,
            missing => {
                return Judged {
                    judgements: Vec::new(),
                    summary: missing.and_then(|_| Known::Waiting),
                };
            }
        };
        let mut judge = judge.write_value();
        let is_done = judge.go_on(&table, &played.read());
        if is_done == Known::Ready(false) {
            timer::after(Duration::ZERO, move || resumed.notify());
        }
        let judgements = judge.review.judgements().to_vec();
        let has_gaps = judgements.iter().any(|judgement| judgement.mistake().is_none());
        let may_get_more = has_gaps && app.library.hosts(rules) == Hosts::Late;
        let summary = match is_done {
            Known::Ready(true) if !may_get_more => Known::Ready(judge.review.summary_message()),
            Known::Failed(cause) if !may_get_more => Known::Failed(cause),
            _ => Known::Waiting,
        };
        Judged { judgements, summary }
    })
}

fn estimate(app: App, judgements: &[Judgement]) -> Estimates {
    let mut found = Vec::new();
    for judgement in judgements.iter().filter(|judgement| judgement.mistake().is_none()) {
        match app.searcher.improve(judgement.played()) {
            Known::Ready(Some(better)) => found.push((judgement.played().node(), better)),
            Known::Ready(None) => {}
            missing => return Estimates { found, end: missing.map(drop) },
        }
    }
    Estimates { found, end: Known::Ready(()) }
}

fn remarks(judged: &Judged, estimates: &Estimates) -> Remarks {
    let mut remarks = Remarks::new();
    for judgement in &judged.judgements {
        let remark = match judgement.mistake() {
            Some(true) => Remark::Mistake(judgement.advice_message()),
            Some(false) => continue,
            None => Remark::Unknown,
        };
        remarks.insert(judgement.played().node(), remark);
    }
    for &(node, better) in &estimates.found {
        remarks.insert(node, Remark::Estimate(better));
    }
    remarks
}

impl Reviewed {
    pub fn new(app: App) -> Reviewed {
        let played = line_to_review(app);
        let judged = judged(app, played);
        let estimates = Memo::new(move |_| estimate(app, &judged.read().judgements));
        let remarks = Memo::new(move |_| remarks(&judged.read(), &estimates.read()));
        Reviewed { played, judged, estimates, remarks }
    }

    /// The position after the turn that decided the game, once the review is done.
    fn deciding_move(self) -> Option<NodeId> {
        let judged = self.judged.read();
        judged.summary.as_ready()?;
        Some(judged.judgements.iter().rfind(|judgement| judgement.is_mistake())?.played().node())
    }

    fn mistakes_of(self, side: Side) -> Vec<Played> {
        let judged = self.judged.read();
        let mistakes = judged.judgements.iter().filter(|judgement| judgement.is_mistake());
        mistakes.map(Judgement::played).filter(|played| played.number().side() == side).collect()
    }

    fn sentence(self) -> Message {
        let judged = self.judged.read();
        let Some(summary) = judged.summary.clone().ready() else {
            let done = judged.judgements.len();
            return message!("review-progress", done, all = self.played.read().len());
        };
        let estimates = self.estimates.read();
        match estimates.found.len() {
            _ if estimates.end == Known::Waiting => summary.then(message!("review-searching")),
            0 => summary,
            count => summary.then(message!("review-estimates", count)),
        }
    }
}

#[component]
pub fn ReviewGraph(reviewed: Reviewed) -> impl IntoView {
    let Reviewed { played, judged, .. } = reviewed;
    let judgements = Signal::derive(move || judged.read().judgements.clone());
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
                <button on:click=start>{say!("review-try-again", side)}</button>
            </Show>
        }
    };
    let deciding = Memo::new(move |_| reviewed.deciding_move());
    let go_to_it = move || {
        let node = deciding.get()?;
        Some(
            view! { <button class="link" on:click=move |_| app.command(|desk| desk.go(node))>{say!("review-deciding")}</button> },
        )
    };
    // A failure at the current position has its own message.
    let error = move || {
        if app.known.read().failure().is_some() {
            return None;
        }
        judged.read().summary.failure().or(estimates.read().end.failure())
    };
    let feat = move || {
        depend_on(app.edits);
        challenge::feat(app.desk_untracked().record()).map(say)
    };
    let heading = Memo::new(move |_| caption::heading(app.desk().record()));
    view! {
        <Show when=move || !played.read().is_empty()>
            <div class="review">
                <p class="quiet heading">{move || heading.get().map(say)}</p>
                <p>{feat}</p>
                <p class="story"><span class="summary">{move || say(reviewed.sentence())}</span>" "{go_to_it}</p>
                <Failure error />
                <div class="row minor">{Side::BOTH.map(try_again)}</div>
            </div>
        </Show>
        <Show when=move || !app.desk().wants_review() && app.desk().cursor().line().nth(1).is_some()>
            <div class="row minor"><button on:click=move |_| app.command(|desk| desk.review())>{say!("review-this")}</button></div>
        </Show>
    }
}
