//! The lines that a client sends.

use std::str::SplitWhitespace;

use anyhow::anyhow;
use morris::text::excerpt;

use super::game_text::GameText;
use super::go::Go;
use super::words::until;

pub enum Command {
    Uci,
    IsReady,
    Position(GameText),
    BadPosition(anyhow::Error),
    SetOption { name: String, value: String },
    Go(Go),
    Eval,
    Stop,
    Quit,
    EndOfInput,
    Bad(anyhow::Error),
}

impl Command {
    pub fn read(line: &str) -> Command {
        let mut words = line.split_whitespace();
        let name = words.next().unwrap_or("");
        match name.to_ascii_lowercase().as_str() {
            "uci" => Command::Uci,
            "isready" => Command::IsReady,
            "ucinewgame" => Command::Position(GameText::start()),
            "position" => match GameText::read(words) {
                Ok(text) => Command::Position(text),
                Err(cause) => Command::BadPosition(cause),
            },
            "setoption" => option(words),
            "go" => Command::Go(Go::read(words)),
            "eval" => Command::Eval,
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
