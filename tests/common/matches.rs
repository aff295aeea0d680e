//! Games between players, for the tests and the benchmarks of the opponents.

use std::fmt;
use std::time::{Duration, Instant};

use fastrand::Rng;
use morris::play::{DrawRule, Level, Opponent};
use morris::{Outcome, Position, Tablebase, Turn, Value};

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Level(Level),
    /// The top level, with so much time for its search.
    Timed(Duration),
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
            Player::Timed(time) => {
                let plan = Opponent::new(Level::Perfect, rng.u64(..)).plan(table, line).unwrap();
                let began = Instant::now();
                return plan.unwrap().search(table, || began.elapsed() >= time).turn();
            }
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

impl Tally {
    pub fn add(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Win => self.wins += 1,
            Outcome::Draw => self.draws += 1,
            Outcome::Loss => self.losses += 1,
        }
    }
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
        let start = Position::start(table.rules());
        let sides = [(first, table), (second, table)];
        score.add(play_on(start, sides, game as usize % 2, plies, &mut Rng::with_seed(game)));
    }
    score
}

/// The result for the first of `sides`, of a game in which the one at `opener` moves first. Each
/// plays with its own tables.
pub fn play_on(
    start: Position,
    sides: [(Player, &Tablebase); 2],
    opener: usize,
    plies: usize,
    rng: &mut Rng,
) -> Outcome {
    let mut line = vec![start];
    loop {
        let position = line[line.len() - 1];
        let mover = (opener + line.len() - 1) % 2;
        let (player, table) = sides[mover];
        if let Some(value) = position.final_value() {
            return if mover == 0 { value } else { value.before_move() }.outcome();
        }
        if line.len() > plies || DrawRule::ending(&line, table.value(&position).unwrap()).is_some()
        {
            return Outcome::Draw;
        }
        line.push(position.play(player.choose(table, &line, rng)).unwrap());
    }
}

/// Each position of a game of up to so many plies between White's level and Black's, with its turn.
pub fn game_between(
    table: &Tablebase,
    levels: [Level; 2],
    plies: usize,
    rng: &mut Rng,
) -> Vec<(Position, Turn)> {
    let mut line = vec![Position::start(table.rules())];
    let mut turns = Vec::new();
    while let Some(&last) = line.last()
        && last.end().is_none()
        && turns.len() < plies
    {
        let turn = Player::Level(levels[turns.len() % 2]).choose(table, &line, rng);
        line.push(last.play(turn).unwrap());
        turns.push(turn);
    }
    line.into_iter().zip(turns).collect()
}

/// The positions of 20 games of nine men's morris between the Club and Expert levels.
pub fn benchmark_positions(rng: &mut Rng) -> Vec<Position> {
    let shipped = super::shipped("nine");
    let mut levels = [Level::Club, Level::Expert];
    let mut positions = Vec::new();
    for _ in 0..20 {
        levels.reverse();
        positions.extend(game_between(&shipped, levels, 60, rng).into_iter().map(|(at, _)| at));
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
