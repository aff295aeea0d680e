//! The client's commands, which are heard during a search too.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Instant;

use super::MOVE_TIME;
use super::command::Command;
use super::go::Go;
use crate::lines::Lines;

/// Room for a game of more than 10,000 turns.
const LINE_BYTES: u64 = 1 << 17;
/// Beyond about so many commands that wait, the client has to.
const WAITING: usize = 64;

pub struct Inbox {
    incoming: Receiver<Command>,
    /// What came during a search, and is for after it.
    waiting: VecDeque<Command>,
}

impl Inbox {
    pub fn listen() -> Inbox {
        let (sender, incoming) = sync_channel(WAITING);
        std::thread::spawn(move || {
            let lines = Lines::new(io::stdin().lock(), LINE_BYTES).map_while(Result::ok);
            // A line that is too long may well have been a position.
            let read = |line: anyhow::Result<String>| {
                line.map_or_else(Command::BadPosition, |line| Command::read(&line))
            };
            lines.map(read).chain([Command::Quit]).try_for_each(|command| sender.send(command).ok())
        });
        Inbox { incoming, waiting: VecDeque::new() }
    }

    pub fn next(&mut self) -> Command {
        self.waiting.pop_front().or_else(|| self.incoming.recv().ok()).unwrap_or(Command::Quit)
    }

    /// Whether the search for `go`, which `began` then, is to stop. On `quit` it gets the usual time,
    /// so that a script which sends all its lines at once has the answers of a client that waits.
    pub fn says_stop(&mut self, go: &Go, began: Instant, out: &mut impl Write) -> bool {
        while self.waiting.len() < WAITING
            && let Ok(command) = self.incoming.try_recv()
        {
            self.take(command, out);
        }
        match self.interruption() {
            Some(Command::Quit) => began.elapsed() >= MOVE_TIME,
            Some(Command::Go(_)) => go.is_infinite,
            Some(_) => true,
            None => go.is_infinite && self.waiting.len() >= WAITING,
        }
    }

    pub fn wait_for_stop(&mut self, out: &mut impl Write) {
        while self.interruption().is_none() && self.waiting.len() < WAITING {
            self.take(self.incoming.recv().unwrap_or(Command::Quit), out);
        }
    }

    /// The first command that may bear on the search under way.
    fn interruption(&self) -> Option<&Command> {
        self.waiting.iter().find(|c| matches!(c, Command::Stop | Command::Quit | Command::Go(_)))
    }

    fn take(&mut self, command: Command, out: &mut impl Write) {
        if matches!(command, Command::IsReady) && self.interruption().is_none() {
            // If the client has left, the answer to the search will fail as well.
            let _ = writeln!(out, "readyok").and_then(|()| out.flush());
        } else {
            self.waiting.push_back(command);
        }
    }
}
