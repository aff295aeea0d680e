//! The review of the current line: its mistakes, and a sentence about them.

use std::collections::HashMap;

use leptos::prelude::*;
use morris::internal::{Judgement, MoveNumber, NodeId, summary};
use morris::{Position, Side, Turn};

use super::graph;
use super::widgets::{alert, button, dynamic, group, live, paragraph, row, when};
use crate::app::App;
use crate::derived::{Derived, derived};
use crate::tables::library::Known;

/// A turn of the line.
#[derive(Clone, Copy, PartialEq)]
pub struct Played {
    pub before: NodeId,
    pub after: NodeId,
    position: Position,
    number: MoveNumber,
    turn: Turn,
}

/// What stands beside a turn in the line.
#[derive(Clone, PartialEq)]
pub struct Remark {
    pub kind: &'static str,
    pub text: String,
}

/// The answers so far, and whether that is all of them.
type Gathered<T> = (Vec<T>, Known<()>);

#[derive(Clone, Copy)]
pub struct Review {
    pub played: Derived<Vec<Played>>,
    pub judged: Derived<Gathered<Judgement>>,
    /// The turns that a search prefers where the tables cannot tell.
    estimates: Derived<Gathered<(NodeId, Turn)>>,
    pub remarks: Derived<HashMap<NodeId, Remark>>,
}

impl Review {
    pub fn new(app: App) -> Review {
        let played = derived(move || {
            let session = app.session.read();
            let record = session.record();
            let played = |after: NodeId| {
                let (before, turn) = record[after].from?;
                let (position, number) = (record[before].position, record.number_at(before));
                Some(Played { before, after, position, number, turn })
            };
            session
                .line()
                .into_iter()
                .filter(|_| app.wants_review())
                .filter_map(played)
                .collect::<Vec<_>>()
        });
        // What the tables have judged stays so, even once their blocks have left the cache.
        let settled = StoredValue::new(HashMap::<(Position, Turn), Judgement>::new());
        let judge = move |&Played { position, number, turn, .. }: &Played| {
            if let Some(&earlier) = settled.read_value().get(&(position, turn)) {
                return Known::Ready(Some(Judgement { number, ..earlier }));
            }
            let judged =
                |known: Known<_>| known.map(|analysis| Judgement::new(number, turn, &analysis));
            let judgement = match judged(app.library.analyse_quickly(&position)) {
                // Only here is it worth finding the best of the turns that hold.
                Known::Ready(rough) if rough.is_mistake() => judged(app.library.analyse(&position)),
                rough => rough,
            };
            if let Known::Ready(judgement @ Judgement { mistake: Some(_), .. }) = judgement {
                settled.write_value().insert((position, turn), judgement);
            }
            judgement.map(Some)
        };
        let judged = derived(move || gather(played.read().iter().map(judge)));
        let estimates = derived(move || {
            let (played, judged) = (played.read(), judged.read());
            let unknown =
                played.iter().zip(&judged.0).filter(|(_, judgement)| judgement.mistake.is_none());
            gather(unknown.map(|(played, _)| {
                let found = app.searcher.improve(&played.position, played.turn);
                found.map(|found| Some((played.after, found.turn?)))
            }))
        });
        let remarks = derived(move || {
            let remark = |(played, judgement): (&Played, &Judgement)| {
                let (kind, text) = match (judgement.mistake, judgement.advice()) {
                    (Some(true), advice) => {
                        ("mistake", format!(" ✗ {}", advice.unwrap_or_default()))
                    }
                    (None, _) => ("unknown", String::new()),
                    _ => return None,
                };
                Some((played.after, Remark { kind, text }))
            };
            let likely = |&(id, better): &(NodeId, Turn)| {
                (id, Remark { kind: "estimate", text: format!(" estimate: {better} looks better") })
            };
            let (played, judged, estimates) = (played.read(), judged.read(), estimates.read());
            played
                .iter()
                .zip(&judged.0)
                .filter_map(remark)
                .chain(estimates.0.iter().map(likely))
                .collect()
        });
        Review { played, judged, estimates, remarks }
    }

    fn mistakes_of(self, side: Side) -> Vec<NodeId> {
        let (played, judged) = (self.played.read(), self.judged.read());
        let theirs =
            played.iter().zip(&judged.0).filter(|(_, j)| j.is_mistake() && j.number.side == side);
        theirs.map(|(played, _)| played.before).collect()
    }

    fn sentence(self) -> String {
        let (judged, estimates) = (self.judged.read(), self.estimates.read());
        let estimated = match (estimates.0.len(), &estimates.1) {
            (_, Known::Waiting) => " Searching those for likely mistakes…".into(),
            (0, _) => String::new(),
            (1, _) => " A search marks 1 likely mistake, as an estimate.".into(),
            (count, _) => format!(" A search marks {count} likely mistakes, as estimates."),
        };
        match judged.1 {
            Known::Ready(()) => summary(&judged.0) + &estimated,
            _ => format!("Reviewed {} of {} moves…", judged.0.len(), self.played.read().len()),
        }
    }

    pub fn view(self, app: App) -> AnyView {
        let try_again = move |side: Side| {
            let start = move || {
                let spots = self.mistakes_of(side);
                let total = spots.len();
                app.session.write().drill(spots, total);
            };
            let offer = move || button(format!("Try again as {side}"), start).view();
            when(move || !self.mistakes_of(side).is_empty(), offer)
        };
        // A failure at the current position has its own message.
        let failure = derived(move || match (&self.judged.read().1, &self.estimates.read().1) {
            _ if matches!(app.known.get(), Known::Failed(_)) => None,
            (Known::Failed(error), _) | (_, Known::Failed(error)) => Some(error.clone()),
            _ => None,
        });
        let retry = move || {
            app.library.retry(app.rules.get());
            app.searcher.retry();
        };
        let found = move || {
            group(
                "review",
                [
                    graph::view(app, self),
                    paragraph("summary", live(move || self.sentence())),
                    dynamic(move || {
                        Some(alert(failure.get()?, vec![button("Retry", retry).view()]))
                    }),
                    row(Side::BOTH.map(try_again)),
                ],
            )
        };
        let is_on_offer = move || !app.wants_review() && app.session.read().line().len() > 1;
        group(
            "notices",
            [
                when(move || !self.played.read().is_empty(), found),
                when(is_on_offer, move || {
                    row([button("Review this game", move || app.ask_for_review()).view()])
                }),
            ],
        )
    }
}

/// Takes answers until one is missing, so that only one is ever being fetched.
fn gather<T>(answers: impl Iterator<Item = Known<Option<T>>>) -> Gathered<T> {
    let mut found = Vec::new();
    for answer in answers {
        match answer.map(|answer| found.extend(answer)) {
            Known::Ready(()) => {}
            missing => return (found, missing),
        }
    }
    (found, Known::Ready(()))
}
