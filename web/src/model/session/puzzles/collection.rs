//! The mined puzzles, and which of them comes next.

use morris::Position;
use morris::puzzle::{Puzzle, Theme};

use super::Order;
use crate::model::desk::Desk;
use crate::model::known::Known;
use crate::model::session::errands::Errands;
use crate::model::source::Source;

/// A way to narrow the puzzles.
#[derive(Clone, Copy, PartialEq)]
pub enum Filter {
    Game,
    Difficulty,
    Theme,
}

impl Filter {
    pub const ALL: [Filter; 3] = [Filter::Game, Filter::Difficulty, Filter::Theme];

    /// Where its choice is kept.
    pub fn key(self) -> &'static str {
        match self {
            Filter::Game => "puzzles.game",
            Filter::Difficulty => "puzzles.difficulty",
            Filter::Theme => "puzzles.theme",
        }
    }

    /// What the person last chose; `None` for any.
    pub fn choice(self, desk: &Desk) -> Option<String> {
        desk.saved().get(self.key()).filter(|choice| !choice.is_empty())
    }

    /// The choices that `puzzle` fits.
    fn of(self, puzzle: &Puzzle) -> Vec<String> {
        match self {
            Filter::Game => vec![puzzle.position().rules().to_string()],
            Filter::Difficulty => vec![puzzle.difficulty().to_string()],
            Filter::Theme => puzzle.themes().iter().map(Theme::to_string).collect(),
        }
    }
}

#[derive(Default)]
pub struct Collection {
    /// The easiest first.
    all: Known<Vec<Puzzle>>,
}

impl Collection {
    pub(super) fn load(&mut self, errands: &mut Errands) {
        if !self.all.is_ready() {
            self.all = errands.collection().map(|mut all| {
                all.sort_by_key(Puzzle::difficulty);
                all
            });
        }
    }

    pub fn failure(&self) -> Option<String> {
        self.all.failure()
    }

    fn all(&self) -> &[Puzzle] {
        self.all.as_ready().map_or(&[], Vec::as_slice)
    }

    /// All that there is to choose for `filter`.
    pub fn choices(&self, filter: Filter) -> Vec<String> {
        let mut choices = Vec::new();
        for choice in self.all().iter().flat_map(|puzzle| filter.of(puzzle)) {
            if !choices.contains(&choice) {
                choices.push(choice);
            }
        }
        choices
    }

    /// The puzzles that fit the person's choices.
    fn chosen(&self, desk: &Desk) -> Vec<Position> {
        let mut puzzles: Vec<&Puzzle> = self.all().iter().collect();
        for filter in Filter::ALL {
            if let Some(choice) = filter.choice(desk) {
                puzzles.retain(|puzzle| filter.of(puzzle).contains(&choice));
            }
        }
        puzzles.into_iter().map(Puzzle::position).collect()
    }

    /// The puzzles in the order to show them: those of the game on the board before any other's,
    /// and then the unsolved ones first.
    pub(super) fn find(&self, order: &Order, desk: &Desk) -> Known<Vec<Position>> {
        if !self.all.is_ready() {
            return Known::Waiting;
        }
        let mut found = order.in_turn(self.chosen(desk));
        // Choices that leave no puzzle must not leave the board empty.
        if found.is_empty() && order.current.is_none() {
            found = order.in_turn(self.all().iter().map(Puzzle::position).collect());
        }
        found.sort_by_cached_key(|position| {
            let is_of_other_game = position.rules() != order.rules;
            (is_of_other_game, desk.is_solved(Source::Mined, position))
        });
        Known::Ready(found)
    }

    /// Like "Puzzle 7 · Six men's morris · easy".
    pub fn about(&self, position: Position, desk: &Desk) -> String {
        let mut parts = vec![position.rules().name()];
        if let Some(nth) = self.all().iter().position(|puzzle| puzzle.position() == position) {
            let puzzle = &self.all()[nth];
            parts.insert(0, format!("Puzzle {}", nth + 1));
            parts.push(puzzle.difficulty().to_string());
            parts.extend(puzzle.themes().iter().map(Theme::to_string));
        }
        if desk.is_solved(Source::Mined, &position) {
            parts.push("solved".into());
        }
        parts.join(" · ")
    }

    pub fn progress(&self, desk: &Desk) -> String {
        if self.all().is_empty() {
            return String::new();
        }
        let chosen = self.chosen(desk);
        if chosen.is_empty() {
            return "There is no puzzle of that kind.".into();
        }
        let solved = chosen.iter().filter(|position| desk.is_solved(Source::Mined, position));
        format!("{} of {} solved", solved.count(), chosen.len())
    }
}
