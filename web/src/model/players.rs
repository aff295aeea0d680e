//! Who played the saved games.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use morris::Side;
use morris::record::Record;
use morris::review::{Report, Review};
use morris::text::excerpt;
use morris::words::{Message, Worded};

use super::game_record::GameRecord;

/// Where the name that the person last chose is kept.
pub const CHOSEN_KEY: &str = "player";
const MOST_NAMES: usize = 200;

/// Whom games can be summed up for.
#[derive(Clone, PartialEq)]
pub enum Player {
    Named(String),
    /// Whoever had this side.
    Side(Side),
}

impl Player {
    /// What a `Report` and storage know them by.
    pub fn key(&self) -> &str {
        match self {
            Player::Named(name) => name,
            Player::Side(side) => side.id(),
        }
    }
}

impl Worded for Player {
    fn message(&self) -> Message {
        match self {
            Player::Named(name) => Message::verbatim(excerpt(name)),
            Player::Side(side) => side.message(),
        }
    }
}

struct Appearances<'a> {
    name: &'a str,
    games: u32,
}

/// The players of `records`, the commonest first, and then the two sides.
pub fn all<'a>(records: impl Iterator<Item = &'a Record>) -> Vec<Player> {
    let mut counted = Vec::new();
    let mut places = HashMap::new();
    for record in records {
        for name in Side::BOTH.into_iter().filter_map(|side| name_of(record, side)) {
            let place = *places.entry(name.to_lowercase()).or_insert(counted.len());
            if place == counted.len() {
                counted.push(Appearances { name, games: 0 });
            }
            counted[place].games += 1;
        }
    }
    counted.sort_by_key(|player| Reverse(player.games));
    counted.truncate(MOST_NAMES);
    let named = counted.into_iter().map(|player| Player::Named(player.name.into()));
    named.chain(Side::BOTH.map(Player::Side)).collect()
}

fn name_of(record: &Record, side: Side) -> Option<&str> {
    let name = record.tag(side.tag())?.trim();
    let is_a_side = Side::BOTH.iter().any(|side| side.id().eq_ignore_ascii_case(name));
    if is_a_side || matches!(name, "" | "?") { None } else { Some(name) }
}

/// Whether the person had `side`: in a game that was played here, or under the `chosen` name.
pub fn is_own(record: &Record, side: Side, chosen: Option<&str>) -> bool {
    match record.players() {
        Some(players) => !players.is_computer(side),
        None => chosen.is_some_and(|name| Report::new(name).plays(record, side)),
    }
}

/// Keeps one record of each game, so that none counts twice.
pub fn drop_copies(games: &mut Vec<(Record, Review)>) {
    let mut seen = HashSet::new();
    games.retain(|(record, _)| seen.insert(record.key()));
}
