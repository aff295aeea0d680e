//! What a sound move does that the mistake did not.

use super::refutation::Refutation;
use crate::game::{Point, Position, Turn};
use crate::message;
use crate::words::Message;

/// The points of so many of the winner's moves count as what it wants.
const WANTED_MOVES: usize = 2;

/// A mistake in `position`, and a `better` turn there.
pub(super) struct Contrast<'a> {
    pub position: Position,
    pub played: Turn,
    pub better: Turn,
    /// The win that the mistake allows.
    pub refutation: &'a Refutation,
}

impl Contrast<'_> {
    /// The plainest difference, as a clause about the better turn.
    pub fn clause(&self) -> Option<Message> {
        let mills = self.about_mills();
        mills
            .or_else(|| self.about_points())
            .or_else(|| self.about_room())
            .or_else(|| self.threat())
    }

    fn about_mills(&self) -> Option<Message> {
        let winner = !self.position.mover();
        let allowed = self.position.after(self.played).threats(winner);
        if let Some(threat) = allowed.first()
            && !self.position.after(self.better).can_take()
        {
            return Some(message!("contrast-stops", side = winner, point = threat.to()));
        }
        if allowed.iter().any(|threat| threat.to() == self.better.to()) {
            return Some(message!("contrast-blocks"));
        }
        if self.better.takes() && !self.played.takes() {
            return Some(message!("contrast-takes"));
        }
        None
    }

    fn about_points(&self) -> Option<Message> {
        let side = !self.position.mover();
        let after = self.position.after(self.better);
        let is_held = |point: &Point| after.man_at(*point) == Some(!side);
        let is_left = |point: &Point| self.refutation.start().man_at(*point).is_none();
        let point = self.wanted_points().into_iter().filter(is_left).find(is_held)?;
        let is_crossing = after.is_crossing(point);
        let is_kept = point != self.better.to();
        Some(message!("contrast-point", side, point, is_crossing, is_kept))
    }

    /// Where the winner goes first, and where it then threatens mills.
    fn wanted_points(&self) -> Vec<Point> {
        let line = self.refutation.line();
        let mut points: Vec<Point> = Vec::new();
        for (nth, turn) in line.iter().enumerate().step_by(2).take(WANTED_MOVES) {
            points.push(turn.to());
            let threats = self.refutation.after(nth + 1).threats(self.refutation.winner());
            points.extend(threats.iter().map(|threat| threat.to()));
        }
        points
    }

    fn about_room(&self) -> Option<Message> {
        let mover = self.position.mover();
        let sound = self.position.after(self.better);
        let wrong = self.position.after(self.played);
        for side in [mover, !mover] {
            let steps = sound.free_steps(side).len();
            let instead = wrong.free_steps(side).len();
            let is_better = if side == mover { steps > instead } else { steps < instead };
            if is_better && sound.needs_room(side) && wrong.needs_room(side) {
                return Some(message!("contrast-room", side, steps, instead));
            }
        }
        None
    }

    fn threat(&self) -> Option<Message> {
        let mover = self.position.mover();
        let wrong = self.position.after(self.played).threats(mover);
        let sound = self.position.after(self.better).threats(mover);
        let new = sound.iter().find(|threat| wrong.iter().all(|old| old.to() != threat.to()))?;
        Some(message!("contrast-threat", point = new.to()))
    }
}
