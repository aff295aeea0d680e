//! Who played the saved games.

use std::collections::{HashMap, HashSet};

use morris::Side;
use morris::record::Record;
use morris::review::{Report, Review};

use super::game_record::GameRecord;

/// Where the name that the person last chose is kept.
pub const CHOSEN_KEY: &str = "player";
const MOST_NAMES: usize = 200;

/// The names in `records`, the commonest first, and then the two sides.
pub fn names<'a>(records: impl Iterator<Item = &'a Record>) -> Vec<String> {
    let mut counted = Vec::<(&str, u32)>::new();
    let mut places = HashMap::new();
    let sides = Side::BOTH.map(|side| side.to_string());
    for name in records.flat_map(|record| sides.iter().filter_map(|side| record.tag(side))) {
        let is_side = sides.iter().any(|side| side.eq_ignore_ascii_case(name.trim()));
        if !is_side && !matches!(name.trim(), "" | "?") {
            let place = *places.entry(name.trim().to_lowercase()).or_insert(counted.len());
            counted.resize(counted.len().max(place + 1), (name.trim(), 0));
            counted[place].1 += 1;
        }
    }
    counted.sort_by_cached_key(|(_, games)| !games);
    let names = counted.into_iter().take(MOST_NAMES).map(|(name, _)| name.to_owned());
    names.chain(sides.clone()).collect()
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
