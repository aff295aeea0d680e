//! The client's commands, which are heard during a search too.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Instant;

use super::command::Command;
use super::go::Go;
use super::{MOVE_TIME, answer};
use crate::lines::Lines;

/// Room for a game of more than 10,000 turns.
const LINE_BYTES: u64 = 1 << 17;
/// So many commands are read ahead, and a search takes in as many at a time.
const READ_AHEAD: usize = 64;
/// Beyond about so many bytes of commands that wait, the client has to.
const WAITING_BYTES: usize = 32 << 20;

struct Received {
    command: Command,
    /// About what it takes in memory.
    bytes: usize,
}

/// A command that bears on a search before it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cue {
    /// The client expects another answer.
    Question,
    Stop,
    Quit,
    EndOfInput,
}

pub struct Inbox {
    incoming: Receiver<Received>,
    /// What came during a search, and is for after it.
    waiting: VecDeque<Received>,
    waiting_bytes: usize,
    /// Those among them, in order.
    cues: VecDeque<Cue>,
    /// How many of those are a `stop` or a `quit`.
    halts: usize,
}

impl Inbox {
    pub fn listen() -> Inbox {
        let (sender, incoming) = sync_channel(READ_AHEAD);
        std::thread::spawn(move || {
            let lines = Lines::new(io::stdin().lock(), LINE_BYTES).map_while(Result::ok);
            for line in lines {
                if sender.send(Received::read(line)).is_err() {
                    return;
                }
            }
            let _ = sender.send(Received::new(Command::EndOfInput, 0));
        });
        Inbox {
            incoming,
            waiting: VecDeque::new(),
            waiting_bytes: 0,
            cues: VecDeque::new(),
            halts: 0,
        }
    }

    pub fn next(&mut self) -> Command {
        let Some(Received { command, bytes }) = self.waiting.pop_front() else {
            return self.receive().command;
        };
        self.waiting_bytes -= bytes;
        if let Some(cue) = Cue::of(&command) {
            self.cues.pop_front();
            if cue.is_halt() {
                self.halts -= 1;
            }
        }
        command
    }

    /// Whether the search for `go`, which `began` then, is to stop.
    pub fn says_stop(&mut self, go: &Go, began: Instant, out: &mut impl Write) -> bool {
        for _ in 0..READ_AHEAD {
            if self.is_full() {
                break;
            }
            let Ok(received) = self.incoming.try_recv() else { break };
            self.take(received, out);
        }
        // With the usual time, a script that sends all its lines at once has the answers of a
        // client that waits.
        let has_had_time = began.elapsed() >= MOVE_TIME;
        match self.cues.front() {
            Some(Cue::Stop) => true,
            Some(Cue::Quit | Cue::EndOfInput) => has_had_time,
            Some(Cue::Question) => go.is_infinite || self.halts > 0 && has_had_time,
            // A `stop` could no longer be heard.
            None => self.is_full(),
        }
    }

    pub fn wait_for_stop(&mut self, out: &mut impl Write) {
        while self.cues.is_empty() && !self.is_full() {
            self.take(self.receive(), out);
        }
    }

    fn receive(&self) -> Received {
        self.incoming.recv().unwrap_or_else(|_| Received::new(Command::EndOfInput, 0))
    }

    fn is_full(&self) -> bool {
        self.waiting_bytes >= WAITING_BYTES
    }

    /// Answers at once what a client may wait for before it says `stop`, and keeps the rest.
    fn take(&mut self, received: Received, out: &mut impl Write) {
        let answered = match &received.command {
            Command::IsReady if self.cues.is_empty() => writeln!(out, "readyok"),
            Command::Bad(cause) if self.cues.is_empty() => answer::write_fault(out, cause),
            _ => return self.keep(received),
        };
        // If the client has left, the answer to the search will fail as well.
        let _ = answered.and_then(|()| out.flush());
    }

    fn keep(&mut self, received: Received) {
        if let Some(cue) = Cue::of(&received.command) {
            self.cues.push_back(cue);
            if cue.is_halt() {
                self.halts += 1;
            }
        }
        self.waiting_bytes += received.bytes;
        self.waiting.push_back(received);
    }
}

impl Received {
    fn new(command: Command, text_bytes: usize) -> Received {
        Received { command, bytes: size_of::<Received>() + text_bytes }
    }

    fn read(line: anyhow::Result<String>) -> Received {
        match line {
            Ok(line) => Received::new(Command::read(&line), line.len()),
            // A line that is too long may well have been a position.
            Err(cause) => Received::new(Command::BadPosition(cause), 0),
        }
    }
}

impl Cue {
    fn of(command: &Command) -> Option<Cue> {
        match command {
            Command::Go(_) | Command::Eval => Some(Cue::Question),
            Command::Stop => Some(Cue::Stop),
            Command::Quit => Some(Cue::Quit),
            Command::EndOfInput => Some(Cue::EndOfInput),
            _ => None,
        }
    }

    fn is_halt(self) -> bool {
        matches!(self, Cue::Stop | Cue::Quit)
    }
}
