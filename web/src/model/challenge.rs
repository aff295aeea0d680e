//! The challenge that ends the course on the double mill.

use morris::play::Level;
use morris::record::{Record, Score};

use super::document::GameRecord;

pub const CHALLENGE: &str = "beat Beginner with a double mill";

/// Says so, if the game of `record` has met it.
pub fn feat(record: &Record) -> Option<String> {
    let players = record.players().filter(|players| players.level == Level::Beginner)?;
    let person = players.person.filter(|&side| record.score() == Some(Score::Won(side)))?;
    let swing = record.main_line().take(record.reached().plies()).find(|played| {
        played.number().side() == person && played.position().swings(played.turn())
    })?;
    Some(format!("Challenge met: you {CHALLENGE}, at {} {}.", swing.number(), swing.turn()))
}
