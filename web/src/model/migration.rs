//! Reads what version 0.2.0 stored as English labels.

use morris::Side;
use morris::record::Record;

use super::game_record::Backing;
use super::saved::Saved;

/// A key, the label that it held, and the id that it holds now.
const RENAMED: [(&str, &str, &str); 6] = [
    ("puzzles.theme", "double mill", "double-mill"),
    ("puzzles.theme", "declining a mill", "declining-a-mill"),
    ("puzzles.theme", "the right man to take", "right-man"),
    ("drills.length", "up to 5", "short"),
    ("drills.length", "6 to 15", "medium"),
    ("drills.length", "16 or more", "long"),
];

pub fn preferences(saved: &mut Saved) {
    for (key, label, id) in RENAMED {
        if saved.get(key).as_deref() == Some(label) {
            saved.set(key, Some(id.into()));
        }
    }
    if let Some(label) = saved.get("drills.men")
        && label.contains(" v ")
    {
        saved.set("drills.men", Some(label.replace(" v ", "-")));
    }
}

/// A game with no tag for it tells what backed the computer only by the computer's name.
pub fn backing(record: &Record) -> Backing {
    let is_perfect = |side: &Side| record.tag(side.tag()) == Some("Computer (Perfect)");
    if record.start().rules().is_small() || Side::BOTH.iter().any(is_perfect) {
        Backing::WholeTables
    } else {
        Backing::Search
    }
}
