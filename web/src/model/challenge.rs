//! The challenge that ends the course on the double mill.

use morris::Rules;
use morris::play::Level;
use morris::record::{Record, Score};

use super::game_record::{GameRecord, Players};

pub const CHALLENGE: &str = "beat Beginner with a double mill";

/// Whether a game is fit for it. A double mill takes five men that slide.
pub fn is_open(rules: Rules, Players { person, level }: Players) -> bool {
    person.is_some() && level == Level::Beginner && rules.men() >= 5 && !rules.placing_only()
}

/// Says so, if the game of `record` has met it.
pub fn feat(record: &Record) -> Option<String> {
    let players = record.players().filter(|players| is_open(record.start().rules(), *players))?;
    let person = players.person.filter(|&side| record.score() == Some(Score::Won(side)))?;
    let swing = record.main_line().find(|played| {
        played.number().side() == person && played.position().swings(played.turn())
    })?;
    Some(format!("Challenge met: you {CHALLENGE}, at {} {}.", swing.number(), swing.turn()))
}
