//! The commands of Try again, which goes from mistake to mistake along the current line.

use morris::Turn;
use morris::record::Played;

use super::{Desk, Landing, Sequel};
use crate::model::view::{Drill, View};

impl Desk {
    /// Begins with the mistake that the person is at, or else with the first.
    pub fn start_drill(&mut self, mistakes: &[Played]) {
        let nth = mistakes.iter().position(|played| played.node() == self.cursor.id());
        let before = |played: &Played| self.find(played.node()).plies().saturating_sub(1);
        let drill =
            Drill { mistakes: mistakes.iter().map(before).collect(), nth: nth.unwrap_or(0) };
        self.turn_page();
        self.drill(drill);
    }

    /// The turn of the line that follows the current position.
    pub fn next_turn(&self) -> Option<Turn> {
        self.find(self.cursor.line().nth(self.cursor.plies() + 1)?).turn()
    }

    /// Keeps `turn` beside the one that follows, and stays on the line.
    pub fn add_variation(&mut self, turn: Turn) {
        let at = self.cursor.id();
        let tip = self.cursor.tip();
        self.command(Sequel::Separate, |desk| {
            desk.study(|record| record.add(at, turn).ok().map(|_| Landing { at, tip }));
        });
    }

    pub fn next_mistake(&mut self) {
        if let View::Drill(drill) = self.view.clone() {
            self.drill(Drill { nth: drill.nth + 1, ..drill });
        }
    }

    /// The line has been reviewed, though a reload may have forgotten that.
    pub fn leave_drill(&mut self) {
        self.view = View::Explore;
        self.wants_review = true;
    }

    pub(super) fn drill(&mut self, drill: Drill) {
        match drill.mistakes.get(drill.nth) {
            Some(&plies) if plies + 1 < self.cursor.line().len() => {
                self.cursor.step(plies as isize - self.cursor.plies() as isize);
                self.view = View::Drill(drill);
            }
            _ => self.leave_drill(),
        }
    }
}
