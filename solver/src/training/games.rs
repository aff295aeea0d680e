//! Positions like those that a search meets: in careless games, and one random turn away from them.

use fastrand::Rng;
use morris::internal::Stance;
use morris::play::{Evaluator, Judge};
use morris::{Position, Rules};
use rayon::prelude::*;

/// So many positions come from one seed, whatever the number of threads.
const BATCH: usize = 2_000;
const LONGEST_GAME: usize = 110;
/// A side's scores are blurred by one of these, in hundredths of a man.
const BLURS: [f32; 4] = [2.0, 6.0, 12.0, 30.0];
const RANDOM_TURNS: f32 = 0.03;
/// With a greater lead, the result is seldom in doubt.
const CLEAR_LEAD: i32 = 200;

/// Which of the positions next to a game are taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Picking {
    /// All the turns of a few positions. Their values lie together, and are cheap to probe.
    Bunches,
    /// A few turns of each position, which teach more.
    Singles,
}

/// The games that a guide plays against itself.
#[derive(Clone, Copy)]
pub struct Games<'a> {
    pub rules: Rules,
    pub guide: &'a Evaluator,
    pub picking: Picking,
}

impl Games<'_> {
    /// So many positions, or a few more.
    pub fn positions(self, count: usize, rng: &mut Rng) -> Vec<Stance> {
        let seeds: Vec<u64> = (0..count.div_ceil(BATCH)).map(|_| rng.u64(..)).collect();
        let batch = |seed| {
            let judge = self.guide.judge(self.rules);
            let mut player = Player { judge, rng: Rng::with_seed(seed), found: Vec::new() };
            while player.found.len() < BATCH {
                player.play(self.rules, self.picking);
            }
            player.found
        };
        seeds.into_par_iter().flat_map_iter(batch).collect()
    }
}

struct Player<'a> {
    judge: Judge<'a>,
    rng: Rng,
    found: Vec<Stance>,
}

/// Where a turn leads, and the score of the side that is then to move.
#[derive(Clone, Copy)]
struct Next {
    position: Position,
    score: i32,
}

impl Player<'_> {
    fn play(&mut self, rules: Rules, picking: Picking) {
        let blurs = [(); 2].map(|()| BLURS[self.rng.usize(..BLURS.len())]);
        let mut position = Position::start(rules);
        for ply in 0..LONGEST_GAME {
            let mut choices = Vec::with_capacity(32);
            position.each_successor(|_, position| {
                if position.end().is_none() {
                    choices.push(Next { position, score: self.judge.score(&position) });
                }
            });
            if choices.is_empty() {
                return;
            }
            let best = self.choose(&choices, blurs[ply % 2]);
            self.rng.shuffle(&mut choices);
            match picking {
                Picking::Bunches if self.rng.f32() < interest(best, ply) / 4.0 => {
                    self.found.extend(choices.iter().map(|next| Stance::of(&next.position)));
                }
                Picking::Bunches => {}
                Picking::Singles => self.take_some(best, &choices, ply),
            }
            let chosen = if self.rng.f32() < RANDOM_TURNS { choices[0] } else { best };
            position = chosen.position;
        }
    }

    fn choose(&mut self, choices: &[Next], blur: f32) -> Next {
        let mut best = choices[0];
        let mut least = f32::INFINITY;
        for &next in choices {
            let noise = (self.rng.f32() + self.rng.f32() + self.rng.f32()) * 2.0 * blur;
            let score = next.score as f32 + noise;
            if score < least {
                best = next;
                least = score;
            }
        }
        best
    }

    /// Perhaps the `best`, and the first few others of `choices`.
    fn take_some(&mut self, best: Next, choices: &[Next], ply: usize) {
        let others = choices.iter().filter(|next| next.position != best.position);
        for &next in others.take(3).chain([&best]) {
            if self.rng.f32() < interest(next, ply) {
                self.found.push(Stance::of(&next.position));
            }
        }
    }
}

/// The chance that a position after so many plies is taken.
fn interest(next: Next, ply: usize) -> f32 {
    // The first positions are few, and a long game goes round in circles.
    let novelty = match ply {
        ..4 => 0.1,
        4..30 => 1.0,
        30..50 => 0.5,
        _ => 0.2,
    };
    if next.score.abs() > CLEAR_LEAD { novelty / 3.0 } else { novelty }
}
