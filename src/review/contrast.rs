//! What a sound move does that the mistake did not.

use super::refutation::Refutation;
use crate::game::{Point, Position, Turn};
use crate::message;
use crate::words::Message;

/// The points of so many of the winner's moves count as what it wants.
const WANTED_MOVES: usize = 2;
/// A lead in free steps that is greater by less than this explains nothing.
const CLEARLY_MORE: isize = 2;

/// A mistake in `position`, and a `better` turn there.
pub(super) struct Contrast<'a> {
    pub position: Position,
    pub played: Turn,
    pub better: Turn,
    /// The win that the mistake allows, if it loses.
    pub refutation: Option<&'a Refutation>,
}

impl Contrast<'_> {
    /// The plainest difference, as a clause about the better turn.
    pub fn clause(&self) -> Option<Message> {
        let clauses = [
            Self::about_mills,
            Self::about_points,
            Self::threat,
            Self::prey,
            Self::about_room,
            Self::spoiled_win,
        ];
        clauses.into_iter().find_map(|clause| clause(self))
    }

    /// Where only the man that is taken differs.
    fn prey(&self) -> Option<Message> {
        let is_on_crossing = |turn: Turn| turn.removals().any(|man| self.position.is_crossing(man));
        let is_better = is_on_crossing(self.better) && !is_on_crossing(self.played);
        let differs_in_prey = self.better.has_step_of(self.played);
        if differs_in_prey && is_better { Some(message!("contrast-takes-crossing")) } else { None }
    }

    fn about_mills(&self) -> Option<Message> {
        let winner = !self.position.mover();
        let allowed = self.position.after(self.played).threats(winner);
        if let Some(threat) = allowed.first()
            && !self.position.after(self.better).can_take()
        {
            return Some(message!("contrast-stops", side = winner, point = threat.to()));
        }
        let standing = self.position.threats(winner);
        if allowed.iter().chain(&standing).any(|threat| threat.to() == self.better.to()) {
            return Some(message!("contrast-blocks", point = self.better.to()));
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
        let win = self.refutation?;
        let is_left = |point: &Point| win.start().man_at(*point).is_none();
        let point = wanted_points(win).into_iter().filter(is_left).find(is_held)?;
        let is_crossing = after.is_crossing(point);
        let is_kept = point != self.better.to();
        Some(message!("contrast-point", side, point, is_crossing, is_kept))
    }

    fn about_room(&self) -> Option<Message> {
        let side = self.position.mover();
        let sound = self.position.after(self.better);
        let wrong = self.position.after(self.played);
        let slides = |after: &Position| after.needs_room(side) && after.needs_room(!side);
        if !slides(&sound)
            || !slides(&wrong)
            || sound.room_lead(side) < wrong.room_lead(side) + CLEARLY_MORE
        {
            return None;
        }
        Some(message!(
            "contrast-room",
            side,
            own = sound.free_steps(side).len(),
            other = sound.free_steps(!side).len(),
            own_instead = wrong.free_steps(side).len(),
            other_instead = wrong.free_steps(!side).len(),
        ))
    }

    /// Where nothing plainer can be said: the winner's first move is still there, and fails.
    fn spoiled_win(&self) -> Option<Message> {
        let win = self.refutation?;
        let turn = self.position.after(self.better).legal(win.line()[0]).ok()?;
        Some(message!("contrast-spoils", side = win.winner(), turn))
    }

    fn threat(&self) -> Option<Message> {
        let mover = self.position.mover();
        let mut known = self.position.threats(mover);
        known.extend(self.position.after(self.played).threats(mover));
        let sound = self.position.after(self.better).threats(mover);
        let is_new = |point: &Point| known.iter().all(|old| old.to() != *point);
        let mut new = sound.into_iter().map(Turn::to).filter(is_new);
        Some(message!("contrast-threat", point = new.next()?, second = new.next()))
    }
}

/// Where the winner goes first, and where it then threatens mills.
fn wanted_points(win: &Refutation) -> Vec<Point> {
    let mut points: Vec<Point> = Vec::new();
    for (nth, turn) in win.line().iter().enumerate().step_by(2).take(WANTED_MOVES) {
        points.push(turn.to());
        points.extend(win.after(nth + 1).threats(win.winner()).into_iter().map(Turn::to));
    }
    points
}
