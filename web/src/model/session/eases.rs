//! How easy each draw of an opening is to hold, found a turn at a time.

use morris::play::Ease;
use morris::{Outcome, Position, Turn};

use super::context::Context;
use super::errands::Pause;
use crate::model::known::Known;

#[derive(Default)]
pub struct Eases {
    /// Of the positions that the turns lead to, up to symmetry.
    found: Vec<(Position, Option<Ease>)>,
    /// The page's other notices tell of a table that fails.
    has_failed: bool,
}

impl Eases {
    /// Those that are known, of the turns of `position`.
    pub fn of_turns(&self, position: &Position) -> Vec<(Turn, Ease)> {
        let with_ease = |turn| Some((turn, self.of(&position.play(turn).ok()?)??));
        position.turns().into_iter().filter_map(with_ease).collect()
    }

    fn of(&self, after: &Position) -> Option<Option<Ease>> {
        let key = after.key();
        self.found.iter().find(|(known, _)| *known == key).map(|&(_, ease)| ease)
    }

    pub(super) fn go_on(&mut self, cx: &mut Context) {
        let Some(after) = self.next(cx) else { return };
        // It looks three plies ahead, which is worth downloads only to someone who stays.
        if cx.errands.has_passed(Pause::Thought) {
            let tables = cx.tables;
            match cx.errands.work(|| tables.ask(after.rules(), |table| Ease::of(table, &after))) {
                Known::Ready(ease) => self.found.push((after.key(), ease)),
                Known::Failed(_) => self.has_failed = true,
                Known::Waiting => {}
            }
        }
    }

    fn next(&self, cx: &Context) -> Option<Position> {
        let position = cx.outlook.position();
        let analysis = cx.outlook.latest()?;
        let is_drawn = analysis.count(Some(Outcome::Win)) == 0;
        if self.has_failed || !is_drawn || position.hand(position.mover()) == 0 {
            return None;
        }
        let draws = analysis.turns_with(Some(Outcome::Draw));
        let mut outcomes = draws.filter_map(|ranked| position.play(ranked.turn).ok());
        outcomes.find(|after| self.of(after).is_none())
    }
}
