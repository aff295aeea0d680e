//! Going to puzzles and lessons, which leave the open document where it is.

use morris::{Position, Rules};

use super::Desk;
use crate::model::lessons::{self, LESSONS};
use crate::model::source::Source;
use crate::model::view::View;

/// The id of the lesson to go on with.
const LESSON_KEY: &str = "lesson";
/// The puzzle at which the person has failed since it last came.
const FAILED_KEY: &str = "failed";
const WORKSHEET_KEY: &str = "worksheet";

/// Random endgames do not come again, so nothing is kept of them.
fn solved_key(source: Source, position: &Position) -> Option<String> {
    match source {
        Source::Mined => Some(format!("puzzle.{} {position}", position.rules())),
        Source::Endgames => None,
        Source::Mistakes => Some(format!("mistake.{} {}", position.rules(), position.key())),
    }
}

impl Desk {
    pub fn enter_puzzles(&mut self) {
        if !matches!(self.view, View::Puzzles(..)) {
            self.seek_puzzle(Source::Mined, self.rules());
        }
    }

    /// Goes to an empty board, which wants a puzzle of `rules` from `source`.
    pub fn seek_puzzle(&mut self, source: Source, rules: Rules) {
        self.notice = None;
        self.show_among_puzzles(View::Puzzles(source, rules, None));
    }

    pub fn show_puzzle(&mut self, position: Position) {
        let View::Puzzles(source, ..) = self.view else { return };
        self.remember(FAILED_KEY, "");
        self.show_among_puzzles(View::Puzzles(source, position.rules(), Some(position)));
    }

    /// Whatever follows an empty board takes its place, so that Back does not return to that.
    fn show_among_puzzles(&mut self, view: View) {
        match self.view {
            View::Puzzles(_, _, None) => self.view = view,
            _ => self.show(view),
        }
    }

    pub fn is_solved(&self, source: Source, position: &Position) -> bool {
        solved_key(source, position).is_some_and(|key| self.saved.get(&key).is_some())
    }

    /// It does not count if the person has failed at it since it last came.
    pub fn mark_solved(&mut self, source: Source, position: &Position) {
        if let Some(key) = solved_key(source, position)
            && !self.has_failed(source, position)
        {
            self.remember(&key, "solved");
        }
    }

    pub fn mark_failed(&mut self, source: Source, position: &Position) {
        if let Some(key) = solved_key(source, position) {
            self.remember(FAILED_KEY, &key);
        }
    }

    pub fn has_failed(&self, source: Source, position: &Position) -> bool {
        solved_key(source, position).is_some_and(|key| self.saved.get(FAILED_KEY) == Some(key))
    }

    /// The position on the board, unless that is a lesson's or not a valid one.
    pub fn shown_position(&self) -> Option<Position> {
        match self.view {
            View::Puzzles(_, _, position) => position,
            View::Edit(setup) => Position::new(setup).ok(),
            View::Learn(_) => None,
            _ => Some(self.position()),
        }
    }

    /// The positions that are chosen for printing.
    pub fn worksheet(&self) -> Vec<Position> {
        self.saved
            .get(WORKSHEET_KEY)
            .and_then(|list| serde_json::from_str(&list).ok())
            .unwrap_or_default()
    }

    pub fn add_to_worksheet(&mut self, positions: &[Position]) {
        let mut all = self.worksheet();
        for position in positions {
            if !all.contains(position) {
                all.push(*position);
            }
        }
        self.keep_worksheet(&all);
    }

    /// Takes off one position, or else all.
    pub fn take_off_worksheet(&mut self, position: Option<Position>) {
        let mut all = self.worksheet();
        all.retain(|&kept| position.is_some_and(|position| position != kept));
        self.keep_worksheet(&all);
    }

    fn keep_worksheet(&mut self, positions: &[Position]) {
        self.remember(WORKSHEET_KEY, &serde_json::to_string(positions).unwrap_or_default());
    }

    /// Goes to the lesson where the person left off, unless they are at one.
    pub fn enter_lessons(&mut self) {
        let kept = self.saved.get(LESSON_KEY).and_then(|id| lessons::find(&id));
        let view = View::Learn(kept.or(Some(0)));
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
        self.remember(LESSON_KEY, LESSONS[nth.min(LESSONS.len() - 1)].id);
    }
}
