//! A position to learn from, on a board of its own. One may play on it, and be shown why.

use morris::record::{Node, NodeId, Record};
use morris::review::Why;
use morris::theory::Example;
use morris::words::{Message, Worded};
use morris::{Analysis, Position, Turn, message};

use super::cursor::Cursor;
use super::scene::Shown;
use super::tour::Tour;

pub struct Study {
    record: Record,
    cursor: Cursor,
    words: Message,
    why: Option<Why>,
    tour: Option<Tour>,
}

impl Study {
    /// `turns` from `start`, with the board after so many `plies` of them.
    pub fn of_line(start: Position, turns: &[Turn], plies: usize, words: Message) -> Study {
        let mut record = Record::new(start);
        let mut at = NodeId::ROOT;
        for &turn in turns {
            at = record.add(at, turn).unwrap_or(at);
        }
        let cursor = Cursor::new(record.end(), plies);
        Study { record, cursor, words, why: None, tour: None }
    }

    /// The board stands before the mistake.
    pub fn of_example(example: &Example) -> Study {
        let why = example.why();
        let mut turns = example.moves().to_vec();
        if !why.refutation().is_some_and(|win| win.is_missed()) {
            turns.push(why.turn());
        }
        turns.extend(example.line());
        let words = message!("study-mistake").then(why.message());
        let plain = Study::of_line(example.start(), &turns, example.moves().len(), words);
        Study { why: Some(why.clone()), ..plain }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn node(&self) -> Node<'_> {
        self.record.node(self.cursor.id()).unwrap_or(self.record.root())
    }

    pub fn play(&mut self, turn: Turn) {
        let Ok(next) = self.record.add(self.cursor.id(), turn) else { return };
        if let Some(node) = self.record.node(next) {
            self.cursor.go(node);
        }
    }

    pub fn can_step(&self, plies: isize) -> bool {
        match &self.tour {
            Some(tour) => tour.can_step(plies),
            None => self.cursor.can_step(plies),
        }
    }

    pub fn step(&mut self, plies: isize) {
        match self.tour.take() {
            Some(tour) => self.tour = tour.step(plies),
            None => self.cursor.step(plies),
        }
    }

    /// The name of the button for [`Study::show_more`], if there is anything to show.
    pub fn way_on(&self) -> Option<Message> {
        self.why.as_ref().map(|_| Tour::way_on(self.tour.as_ref()))
    }

    pub fn show_more(&mut self) {
        self.tour = Tour::go_on(self.tour.take(), self.why.as_ref());
    }

    /// The board, with the colours that `analyse` gives.
    pub fn shown(&self, analyse: impl Fn(&Position) -> Option<Analysis>) -> Shown {
        if let Some(tour) = &self.tour {
            return tour.shown();
        }
        let position = self.node().position();
        Shown::live(position, self.node().turn(), analyse(&position))
    }

    pub fn words(&self) -> Message {
        self.tour.as_ref().and_then(Tour::words).unwrap_or_else(|| self.words.clone())
    }
}
