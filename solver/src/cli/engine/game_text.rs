//! What a client says after `position`. It is kept as text, since the rules may yet change.

use std::str::SplitWhitespace;

use anyhow::{Context, Result, bail};
use morris::Rules;
use morris::record::EngineLine;

use super::words::until;

pub struct GameText {
    start: String,
    actions: String,
}

impl GameText {
    pub fn start() -> GameText {
        GameText { start: "startpos".into(), actions: String::new() }
    }

    pub fn read(mut words: SplitWhitespace) -> Result<GameText> {
        let start = until(&mut words, "moves");
        let start = match start.split_once(' ') {
            Some((kind, fen)) if kind.eq_ignore_ascii_case("fen") => fen,
            None if start.eq_ignore_ascii_case("startpos") => &start,
            _ => bail!("position needs startpos, or fen and a position, and then perhaps moves"),
        };
        Ok(GameText { start: start.into(), actions: words.collect::<Vec<_>>().join(" ") })
    }

    pub fn play(&self, rules: Rules) -> Result<EngineLine> {
        let mut line = EngineLine::new(rules, &self.start)?;
        for (number, action) in (1..).zip(self.actions.split_whitespace()) {
            line.play(action).with_context(|| format!("action {number}"))?;
        }
        Ok(line)
    }
}
