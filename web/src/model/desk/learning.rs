//! Going to puzzles and lessons, which leave the open document where it is.

use morris::Position;

use super::Desk;
use crate::model::lessons::LESSONS;
use crate::model::view::View;

/// The lesson to go on with, from 0.
const LESSON_KEY: &str = "lesson";

impl Desk {
    pub fn enter_puzzles(&mut self) {
        if !matches!(self.view, View::Puzzles(_)) {
            self.show(View::Puzzles(None));
        }
    }

    /// The first puzzle takes the place of the empty view, so that Back does not return to that.
    pub fn show_puzzle(&mut self, position: Position) {
        if self.view == View::Puzzles(None) {
            self.view = View::Puzzles(Some(position));
        }
        self.show(View::Puzzles(Some(position)));
    }

    /// Goes to the lesson where the person left off, unless they are at one.
    pub fn enter_lessons(&mut self) {
        let kept = self.saved.get(LESSON_KEY).and_then(|nth| nth.parse().ok());
        let view = View::Learn(kept.filter(|&nth| nth < LESSONS.len()).or(Some(0)));
        match self.view {
            View::Learn(None) => self.view = view,
            View::Learn(Some(_)) => {}
            _ => self.show(view),
        }
    }

    pub fn show_lesson(&mut self, nth: usize) {
        self.show(View::Learn(Some(nth)));
        self.keep_lesson(nth);
    }

    /// Makes `nth` the lesson to go on with next time.
    pub fn keep_lesson(&mut self, nth: usize) {
        self.remember(LESSON_KEY, &nth.min(LESSONS.len() - 1).to_string());
    }
}
