//! The two or three positions of a refutation that matter, and what there is to see in each.

use super::refutation::Refutation;
use crate::game::Side;
use crate::message;
use crate::words::Message;

/// A line of fewer plies has nothing between its first move and its last.
const LONG_LINE: usize = 5;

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
            found.push(Highlight { plies: 0, words: self.setting() });
        } else {
            found.push(Highlight { plies: 1, words: self.opening() });
        }
        if let Some(plies) = self.turning_point() {
            let words = self.course(1, plies).then(self.room(plies));
            found.push(Highlight { plies, words });
        }
        let since = found[found.len() - 1].plies;
        let lesson = message!("idea-lesson", idea = self.idea().id());
        let words = self.course(since, end).then(self.ending()).then(lesson);
        found.push(Highlight { plies: end, words });
        found
    }

    fn setting(&self) -> Message {
        message!("sight-start", side = self.winner(), point = self.line()[0].to())
    }

    /// What the winner's first move does.
    fn opening(&self) -> Message {
        let side = self.winner();
        let start = self.start();
        let turn = self.line()[0];
        let after = self.after(1);
        let threat = after.threats(side).first().map(|threat| threat.to());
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

    /// Where the forcing play ends, or the placing, or else the middle of the line. It is after a
    /// move of the winner's.
    fn turning_point(&self) -> Option<usize> {
        let end = self.line().len();
        if end < LONG_LINE {
            return None;
        }
        let within = |plies: &usize| (3..end).contains(plies);
        let start = self.start();
        let placements = usize::from(start.hand(Side::White) + start.hand(Side::Black));
        let last_threat = self.last_forcing_move();
        let all_placed = Some(placements | 1).filter(within);
        Some(all_placed.or(last_threat.filter(within)).unwrap_or((end / 2).max(3) | 1))
    }
}
