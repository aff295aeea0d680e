//! What a move is marked with: its exact value, or else a search's guess, which must never pass for one.

use morris::play::Guess;
use morris::words::{Message, Worded};
use morris::{Outcome, Value, message};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Exact(Value),
    Guess(Guess),
}

impl Mark {
    /// That of a choice between two moves.
    pub fn better(a: Option<Mark>, b: Option<Mark>) -> Option<Mark> {
        if let Some(value) = Value::better(a.and_then(Mark::value), b.and_then(Mark::value)) {
            return Some(Mark::Exact(value));
        }
        match (a?, b?) {
            (Mark::Guess(a), Mark::Guess(b)) => Some(Mark::Guess(a.better(b))),
            // A guess might beat what is known, so the choice is a guess too.
            (Mark::Guess(guess), Mark::Exact(value)) | (Mark::Exact(value), Mark::Guess(guess)) => {
                Some(Mark::Guess(guess.or_known(value)))
            }
            (Mark::Exact(_), Mark::Exact(_)) => None,
        }
    }

    pub fn value(self) -> Option<Value> {
        if let Mark::Exact(value) = self { Some(value) } else { None }
    }

    /// For `data-result`.
    pub fn outcome(self) -> Option<Outcome> {
        self.value().map(Value::outcome)
    }

    /// For `data-estimate`.
    pub fn prospect(self) -> Option<u8> {
        if let Mark::Guess(guess) = self { Some(guess.prospect()) } else { None }
    }

    /// Like `+4`, or `~62%`.
    pub fn sign(self) -> String {
        match self {
            Mark::Exact(value) => value.sign(),
            Mark::Guess(guess) => format!("~{}%", guess.prospect()),
        }
    }
}

impl Worded for Mark {
    fn message(&self) -> Message {
        match self {
            Mark::Exact(value) => value.message(),
            Mark::Guess(guess) => {
                message!("guess", outcome = guess.outcome(), prospect = guess.prospect())
            }
        }
    }
}
