//! Records: what is read, what is refused, and what can be changed.

#[path = "../common/mod.rs"]
mod common;
mod editing;
mod files;
mod named;
mod typed;

use common::*;
use morris::record::{Reading, Record, read_records};

fn read(text: &str, game: &str) -> Reading {
    let mut games: Vec<Reading> = read_records(text, rules(game)).unwrap().collect();
    assert_eq!(games.len(), 1, "{text}");
    games.remove(0)
}

fn record(text: &str, game: &str) -> Record {
    read(text, game).into_record().unwrap_or_else(|error| panic!("{text}\n{error}"))
}

/// The final position, or the fault.
fn outcome(reading: &Reading) -> String {
    match reading.clone().into_record() {
        Ok(record) => record.end().position().to_string(),
        Err(error) => format!("error: {error}"),
    }
}

fn notes(reading: &Reading) -> String {
    reading.notes().iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
}

fn assert_refused(text: &str, game: &str, cause: &str) {
    let found = match read_records(text, rules(game)) {
        Ok(_) => outcome(&read(text, game)),
        Err(error) => format!("error: {error}"),
    };
    assert!(found.starts_with("error") && found.contains(cause), "{text}\n{found}");
}

fn moves(record: &Record) -> String {
    record.to_string().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}
