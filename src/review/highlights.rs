//! The two or three positions of a refutation that matter, and what there is to see in each.

use super::refutation::Refutation;
use crate::game::position::LEAST_MEN;
use crate::game::{Point, Side, Turn};
use crate::message;
use crate::words::Message;

/// A line of fewer plies has nothing between its first move and its last.
const LONG_LINE: usize = 5;
/// A line that goes far has its turning point before so many plies.
const NEAR: usize = 16;

/// One position that matters. All that it says can be seen there, or in the line that led to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Highlight {
    plies: usize,
    words: Message,
}

impl Highlight {
    /// How far along the [line](Refutation::line) it is.
    pub fn plies(&self) -> usize {
        self.plies
    }

    /// What has happened since the one before, and what there is to see.
    pub fn words(&self) -> &Message {
        &self.words
    }
}

impl Refutation {
    /// The winner's first move, a turning point if the line is long, and where the idea shows. A
    /// line of one move starts with the position before it.
    pub fn highlights(&self) -> Vec<Highlight> {
        let end = self.line().len();
        let mut found = Vec::new();
        if end == 1 {
            found.push(Highlight { plies: 0, words: self.setting().then(self.flying()) });
        } else {
            found.push(Highlight { plies: 1, words: self.opening().then(self.flying()) });
        }
        if let Some(plies) = self.turning_point() {
            let words = self.course(1, plies).then(self.room(plies));
            found.push(Highlight { plies, words });
        }
        let since = found[found.len() - 1].plies;
        let way = if self.theme() == "standing" { self.opening() } else { self.course(since, end) };
        let words = way.then(self.ending()).then(self.room_lost()).then(self.lesson());
        found.push(Highlight { plies: end, words });
        found
    }

    fn setting(&self) -> Message {
        let side = self.winner();
        match self.theme() {
            "standing" => message!("sight-standing", side, point = self.final_threats()[0]),
            "wrong-man" => message!("sight-start", side, point = self.line()[0].removals().next()),
            _ => message!("sight-start", side, point = self.line()[0].to()),
        }
    }

    fn flying(&self) -> Option<Message> {
        let start = self.start();
        let flies = |side: &Side| {
            start.rules().flying() && start.hand(*side) == 0 && start.men_left(*side) == LEAST_MEN
        };
        Some(message!("sight-flies", side = Side::BOTH.into_iter().find(flies)?))
    }

    /// What to look for next time.
    fn lesson(&self) -> Message {
        let is_far = self.is_far() && self.theme() != "wrong-man";
        message!("idea-lesson", idea = if is_far { "far" } else { self.theme() })
    }

    /// What the winner's first move does.
    fn opening(&self) -> Message {
        let side = self.winner();
        let start = self.start();
        let turn = self.line()[0];
        let after = self.after(1);
        let is_new = |point: &Point| !self.was_threatened(*point);
        let threat = after.threats(side).into_iter().map(Turn::to).find(is_new);
        let blocks = start.threats(!side).iter().any(|threat| threat.to() == turn.to());
        let was = start.free_steps(!side).len();
        let now = after.free_steps(!side).len();
        let deed = match threat {
            _ if turn.takes() => "takes",
            Some(_) if blocks => "blocks-and-threatens",
            Some(_) => "threatens",
            None if blocks && !after.can_take() => "blocks",
            None if start.is_crossing(turn.to()) && start.needs_room(!side) => "crossing",
            None if now < was && start.needs_room(!side) => "cramps",
            None => "quiet",
        };
        let point = turn.to();
        message!("sight-first", side, turn, deed, point, threat, was, now).then(self.room(1))
    }

    /// Each side's free steps after so many `plies`, where they matter.
    fn room(&self, plies: usize) -> Option<Message> {
        let position = self.after(plies);
        if !Side::BOTH.into_iter().all(|side| position.needs_room(side)) {
            return None;
        }
        let [white, black] = Side::BOTH.map(|side| position.free_steps(side).len());
        Some(message!("sight-room", white, black))
    }

    /// The loser's free steps after so many `plies`, less the winner's.
    fn balance(&self, plies: usize) -> isize {
        self.after(plies).room_lead(!self.winner())
    }

    /// Where the forcing play ends, or the placing, or else the middle of the line. In a long one
    /// it is where the loser is first most cramped. It is after a move of the winner's.
    fn turning_point(&self) -> Option<usize> {
        let end = self.line().len();
        if end < LONG_LINE {
            return None;
        }
        if self.is_far() {
            return (3..NEAR).step_by(2).min_by_key(|&plies| self.balance(plies));
        }
        let within = |plies: &usize| (3..end).contains(plies);
        let start = self.start();
        let placements = usize::from(start.hand(Side::White) + start.hand(Side::Black));
        let last_threat = self.last_forcing_move();
        let all_placed = Some(placements | 1).filter(within);
        Some(all_placed.or(last_threat.filter(within)).unwrap_or((end / 2).max(3) | 1))
    }
}
