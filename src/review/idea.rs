//! The ideas by which games are won, and where one first shows on the board.

use crate::game::position::LEAST_MEN;
use crate::game::{End, Point, Position, Side, Turn};

/// A side with no more free steps than this is shut in, if the other has so many more.
const FEW_STEPS: usize = 3;
const MORE_STEPS: usize = 4;

/// What stands out in a refutation. Moves are the winner's, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Idea {
    /// The first move closes a mill at this point, or the move that ends the game does.
    Mill(Point),
    /// The move to this point threatens mills at two points, and no reply stops both.
    TwoThreats(Point),
    /// A mill is threatened at this point, and no reply stops it.
    OpenMill(Point),
    /// The winner steps out of a mill at this point, and no reply keeps it from stepping back.
    RunningMill(Point),
    /// This move goes out of one mill and into another.
    DoubleMill(usize),
    /// This move threatens nothing, but every reply lets the winner close a mill.
    GiveWay(usize),
    /// After this move every reply opens one of the loser's mills, and the winner can step in.
    MustOpen(usize),
    /// This move leaves the loser with three free steps at most, and the winner with four more.
    ShutIn(usize),
    /// This move leaves the loser with none.
    Blockade(usize),
    /// There is no theme, but this move puts the winner ahead by one more man.
    FirstMan(usize),
    /// There is no theme, and the men are counted after this move or its reply.
    FarOff(usize),
}

impl Idea {
    /// Its name in JSON, like `two-threats`.
    pub fn id(self) -> &'static str {
        match self {
            Idea::Mill(_) => "mill",
            Idea::TwoThreats(_) => "two-threats",
            Idea::OpenMill(_) => "open-mill",
            Idea::RunningMill(_) => "running-mill",
            Idea::DoubleMill(_) => "double-mill",
            Idea::GiveWay(_) => "give-way",
            Idea::MustOpen(_) => "must-open",
            Idea::ShutIn(_) => "shut-in",
            Idea::Blockade(_) => "blockade",
            Idea::FirstMan(_) => "first-man",
            Idea::FarOff(_) => "count",
        }
    }

    /// The point that it names, if it names one.
    pub(super) fn point(self) -> Option<Point> {
        match self {
            Idea::Mill(point) | Idea::TwoThreats(point) => Some(point),
            Idea::OpenMill(point) | Idea::RunningMill(point) => Some(point),
            _ => None,
        }
    }
}

/// One of the winner's moves, in a line from `start`.
pub(super) struct Move {
    pub start: Position,
    /// Counted from 1.
    pub nth: usize,
    pub before: Position,
    pub turn: Turn,
}

impl Move {
    /// The idea that shows once it has been made, if one does.
    pub fn idea(&self) -> Option<Idea> {
        let after = self.before.after(self.turn);
        if self.before.swings(self.turn) {
            return Some(Idea::DoubleMill(self.nth));
        }
        match after.end() {
            Some(End::Blocked) => return Some(Idea::Blockade(self.nth)),
            Some(End::TwoMen) => return Some(Idea::Mill(self.turn.to())),
            Some(_) if !self.turn.takes() => return Some(Idea::FarOff(self.nth)),
            _ => {}
        }
        // While the loser can take a man, nothing is settled.
        let idea = if after.can_take() { None } else { self.gain(&after).or(self.bind(&after)) };
        let ends_the_game = |reply| after.after(reply).end().is_some();
        let is_last = after.turns().into_iter().all(ends_the_game);
        idea.or(if is_last { Some(Idea::FarOff(self.nth)) } else { None })
    }

    fn winner(&self) -> Side {
        self.start.mover()
    }

    /// Whether a lead of so many men is a gain, and not only a man won back.
    fn is_gain(&self, lead: i32) -> bool {
        lead > self.start.lead(self.winner()).max(0)
    }

    /// A man that has been won, or is about to be.
    fn gain(&self, after: &Position) -> Option<Idea> {
        let lead = after.lead(self.winner());
        if self.turn.takes() && self.is_gain(lead) {
            let is_first = self.nth == 1;
            return Some(if is_first {
                Idea::Mill(self.turn.to())
            } else {
                Idea::FirstMan(self.nth)
            });
        }
        let is_last_man = after.men_left(!self.winner()) == LEAST_MEN;
        if !self.is_gain(lead + 1) && !is_last_man {
            return None;
        }
        let outcomes: Vec<Position> = after.turns().into_iter().map(|t| after.after(t)).collect();
        if outcomes.is_empty() || !outcomes.iter().all(Position::can_take) {
            return None;
        }
        // A double mill is best seen when it swings.
        if outcomes.iter().all(can_swing) {
            return None;
        }
        Some(match after.threats(self.winner())[..] {
            [] => Idea::GiveWay(self.nth),
            [threat] if self.opens_a_mill_at(threat.to()) => Idea::RunningMill(threat.to()),
            [threat] => Idea::OpenMill(threat.to()),
            _ => Idea::TwoThreats(self.turn.to()),
        })
    }

    fn opens_a_mill_at(&self, point: Point) -> bool {
        self.turn.from() == Some(point) && self.before.is_in_mill(point)
    }

    /// The loser's lack of room.
    fn bind(&self, after: &Position) -> Option<Idea> {
        let loser = !self.winner();
        if after.hand(loser) > 0 || after.hand(self.winner()) > 0 || !after.needs_room(loser) {
            return None;
        }
        let steps = after.free_steps(loser);
        if steps.iter().all(|&(from, _)| spoils_a_mill(after, from)) {
            return Some(Idea::MustOpen(self.nth));
        }
        let room = after.free_steps(self.winner()).len();
        let is_cramped = steps.len() <= FEW_STEPS && room >= steps.len() + MORE_STEPS;
        let has_shrunk = steps.len() < self.start.free_steps(loser).len();
        if is_cramped && has_shrunk { Some(Idea::ShutIn(self.nth)) } else { None }
    }
}

fn can_swing(position: &Position) -> bool {
    position.turns().into_iter().any(|turn| position.swings(turn))
}

/// Whether the mover's `man` stands in a mill, with an enemy next to it to take its place.
fn spoils_a_mill(position: &Position, man: Point) -> bool {
    let neighbours = position.rules().board().neighbours(man);
    position.is_in_mill(man) && !(neighbours & position.men(!position.mover())).is_empty()
}
