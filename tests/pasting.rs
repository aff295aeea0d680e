//! Random games in random titles, remarks and layouts: each reads as that game, or as an error.

mod common;

use common::*;
use fastrand::Rng;
use morris::record::read_records;
use morris::{Point, Position, Turn};

/// `@` stands for a random point, and `#` for the same with a capital.
const TITLES: [&str; 12] = [
    "Club night, round 2",
    "11.03.2026 19:30",
    "# Game 7",
    "Müller - Smith 1-0 (rapid)",
    "#",
    "# League, board 3",
    "Is @ any good?",
    "The @ opening",
    "Why not 1. @?",
    "Move White Black",
    "-----------",
    "See https://example.org/a1/b2?c=3",
];
const LABELS: [&str; 7] = [
    "Moves:",
    "Game record:",
    "Game 2:",
    "Here is my game",
    "2026-03-11",
    "After @:",
    "#, round 1:",
];
const REMARKS: [&str; 14] = [
    "Why did it not close the mill?",
    "# was better",
    "@ is what I expected",
    "@ would have won, I think",
    "# and @ both lose",
    "What about @?",
    "Should I have played 1. @?",
    "I expected @ here",
    "Thanks!",
    "(Black lost on time)",
    "White resigned",
    "# loses?",
    "Result: 1-0",
    "@, I suppose, was the move",
];

struct Paste {
    start: Position,
    turns: Vec<Turn>,
    rng: Rng,
}

impl Paste {
    fn new(seed: u64) -> Paste {
        let mut rng = Rng::with_seed(seed);
        let rules = rules(["six", "nine", "nine", "morabaraba", "lasker"][rng.usize(..5)]);
        let game = random_game(rules, rng.usize(6..70), &mut rng);
        let skipped = if rng.usize(..4) == 0 { rng.usize(..game.len() - 4) } else { 0 };
        Paste { start: game[skipped].0, turns: game[skipped..].iter().map(|t| t.1).collect(), rng }
    }

    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.rng.usize(..choices.len())]
    }

    fn prose(&mut self, choices: &[&str]) -> String {
        let points: Vec<Point> = self.start.rules().board().points().collect();
        let text = self.pick(choices);
        let mut point = || self.rng.choice(&points).unwrap().to_string();
        text.replace('@', &point()).replace('#', &point().to_uppercase())
    }

    /// The moves in a random layout, each with the number and separator before it.
    fn moves(&mut self, is_numbered: bool) -> Vec<String> {
        let dash = self.pick(&["-", "-", "–", " - ", "->", " → "]);
        let cross = self.pick(&["x", " x", "×", "*x"]);
        let dot = self.pick(&[". ", ".", ") ", "\t", ".   "]);
        let within = self.pick(&[" ", " ", ", ", " / ", "\t", "\n"]);
        let between = self.pick(&[" ", "\n", "\n", "\r\n", "\n\n", ", ", "; "]);
        let style = self.rng.usize(..5);
        let offset = usize::from(self.start.mover() == morris::Side::Black);
        let write = |(nth, turn): (usize, &Turn)| {
            let pair = (nth + offset) / 2 + 1;
            let is_blacks = (nth + offset) % 2 == 1;
            let number = match style {
                _ if !is_numbered => String::new(),
                0 => format!("{}{dot}", nth + 1),
                1 => format!("{pair}{dot}"),
                _ if !is_blacks => format!("{pair}{dot}"),
                _ if nth == 0 || style == 2 => format!("{pair}... "),
                _ => String::new(),
            };
            let gap = if nth == 0 {
                ""
            } else if is_blacks {
                within
            } else {
                between
            };
            format!("{gap}{number}{}", turn.to_string().replace('-', dash).replace('x', cross))
        };
        self.turns.iter().enumerate().map(write).collect()
    }

    fn wrap(&mut self, moves: &[String]) -> String {
        let mut text = String::new();
        for _ in 0..self.rng.usize(..3) {
            text += &(self.prose(&TITLES) + self.pick(&["\n", "\n\n"]));
        }
        let fence = self.pick(&["", "", "", "\n```\n"]);
        text += fence;
        if self.start != Position::start(self.start.rules()) {
            text += self.pick(&["", "Position: ", "start = "]);
            text = text + &self.start.to_string() + self.pick(&["\n", " moves ", "\n\n"]);
        } else if self.rng.usize(..4) == 0 {
            text += &(self.prose(&LABELS) + " ");
        }
        text = text + &moves.concat() + self.pick(&["", "", " *", " 1-0"]) + fence;
        for _ in 0..self.rng.usize(..3) {
            text = text + self.pick(&[" ", "\n", "\n\n"]) + &self.prose(&REMARKS) + "\n";
        }
        text
    }

    /// Whether `text` is read as one sound game, which must then be this one.
    fn is_read_from(&self, text: &str) -> bool {
        let games: Vec<_> = read_records(text, self.start.rules()).into_iter().flatten().collect();
        let [only] = &games[..] else { return false };
        let Ok(record) = only.clone().into_record() else { return false };
        let turns = Vec::from_iter(record.main_line().map(|played| played.turn()));
        assert!(
            record.start() == self.start && turns == self.turns,
            "{text}\nis read as\n{record}"
        );
        true
    }
}

#[test]
fn a_game_in_any_wrapping_is_that_game_or_an_error() {
    let all = rounds(6000);
    let mut read = 0;
    for seed in 0..all {
        let mut paste = Paste::new(seed as u64);
        let moves = paste.moves(seed % 4 > 0);
        assert!(paste.is_read_from(&format!("{}\n{}", paste.start, moves.concat())), "{moves:?}");
        let text = paste.wrap(&moves);
        if paste.is_read_from(&text) {
            read += 1;
        }
    }
    assert!(10 * read >= 7 * all, "only {read} of {all} were read");
}

#[test]
fn a_numbered_list_that_lost_or_repeats_a_move_is_never_another_game() {
    for seed in 0..rounds(3000) {
        let mut paste = Paste::new(seed as u64);
        let mut moves = paste.moves(true);
        // Only a later number can show the damage, and only an earlier one where the list began.
        let damaged = paste.rng.usize(1..moves.len() - 2);
        match seed % 3 {
            0 => drop(moves.remove(damaged)),
            1 => moves.insert(damaged, moves[damaged].clone()),
            _ => moves[damaged] = moves[damaged].replace(|c| ('a'..='g').contains(&c), "zz"),
        }
        let text = paste.wrap(&moves);
        paste.is_read_from(&text);
    }
}
