//! What happens in the course of a refutation, and how it ends.

use super::idea::Idea;
use super::refutation::Refutation;
use crate::game::{Point, Position, Turn};
use crate::message;
use crate::words::Message;

/// In a line of so many plies, the loser's dwindling room is a part of the reason.
const SLOW_LINE: usize = 7;
/// More turns than these are counted, and not named.
const LISTED: usize = 6;

/// A threat of the winner's, and the loser's turn that stops it.
struct Forced {
    /// How many plies of the line are played with that turn.
    plies: usize,
    point: Point,
}

impl Refutation {
    /// What the name of the idea leaves out, in the order that it happens.
    pub(super) fn events(&self) -> Option<Message> {
        let end = self.line().len();
        let ending = match self.idea() {
            Idea::ShutIn(_) | Idea::DoubleMill(_) => Some(self.ending()),
            _ => self.room_lost(),
        };
        if self.is_far() {
            return Some(message!("course-far").then(ending));
        }
        let later = self.point_lost(0, end).map(|event| message!("course-on-the-way", event));
        let events = [self.threats_between(0, end), later, ending];
        events.into_iter().flatten().reduce(Message::then)
    }

    /// How many plies lead up to the last threat that forces its reply.
    pub(super) fn last_forcing_move(&self) -> Option<usize> {
        Some(self.forced().last()?.plies - 1)
    }

    /// The first mill or crossing between two plies that the loser leaves, and the winner enters.
    fn point_lost(&self, from: usize, to: usize) -> Option<Message> {
        (from..to.saturating_sub(1)).filter(|nth| nth % 2 == 1).find_map(|nth| {
            let point = self.line()[nth].from()?;
            let before = self.after(nth);
            let is_mill = before.is_in_mill(point);
            let matters = is_mill || before.is_crossing(point);
            let is_entered = self.line()[nth + 1].to() == point;
            let event = message!("course-steps-in", side = self.winner(), point, is_mill);
            if matters && is_entered { Some(event) } else { None }
        })
    }

    /// How the loser's room shrinks, where that matters and the idea does not say so.
    pub(super) fn room_lost(&self) -> Option<Message> {
        if matches!(self.idea(), Idea::ShutIn(_) | Idea::Blockade(_)) {
            return None;
        }
        let side = self.winner();
        let plies = self.line().len();
        let end = self.after(plies);
        let was = self.start().free_steps(!side).len();
        let now = end.free_steps(!side).len();
        let room = end.free_steps(side).len();
        let matters = plies >= SLOW_LINE && end.needs_room(side) && end.needs_room(!side);
        let event = message!("course-room", side, was, now, room);
        if matters && now + 1 < was && now < room { Some(event) } else { None }
    }

    /// The threats that the loser stops, by standing where the mill would close.
    fn forced(&self) -> Vec<Forced> {
        let mut forced = Vec::new();
        for (nth, &reply) in self.line().iter().enumerate().skip(1).step_by(2) {
            let threats = self.after(nth).threats(self.winner());
            if threats.iter().any(|threat| threat.to() == reply.to()) {
                forced.push(Forced { plies: nth + 1, point: reply.to() });
            }
        }
        forced
    }

    /// What the threats do between two plies, if there are any.
    fn threats_between(&self, from: usize, to: usize) -> Option<Message> {
        let mut forced = self.forced();
        forced.retain(|forced| from < forced.plies && forced.plies <= to);
        let points = forced.iter().map(|forced| Message::verbatim(forced.point));
        let points = points.reduce(Message::comma)?;
        Some(message!("course-threats", side = self.winner(), count = forced.len(), points))
    }

    /// The turns between two plies, and what happens in them.
    pub(super) fn course(&self, from: usize, to: usize) -> Message {
        let turns: Vec<String> = self.line()[from..to].iter().map(Turn::to_string).collect();
        let way = if turns.len() <= LISTED {
            message!("course-moves", turns = turns.join(" "))
        } else {
            message!("course-later", moves = turns.len() / 2)
        };
        let events = way.then(self.threats_between(from, to)).then(self.point_lost(from, to));
        events.then(self.men_taken(from, to))
    }

    fn men_taken(&self, from: usize, to: usize) -> Option<Message> {
        let side = self.winner();
        // The last move's own man is for the ending to tell of.
        let before_ending = self.after(to.min(self.line().len() - 1));
        let fallen = |side| self.after(from).men_left(side) - before_ending.men_left(side);
        match (fallen(!side), fallen(side)) {
            (0, 0) => None,
            (count, 0) => Some(message!("course-taken", side, count)),
            (0, count) => Some(message!("course-taken", side = !side, count)),
            (count, lost) => Some(message!("course-traded", side, count, lost)),
        }
    }

    /// What the board shows at the end of the line.
    pub(super) fn ending(&self) -> Message {
        let side = self.winner();
        let plies = self.line().len();
        let end = self.after(plies);
        let last = self.line()[plies - 1];
        let threats = self.final_threats();
        match self.idea() {
            Idea::Mill(_) | Idea::FirstMan(_) => {
                let is_over = end.end().is_some();
                message!("end-mill", side, point = last.to(), is_over)
            }
            Idea::TwoThreats(_) => {
                message!("end-two-threats", side, first = threats[0], second = threats[1])
            }
            Idea::OpenMill(point) => message!("end-open-mill", side, point),
            Idea::RunningMill(point) => message!("end-running-mill", side, point),
            Idea::DoubleMill(_) => {
                message!("end-double-mill", side, from = last.from(), to = last.to())
            }
            Idea::GiveWay(_) => message!("end-give-way", side),
            Idea::MustOpen(_) => message!("end-must-open", side),
            Idea::ShutIn(_) => shut_in(&end),
            Idea::Blockade(_) => message!("end-blockade", side, men = end.men_left(!side)),
            Idea::FarOff(_) => {
                let own = end.men_left(side);
                message!("end-count", side, own, other = end.men_left(!side))
            }
        }
    }
}

fn shut_in(position: &Position) -> Message {
    let loser = position.mover();
    message!(
        "end-shut-in",
        side = !loser,
        steps = position.free_steps(loser).len(),
        room = position.free_steps(!loser).len(),
        stuck = position.stuck_men(loser).len(),
        men = position.men_left(loser),
    )
}
