//! Tells apart turns that all draw, by how likely a person is to answer them badly.

use crate::position::Position;
use crate::table::error::TableError;
use crate::tablebase::Tablebase;
use crate::value::Value;

/// The players that traps are set for see losses within so many plies, and otherwise guess.
const SIGHTS: [u16; 6] = [2, 10, 18, 26, 34, 42];
/// A certainty. Chances are whole numbers, so that mirrored turns tie exactly.
const CERTAIN: u32 = 1 << 15;
/// The next trap is looked for only where each side has at most this many drawing turns.
const NARROW: usize = 14;

/// The other side's chances to go wrong after a drawing turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trap {
    losing: u16,
    replies: u16,
    strength: u32,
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

    pub(crate) fn strength(self) -> u32 {
        self.strength
    }

    /// Judges a drawn `position` by the chance of a slip now, or else after the best next trap.
    pub(crate) fn of(table: &Tablebase, position: &Position) -> Result<Trap, TableError> {
        let now = Choices::of(table, position)?;
        let mut later = 0;
        if now.draws.len() <= NARROW {
            for reply in &now.draws {
                let ours = Choices::of(table, reply)?.draws;
                if ours.len() <= NARROW {
                    let slips = ours.iter().map(|next| Ok(Choices::of(table, next)?.slip()));
                    later += slips.collect::<Result<Vec<_>, _>>()?.into_iter().max().unwrap_or(0);
                }
            }
        }
        let (slip, later) = (now.slip(), later / now.draws.len().max(1) as u32);
        Ok(Trap {
            losing: now.losses.len() as u16,
            replies: (now.losses.len() + now.draws.len()) as u16,
            strength: slip + (CERTAIN - slip) * later / CERTAIN,
        })
    }
}

/// The turns of a drawn position.
struct Choices {
    /// Where each drawing turn leads.
    draws: Vec<Position>,
    /// The plies of each losing turn.
    losses: Vec<u16>,
}

impl Choices {
    fn of(table: &Tablebase, position: &Position) -> Result<Choices, TableError> {
        let mut choices = Choices { draws: Vec::new(), losses: Vec::new() };
        for (turn, value) in table.turn_values(position)? {
            match value {
                Some(Value::Loss(plies)) => choices.losses.push(plies),
                _ => choices.draws.push(position.after(turn)),
            }
        }
        Ok(choices)
    }

    /// The chance that a player picks a losing turn, averaged over how far players see.
    fn slip(&self) -> u32 {
        let chance = |sight: u16| {
            let hidden = self.losses.iter().filter(|&&plies| plies > sight).count() as u32;
            CERTAIN * hidden / (hidden + self.draws.len() as u32).max(1)
        };
        SIGHTS.map(chance).iter().sum::<u32>() / SIGHTS.len() as u32
    }
}
