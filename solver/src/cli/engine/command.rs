//! The lines that a client sends.

use std::str::SplitWhitespace;
use std::time::Duration;

use anyhow::anyhow;
use morris::text::excerpt;

use super::game_text::GameText;
use super::words::{number, until};

pub enum Command {
    Uci,
    IsReady,
    Position(GameText),
    BadPosition(anyhow::Error),
    SetOption { name: String, value: String },
    Go(Go),
    Stop,
    Quit,
    Bad(anyhow::Error),
}

pub struct Go {
    pub move_time: Option<Duration>,
    pub depth: u8,
    pub is_infinite: bool,
    /// How many of the best actions to list.
    pub top: usize,
    /// What was wrong with it. It is answered all the same, since the client is waiting.
    pub faults: Vec<anyhow::Error>,
}

impl Command {
    pub fn read(line: &str) -> Command {
        let mut words = line.split_whitespace();
        let name = words.next().unwrap_or("");
        match name.to_ascii_lowercase().as_str() {
            "uci" => Command::Uci,
            "isready" => Command::IsReady,
            "ucinewgame" => Command::Position(GameText::start()),
            "position" => {
                GameText::read(words).map_or_else(Command::BadPosition, Command::Position)
            }
            "setoption" => option(words),
            "go" => Command::Go(go(words)),
            "stop" => Command::Stop,
            "quit" => Command::Quit,
            _ => Command::Bad(anyhow!("unknown command \"{}\"", excerpt(name))),
        }
    }
}

fn option(mut words: SplitWhitespace) -> Command {
    if !words.next().is_some_and(|word| word.eq_ignore_ascii_case("name")) {
        return Command::Bad(anyhow!(
            "setoption needs name, an option's name, value and its value"
        ));
    }
    let name = until(&mut words, "value");
    Command::SetOption { name, value: words.next().unwrap_or("").into() }
}

fn go(mut words: SplitWhitespace) -> Go {
    let mut go =
        Go { move_time: None, depth: u8::MAX, is_infinite: false, top: 0, faults: Vec::new() };
    while let Some(word) = words.next() {
        let read = match word.to_ascii_lowercase().as_str() {
            "movetime" => number(word, words.next().unwrap_or(""))
                .map(|ms| go.move_time = Some(Duration::from_millis(ms))),
            "depth" => number::<u64>(word, words.next().unwrap_or(""))
                .map(|n| go.depth = n.try_into().unwrap_or(u8::MAX)),
            "topn" => number(word, words.next().unwrap_or("")).map(|top| go.top = top),
            "infinite" => {
                go.is_infinite = true;
                Ok(())
            }
            _ => Err(anyhow!("go has no \"{}\"", excerpt(word))),
        };
        go.faults.extend(read.err().filter(|_| go.faults.is_empty()));
    }
    go
}
