//! What a client may set.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use morris::Rules;
use morris::play::{DrawLimits, Level};
use morris::text::excerpt;

use super::MOVE_TIME;
use super::variant::Variant;
use super::words::{number, switch};

const MOST_SKILL: usize = 30;

pub struct Options {
    pub level: Level,
    /// For a `go` that names no time.
    pub move_time: Duration,
    pub shuffles: bool,
    pub draws: DrawLimits,
    pub variant: Variant,
}

impl Options {
    pub fn new(game: Rules) -> Options {
        Options {
            level: Level::Perfect,
            move_time: MOVE_TIME,
            shuffles: true,
            draws: DrawLimits::default(),
            variant: Variant::new(game),
        }
    }

    /// Writes a line for each option, with the value that it has at first for `game`.
    pub fn declare(game: Rules, out: &mut impl Write) -> io::Result<()> {
        let of_play = [
            format!("SkillLevel type spin default {MOST_SKILL} min 0 max {MOST_SKILL}"),
            "MoveTime type spin default 0 min 0 max 3600".into(),
            format!("MoveTimeMs type spin default {} min 0 max 3600000", MOVE_TIME.as_millis()),
            "Shuffling type check default true".into(),
            "ThreefoldRepetitionRule type check default true".into(),
            "NMoveRule type spin default 100 min 0 max 10000".into(),
            "EndgameNMoveRule type spin default 100 min 0 max 10000".into(),
        ];
        for option in of_play.into_iter().chain(Variant::new(game).declarations()) {
            writeln!(out, "option name {option}")?;
        }
        Ok(())
    }

    /// Neither case nor spaces matter in a name.
    pub fn set(&mut self, spaced_name: &str, value: &str) -> Result<()> {
        let name = &spaced_name.replace(' ', "");
        match name.to_ascii_lowercase().as_str() {
            "skilllevel" => self.level = level(name, value)?,
            "movetimems" => self.move_time = or_usual(Duration::from_millis(number(name, value)?)),
            "movetime" => self.move_time = or_usual(Duration::from_secs(number(name, value)?)),
            "shuffling" => self.shuffles = switch(name, value)?,
            "threefoldrepetitionrule" => self.draws = self.draws.repetition(switch(name, value)?),
            "nmoverule" => self.draws = self.draws.quiet_plies(limit(name, value)?),
            "endgamenmoverule" => self.draws = self.draws.endgame_quiet_plies(limit(name, value)?),
            _ => {
                if !self.variant.set(name, value)? {
                    bail!("unknown option \"{}\"", excerpt(spaced_name));
                }
            }
        }
        Ok(())
    }
}

fn level(name: &str, value: &str) -> Result<Level> {
    let skill: usize = number(name, value)?;
    ensure!(skill <= MOST_SKILL, "{name} is from 0 to {MOST_SKILL}, not {skill}");
    Ok(Level::ALL[skill.min(MOST_SKILL - 1) * Level::ALL.len() / MOST_SKILL])
}

fn or_usual(time: Duration) -> Duration {
    if time.is_zero() { MOVE_TIME } else { time }
}

/// A number of plies, where 0 is no limit.
fn limit(name: &str, value: &str) -> Result<Option<usize>> {
    Ok(match number(name, value)? {
        0 => None,
        plies => Some(plies),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_is_set_in_seconds_or_in_milliseconds_and_the_last_holds() {
        let mut options = Options::new(Rules::default());
        for (name, value, milliseconds) in
            [("MoveTime", "2", 2000), ("MoveTimeMs", "40", 40), ("Move Time", "0", 600)]
        {
            options.set(name, value).unwrap();
            assert_eq!(options.move_time.as_millis(), milliseconds);
        }
    }
}
