//! Reads what earlier versions stored as English labels, or as numbers.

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

/// The lessons, in the order that they were stored by.
const NUMBERED_LESSONS: [&str; 9] = [
    "placing",
    "mills",
    "stopping-a-mill",
    "sliding",
    "flying",
    "blocking",
    "double-mill",
    "swinging",
    "stopping-a-double-mill",
];

pub fn preferences(saved: &mut Saved) {
    let lesson = saved.get("lesson").and_then(|nth| nth.parse::<usize>().ok());
    if let Some(&id) = lesson.and_then(|nth| NUMBERED_LESSONS.get(nth)) {
        saved.set("lesson", Some(id.into()));
    }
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
