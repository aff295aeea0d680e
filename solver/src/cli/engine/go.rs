//! What a client says after `go`.

use std::str::SplitWhitespace;
use std::time::Duration;

use anyhow::{Result, bail};
use morris::Side;
use morris::text::excerpt;

use super::words::number;

/// A clock is shared among so many actions, unless the client says how many are left.
const ACTIONS_TO_GO: u32 = 30;

#[derive(Default)]
pub struct Go {
    move_time: Option<Duration>,
    white: Clock,
    black: Clock,
    actions_to_go: Option<u32>,
    depth: u64,
    pub is_infinite: bool,
    /// How many of the best actions to list.
    pub top: usize,
    /// The first thing wrong with it. It is answered all the same, since the client is waiting.
    pub fault: Option<anyhow::Error>,
}

#[derive(Clone, Copy, Default)]
struct Clock {
    left: Option<Duration>,
    increment: Duration,
}

impl Go {
    pub fn read(mut words: SplitWhitespace) -> Go {
        let mut go = Go::default();
        while let Some(name) = words.next() {
            if let Err(fault) = go.read_argument(name, &mut words) {
                go.fault.get_or_insert(fault);
            }
        }
        go
    }

    fn read_argument(&mut self, name: &str, words: &mut SplitWhitespace) -> Result<()> {
        let mut value = || words.next().unwrap_or("");
        match name.to_ascii_lowercase().as_str() {
            "movetime" => self.move_time = Some(Duration::from_millis(number(name, value())?)),
            "wtime" => self.white.left = Some(clock_time(name, value())?),
            "btime" => self.black.left = Some(clock_time(name, value())?),
            "winc" => self.white.increment = clock_time(name, value())?,
            "binc" => self.black.increment = clock_time(name, value())?,
            "movestogo" => self.actions_to_go = Some(number(name, value())?),
            "depth" => self.depth = number(name, value())?,
            "topn" => self.top = number(name, value())?,
            "infinite" => self.is_infinite = true,
            _ => bail!("go has no \"{}\"", excerpt(name)),
        }
        Ok(())
    }

    /// The most plies to search.
    pub fn depth(&self) -> u8 {
        match u8::try_from(self.depth) {
            Ok(0) | Err(_) => u8::MAX,
            Ok(plies) => plies,
        }
    }

    /// How long `mover` may think, where the `usual` time is for a `go` that names none.
    pub fn time(&self, mover: Side, usual: Duration) -> Duration {
        if self.is_infinite {
            return Duration::MAX;
        }
        let clock = if mover == Side::White { self.white } else { self.black };
        let Some(left) = clock.left else { return self.move_time.unwrap_or(usual) };
        let actions = match self.actions_to_go {
            None | Some(0) => ACTIONS_TO_GO,
            Some(actions) => actions,
        };
        let wanted = self.move_time.unwrap_or(left / actions + clock.increment / 2);
        // The rest is for the pipe, and for a removal that may follow in the same turn.
        wanted.min(left / 3)
    }
}

/// A clock that has run out may be sent as less than nothing.
fn clock_time(name: &str, value: &str) -> Result<Duration> {
    let milliseconds: i64 = number(name, value)?;
    Ok(Duration::from_millis(milliseconds.max(0).unsigned_abs()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_takes_a_share_of_the_movers_clock_and_never_most_of_it() {
        for (arguments, white, black) in [
            ("", 600, 600),
            ("movetime 50", 50, 50),
            ("wtime 100", 3, 600),
            ("wtime 3000 btime 60000 winc 100 binc 1000", 150, 2500),
            ("wtime 90 btime 0 winc 5000 binc 5000", 30, 0),
            ("wtime 900 btime 9000 movestogo 1", 300, 3000),
            ("wtime 900 btime -20 movestogo 0", 30, 0),
            ("movetime 500 wtime 300 btime 9000", 100, 500),
        ] {
            let go = Go::read(arguments.split_whitespace());
            let time = |side| go.time(side, Duration::from_millis(600)).as_millis();
            assert!(go.fault.is_none(), "{arguments}");
            assert_eq!(Side::BOTH.map(time), [white, black], "{arguments}");
        }
    }
}
