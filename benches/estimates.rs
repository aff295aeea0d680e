//! How good the search is where no table reaches, with the net and by counting:
//! `MORRIS_TABLES=DIR cargo bench --bench estimates [-- GAME… keep|review|match…]`.
//!
//! `keep` and `review` are judged by the game's full tables. Their games are between the weaker
//! levels, which count, so no net has been trained on them.

#[path = "../tests/common/mod.rs"]
mod common;

use std::collections::HashSet;
use std::time::Duration;

use common::matches::{Player, Tally, game_between, play_on};
use common::{open_whole, path, rules};
use fastrand::Rng;
use morris::play::{Evaluator, Level, likely_improvement};
use morris::record::Record;
use morris::{Position, Rules, Tablebase, Turn};

const PARTS: [&str; 3] = ["keep", "review", "match"];
const LEVELS: [Level; 3] = [Level::Casual, Level::Club, Level::Expert];
/// So many positions are tried with men in hand, and as many without.
const POSITIONS: usize = 600;
const REVIEWED_GAMES: usize = 100;
const MATCH_GAMES: usize = 60;

/// The shipped tables of a game, with each evaluator.
struct Rivals {
    net: Tablebase,
    counting: Tablebase,
}

fn main() {
    let arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let (parts, mut games): (Vec<_>, Vec<_>) = arguments.partition(|arg| PARTS.contains(&&**arg));
    let wants = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    if games.is_empty() {
        games.push("nine".into());
    }
    for game in games {
        println!("{game}");
        let rivals = Rivals::of(rules(&game));
        if wants("match") {
            rivals.play_a_match();
        }
        let folder = std::env::var_os("MORRIS_TABLES");
        let Some(full) = folder.and_then(|folder| open_whole(&game, folder.as_ref()).unwrap())
        else {
            println!("  the rest is skipped: MORRIS_TABLES does not have all of it");
            continue;
        };
        if wants("keep") {
            rivals.keep(&full);
        }
        if wants("review") {
            rivals.review(&full);
        }
    }
}

impl Rivals {
    fn of(rules: Rules) -> Rivals {
        let shipped = || Tablebase::open_folder(rules, path("assets"));
        let open = || shipped().unwrap_or(Tablebase::empty(rules));
        Rivals { net: open(), counting: open().with_evaluator(Evaluator::by_counting()) }
    }

    fn both(&self) -> [(&str, &Tablebase); 2] {
        [("counting", &self.counting), ("the net", &self.net)]
    }

    fn game(&self, rng: &mut Rng) -> Vec<(Position, Turn)> {
        let levels = [(); 2].map(|()| rng.choice(LEVELS).unwrap());
        game_between(&self.counting, levels, 60, rng)
    }

    fn keep(&self, full: &Tablebase) {
        let player = Player::Timed(Duration::from_millis(100));
        for (phase, is_placing) in [("with men in hand", true), ("with none", false)] {
            let rng = &mut Rng::with_seed(11);
            let positions = self.critical_positions(full, is_placing, rng);
            for (name, table) in self.both() {
                let keeps =
                    |at: &&Position| !is_mistake(full, at, player.choose(table, &[**at], rng));
                let kept = positions.iter().filter(keeps).count();
                println!("  {phase}, {name} keeps the result in {}", share(kept, POSITIONS));
            }
        }
    }

    /// Positions outside the shipped tables, in which some turn gives up the result.
    fn critical_positions(
        &self,
        full: &Tablebase,
        is_placing: bool,
        rng: &mut Rng,
    ) -> Vec<Position> {
        let mut seen = HashSet::new();
        let mut found = Vec::new();
        while found.len() < POSITIONS {
            for (at, _) in self.game(rng) {
                let is_wanted = (at.hand(at.mover()) > 0) == is_placing
                    && rng.bool()
                    && seen.insert(at.key())
                    && self.net.analyse(&at).unwrap().best().is_none();
                if is_wanted && at.turns().into_iter().any(|turn| is_mistake(full, &at, turn)) {
                    found.push(at);
                }
            }
        }
        found.truncate(POSITIONS);
        found
    }

    /// Of the turns that the shipped tables cannot judge.
    fn review(&self, full: &Tablebase) {
        for (name, table) in self.both() {
            let rng = &mut Rng::with_seed(12);
            let mut mistakes = 0;
            let mut marks = 0;
            let mut hits = 0;
            for _ in 0..REVIEWED_GAMES {
                let record = record_of(table.rules(), &self.game(rng));
                for played in record.main_line() {
                    let analysis = table.analyse(&played.position()).unwrap();
                    if analysis.value().is_some() && analysis.value_of(played.turn()).is_some() {
                        continue;
                    }
                    let is_real = is_mistake(full, &played.position(), played.turn());
                    let is_marked = likely_improvement(table, played, || false).is_some();
                    mistakes += usize::from(is_real);
                    marks += usize::from(is_marked);
                    hits += usize::from(is_real && is_marked);
                }
            }
            println!("  {name} marks {} mistakes", share(hits, mistakes));
            println!("  {} of its marks are mistakes", share(hits, marks));
        }
    }

    /// Each opening, of four random turns, is played with both colours.
    fn play_a_match(&self) {
        let player = Player::Timed(Duration::from_millis(10));
        let mut tally = Tally::default();
        for game in 0..MATCH_GAMES {
            let rng = &mut Rng::with_seed(game as u64 / 2);
            let (start, _) = common::random_game(self.net.rules(), 5, rng)[4];
            let sides = [(player, &self.net), (player, &self.counting)];
            tally.add(play_on(start, sides, game % 2, 150, rng));
        }
        println!("  the net against counting, at 10 ms a move: {tally}");
    }
}

fn record_of(rules: Rules, game: &[(Position, Turn)]) -> Record {
    let mut record = Record::new(Position::start(rules));
    for &(_, turn) in game {
        record.add(record.end().id(), turn).unwrap();
    }
    record
}

fn is_mistake(full: &Tablebase, position: &Position, turn: Turn) -> bool {
    let value = |at: &Position| full.value(at).unwrap().unwrap();
    value(&position.play(turn).unwrap()).before_move().outcome() < value(position).outcome()
}

fn share(part: usize, all: usize) -> String {
    format!("{part} of {all} ({:.1}%)", 100.0 * part as f64 / all as f64)
}
