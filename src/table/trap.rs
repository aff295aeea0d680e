//! Tells apart turns that all draw, by how likely a person is to answer them badly.

use crate::game::position::Position;
use crate::game::value::Value;
use crate::table::error::TableError;
use crate::table::tablebase::Tablebase;

/// Traps are set for players who see losses within so many plies, and otherwise guess.
const SIGHTS: [u16; 6] = [12, 18, 24, 30, 36, 42];
/// When they guess, a turn that takes a man is this many times as likely as one that does not.
const GREED: u32 = 9;
/// A certainty. Chances are whole numbers, so that mirrored turns tie exactly.
const CERTAIN: u32 = 1 << 15;
/// The next trap is looked for only where a side has at most this many drawing turns.
const NARROW: usize = 14;

/// The chance of a losing turn, for each sight.
type Chances = [u32; SIGHTS.len()];

/// The other side's chances to go wrong after a drawing turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trap {
    losing: u16,
    replies: u16,
    strength: Strength,
}

/// Greater is stronger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Strength {
    chance_of_a_slip: u32,
    /// Decides between equal chances. In a whole table it is the share of the replies that lose,
    /// out of 255, and elsewhere a search's score.
    pressure: i32,
}

/// How many replies of each kind a drawing turn has.
#[derive(Clone, Copy)]
pub(crate) struct Replies {
    pub all: usize,
    pub losing: usize,
    /// Those that a person would consider.
    pub considered: usize,
    /// Those that are considered, and lose.
    pub slips: usize,
}

impl Trap {
    /// How many replies lose.
    pub fn losing_replies(self) -> usize {
        self.losing.into()
    }

    /// How many replies there are.
    pub fn replies(self) -> usize {
        self.replies.into()
    }

    /// Whether a person might well go wrong, and not only by overlooking a plain threat.
    pub fn is_tempting(self) -> bool {
        self.strength.chance_of_a_slip > 0
    }

    pub(crate) fn strength(self) -> Strength {
        self.strength
    }

    /// The trap where a search has said which replies a person would consider.
    pub(crate) fn by_search(replies: Replies, pressure: i32) -> Trap {
        let chance_of_a_slip = CERTAIN * replies.slips as u32 / replies.considered.max(1) as u32;
        let strength = Strength { chance_of_a_slip, pressure };
        Trap { losing: replies.losing as u16, replies: replies.all as u16, strength }
    }

    /// Judges a drawn `position` by the chance of a slip now, or else after the best next trap.
    pub(crate) fn of(table: &Tablebase, position: &Position) -> Result<Trap, TableError> {
        let now = Choices::of(table, position)?;
        let mut later = Vec::new();
        for reply in now.narrow_draws() {
            let mut best = Chances::default();
            for next in Choices::of(table, &reply.position)?.narrow_draws() {
                let chances = Choices::of(table, &next.position)?.chances(&[]);
                best = std::cmp::max_by_key(best, chances, |c| (c.iter().sum::<u32>(), *c));
            }
            later.push(best);
        }
        let losing = now.losses.len();
        let replies = now.losses.len() + now.draws.len();
        let strength = Strength {
            chance_of_a_slip: now.chances(&later).iter().sum(),
            pressure: (255 * losing / replies.max(1)) as i32,
        };
        Ok(Trap { losing: losing as u16, replies: replies as u16, strength })
    }
}

/// The turns of a drawn position, each with how likely it is to be guessed.
struct Choices {
    draws: Vec<Drawing>,
    losses: Vec<Losing>,
}

struct Drawing {
    /// Where the turn leads.
    position: Position,
    weight: u32,
}

struct Losing {
    plies: u16,
    weight: u32,
}

impl Choices {
    fn of(table: &Tablebase, position: &Position) -> Result<Choices, TableError> {
        let mut choices = Choices { draws: Vec::new(), losses: Vec::new() };
        for (turn, value) in table.turn_values(position)? {
            let weight = if turn.takes() { GREED } else { 1 };
            match value {
                Some(Value::Loss(plies)) => choices.losses.push(Losing { plies, weight }),
                _ => choices.draws.push(Drawing { position: position.after(turn), weight }),
            }
        }
        Ok(choices)
    }

    fn narrow_draws(&self) -> &[Drawing] {
        if self.draws.len() <= NARROW { &self.draws } else { &[] }
    }

    /// The chances of a losing turn now, or of one `later`, after each of the drawing turns.
    fn chances(&self, later: &[Chances]) -> Chances {
        let drawing: u32 = self.draws.iter().map(|draw| draw.weight).sum();
        let mut chances = Chances::default();
        for (nth, sight) in SIGHTS.into_iter().enumerate() {
            let unseen = self.losses.iter().filter(|loss| loss.plies > sight);
            let hidden: u32 = unseen.map(|loss| loss.weight).sum();
            let mut slips = CERTAIN * hidden;
            for (draw, next) in self.draws.iter().zip(later) {
                slips += draw.weight * next[nth];
            }
            chances[nth] = slips / (hidden + drawing).max(1);
        }
        chances
    }
}
