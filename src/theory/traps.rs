//! Finds the opening mistakes that a person is likeliest to make.

use std::collections::BTreeMap;

use super::example::Example;
use crate::game::{Outcome, Position, Side, Turn, Value};
use crate::play::instinct::{attentive_turns, chances};
use crate::table::{TableError, Tablebase};

/// A trap is sprung within so many plies, which the shipped tables of nine men's cover.
const PLIES: usize = 8;
const TRAPS_PER_PLY: usize = 4;
/// Of the positions after each ply, so many of the likeliest are followed.
const BREADTH: usize = 400;
/// A turn that is played less often than this is not natural.
const LEAST_CHANCE: f64 = 0.04;

/// A position that natural and sound play reaches.
struct Opening {
    position: Position,
    /// The likeliest way there.
    moves: Vec<Turn>,
    /// How likely it is to be reached, by any way.
    chance: f64,
}

/// The likeliest traps at each ply, the shortest first.
pub(super) fn mine(table: &Tablebase) -> Result<Vec<Example>, TableError> {
    let start = Position::start(table.rules());
    let mut openings = vec![Opening { position: start, moves: Vec::new(), chance: 1.0 }];
    let mut traps = Vec::new();
    for _ in 0..PLIES {
        let mut slips = Vec::new();
        let mut sequels = Vec::new();
        for opening in &openings {
            let (sound, losing) = opening.natural_turns(table)?;
            sequels.extend(sound.into_iter().map(|(turn, chance)| opening.then(turn, chance)));
            slips.extend(losing.first().map(|&(turn, chance)| opening.then(turn, chance)));
        }
        for slip in likeliest(slips).iter().take(TRAPS_PER_PLY) {
            let Some((&mistake, moves)) = slip.moves.split_last() else { continue };
            traps.extend(Example::find(table, start, moves, mistake)?);
        }
        openings = likeliest(sequels);
    }
    Ok(traps)
}

type Chances = Vec<(Turn, f64)>;

impl Opening {
    /// Those that keep the result, and those that lose although they overlook no plain threat.
    fn natural_turns(&self, table: &Tablebase) -> Result<(Chances, Chances), TableError> {
        let analysis = table.analyse_without_traps(&self.position)?;
        let had = analysis.value().map(Value::outcome);
        let gets = |turn| analysis.value_of(turn).map(Value::outcome);
        let attentive = attentive_turns(&self.position);
        let mut natural = chances(table.evaluator(), &self.position);
        natural.retain(|(turn, chance)| *chance >= LEAST_CHANCE && attentive.contains(turn));
        let (sound, mut losing): (Chances, Chances) =
            natural.into_iter().partition(|&(turn, _)| gets(turn) == had);
        losing.retain(|&(turn, _)| gets(turn) == Some(Outcome::Loss));
        Ok((sound, losing))
    }

    fn then(&self, turn: Turn, chance: f64) -> Opening {
        let mut moves = self.moves.clone();
        moves.push(turn);
        Opening { position: self.position.after(turn), moves, chance: self.chance * chance }
    }
}

/// `openings`, with those that are alike made one, the likeliest first.
fn likeliest(mut openings: Vec<Opening>) -> Vec<Opening> {
    let by_chance = |a: &Opening, b: &Opening| b.chance.total_cmp(&a.chance);
    openings.sort_by(by_chance);
    let mut merged = BTreeMap::<_, Opening>::new();
    for opening in openings {
        let key = opening.position.key();
        let chance = opening.chance;
        let men = Side::BOTH.map(|side| (key.men(side), key.hand(side)));
        merged.entry(men).and_modify(|known| known.chance += chance).or_insert(opening);
    }
    let mut openings: Vec<Opening> = merged.into_values().collect();
    openings.sort_by(by_chance);
    openings.truncate(BREADTH);
    openings
}
