//! Games between players, for the tests and the benchmarks of the opponents.

use std::fmt;

use fastrand::Rng;
use morris::play::{DrawRule, Level, Opponent};
use morris::{Outcome, Position, Side, Tablebase, Turn, Value};

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Level(Level),
    /// Sees every win or loss within so many plies; otherwise takes a man, or moves at random.
    Sighted(u16),
    /// Keeps the result, and chooses among draws at random.
    Aimless,
}

impl Player {
    pub fn choose(self, table: &Tablebase, line: &[Position], rng: &mut Rng) -> Turn {
        let sight = match self {
            Player::Sighted(plies) => plies,
            Player::Aimless => u16::MAX,
            Player::Level(level) => {
                let choice = Opponent::new(level, rng.u64(..)).choose(table, line).unwrap();
                return choice.unwrap().turn();
            }
        };
        let mut turns = table.analyse_without_traps(line.last().unwrap()).unwrap().turns().to_vec();
        rng.shuffle(&mut turns);
        let seen = turns.iter().max_by_key(|ranked| {
            let near = ranked.value.filter(|value| value.plies() <= Some(sight));
            (near.unwrap_or(Value::Draw), ranked.turn.takes() && matches!(self, Player::Sighted(_)))
        });
        seen.unwrap().turn
    }
}

/// The games of a match, for its first player. It prints as `wins–draws–losses`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}–{}–{}", self.wins, self.draws, self.losses)
    }
}

/// A match in which `first` is White in every other game.
pub fn play(table: &Tablebase, first: Player, second: Player, games: u64, plies: usize) -> Tally {
    let mut score = Tally::default();
    for game in 0..games {
        let side = Side::BOTH[game as usize % 2];
        let mut rng = Rng::with_seed(game);
        let mut line = vec![Position::start(table.rules())];
        let outcome = loop {
            let position = line[line.len() - 1];
            if let Some(value) = position.final_value() {
                let value = if position.mover() == side { value } else { value.before_move() };
                break value.outcome();
            } else if line.len() > plies
                || DrawRule::ending(&line, table.value(&position).unwrap()).is_some()
            {
                break Outcome::Draw;
            }
            let player = if position.mover() == side { first } else { second };
            line.push(position.play(player.choose(table, &line, &mut rng)).unwrap());
        };
        match outcome {
            Outcome::Win => score.wins += 1,
            Outcome::Draw => score.draws += 1,
            Outcome::Loss => score.losses += 1,
        }
    }
    score
}

/// The positions of 20 games of nine men's morris between the Club and Expert levels.
pub fn benchmark_positions(rng: &mut Rng) -> Vec<Position> {
    let shipped = super::shipped("nine");
    let mut positions = Vec::new();
    for game in 0..20 {
        let mut line = vec![Position::start(shipped.rules())];
        while let Some(&last) = line.last()
            && last.end().is_none()
            && line.len() <= 60
        {
            let level = [Level::Club, Level::Expert][(game + line.len()) % 2];
            line.push(last.play(Player::Level(level).choose(&shipped, &line, rng)).unwrap());
            positions.push(last);
        }
    }
    positions
}

/// The top level plays on from a won `start` with `results`, against the longest resistance that
/// the `full` tables have. It must keep the win, and the game ends after so many plies at most.
pub fn convert(
    results: &Tablebase,
    full: &Tablebase,
    start: Position,
    plies: usize,
    rng: &mut Rng,
) -> Vec<Position> {
    let mut line = vec![start];
    while let Some(&last) = line.last()
        && last.end().is_none()
        && line.len() <= plies
    {
        assert_eq!(DrawRule::ending(&line, results.value(&last).unwrap()), None);
        let table = if last.mover() == start.mover() { results } else { full };
        let next = last.play(Player::Level(Level::Perfect).choose(table, &line, rng)).unwrap();
        let wanted = if next.mover() == start.mover() { Outcome::Win } else { Outcome::Loss };
        assert_eq!(full.value(&next).unwrap().map(Value::outcome), Some(wanted), "{last:?}");
        line.push(next);
    }
    line
}
