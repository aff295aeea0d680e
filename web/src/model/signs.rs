//! What a teacher would draw on the board.

use morris::words::Message;
use morris::{Point, Position, Side, Turn, message};

/// An arrow from one of a side's men to an empty point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sign {
    pub kind: Kind,
    pub side: Side,
    pub from: Point,
    pub to: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    FreeStep,
    /// A mill could be closed there.
    Threat,
}

pub fn of(position: &Position) -> Vec<Sign> {
    let mut signs = Vec::new();
    for side in sliding_sides(position) {
        let steps = position.free_steps(side).into_iter();
        signs.extend(steps.map(|(from, to)| Sign { kind: Kind::FreeStep, side, from, to }));
    }
    for side in Side::BOTH {
        for threat in position.threats(side) {
            let Some(from) = source(position, side, threat) else { continue };
            signs.push(Sign { kind: Kind::Threat, side, from, to: threat.to() });
        }
    }
    signs
}

/// The men that cannot move, of a side that is short of room.
pub fn stuck_men(position: &Position) -> Vec<Point> {
    let side = sliding_sides(position).min_by_key(|&side| position.free_steps(side).len());
    side.map_or(Vec::new(), |side| position.stuck_men(side))
}

/// Like "Free steps: White 7, Black 3.", where both sides need them.
pub fn room(position: &Position) -> Option<Message> {
    let [white, black] = Side::BOTH.map(|side| free_steps(position, side));
    Some(message!("free-steps", white = white?, black = black?))
}

/// How many `side` has, unless they do not matter to it.
pub fn free_steps(position: &Position, side: Side) -> Option<usize> {
    if position.needs_room(side) { Some(position.free_steps(side).len()) } else { None }
}

fn sliding_sides(position: &Position) -> impl Iterator<Item = Side> {
    Side::BOTH.into_iter().filter(|&side| position.needs_room(side))
}

/// The man that would slide into the mill. One that is placed or flies may come from anywhere, so
/// its arrow runs along the mill.
fn source(position: &Position, side: Side, threat: Turn) -> Option<Point> {
    if let Some(from) = threat.from().filter(|_| position.needs_room(side)) {
        return Some(from);
    }
    let is_own = |point: &Point| *point == threat.to() || position.man_at(*point) == Some(side);
    let mut mills = position.rules().board().lines().filter(|line| line.len() == 3);
    let mill = mills.find(|mill| mill.contains(&threat.to()) && mill.iter().all(is_own))?;
    Some(if mill[1] == threat.to() { mill[0] } else { mill[1] })
}
