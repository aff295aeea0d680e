//! Why the turn in question is a mistake, in whichever view it was played.

use morris::review::{Inquiry, Why};
use morris::words::Message;
use morris::{Position, Turn, message};

use super::context::Context;
use crate::model::known::Known;
use crate::model::tour::Tour;

/// A turn, and where it was played.
pub type Subject = (Position, Turn);

#[derive(Default)]
pub struct Explaining {
    subject: Option<Subject>,
    /// `None` once the turn is known to be no mistake.
    inquiry: Known<Option<Inquiry>>,
    why: Option<Why>,
    failure: Option<Message>,
    tour: Option<Tour>,
}

impl Explaining {
    pub fn why(&self) -> Option<&Why> {
        self.why.as_ref()
    }

    pub fn tour(&self) -> Option<&Tour> {
        self.tour.as_ref()
    }

    /// Why the line cannot be followed, if it cannot.
    pub fn failure(&self) -> Option<Message> {
        self.failure.clone()
    }

    /// The one sentence that says what the mistake allows or misses.
    pub fn reason(&self) -> Option<Message> {
        self.why.as_ref()?.reason()
    }

    /// All that follows the deed.
    pub fn account(&self) -> Option<Message> {
        let why = self.why.as_ref()?;
        let is_done = self.inquiry.as_ready()?.as_ref()?.is_done();
        Some(match why.story() {
            Some(story) => story.then(why.advice()),
            None if is_done => why.advice().then(message!("why-beyond-tables")),
            None if self.failure.is_some() => why.advice(),
            None => why.advice().then(message!("why-looking")),
        })
    }

    /// Begins the tour, goes to its next highlight, or ends it.
    pub(super) fn show_more(&mut self) {
        self.tour = Tour::go_on(self.tour.take(), self.why.as_ref());
    }

    pub(super) fn step(&mut self, plies: isize) {
        self.tour = self.tour.take().and_then(|tour| tour.step(plies));
    }

    pub(super) fn end_tour(&mut self) -> Option<Tour> {
        self.tour.take()
    }

    /// What was beyond the tables may be in them now.
    pub(super) fn look_again(&mut self) {
        if self.reason().is_none() {
            self.inquiry = Known::Waiting;
        }
    }

    pub(super) fn advance(&mut self, subject: Option<Subject>, cx: &mut Context) {
        if subject != self.subject {
            *self = Explaining { subject, ..Explaining::default() };
        }
        let Some((position, turn)) = subject else { return };
        let tables = cx.tables;
        let rules = position.rules();
        if !self.inquiry.is_ready() {
            self.inquiry = tables.ask(rules, |table| Inquiry::open(table, &position, turn));
        }
        let Known::Ready(Some(inquiry)) = &mut self.inquiry else { return };
        if !inquiry.is_done() {
            let slice = || tables.ask(rules, |table| inquiry.go_on(table, tables.a_moment()));
            self.failure = cx.errands.work(slice).failure();
        }
        self.why = Some(inquiry.why());
    }
}
