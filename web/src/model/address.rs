//! The query of a page address: a projection of one line of a document, for sharing.

use std::fmt::{Display, Write};

use morris::game::Setup;
use morris::play::Level;
use morris::record::{NodeId, Record, Score, read_moves, read_position};
use morris::text::excerpt;
use morris::{Position, Rules, Side};

use super::cursor::Cursor;
use super::ending::{Ending, Reason};
use super::game_record::{GameRecord, Players};
use super::lessons::LESSONS;
use super::source::Source;
use super::view::View;

/// Servers refuse long addresses, so a link holds at most this many turns on each side of its
/// position, and starts from a later position if it must.
const LINK_TURNS: usize = 400;
const EMBED: &str = "embed";
/// The value of `puzzle` in a frame, for each source's way of judging.
const PUZZLE_KINDS: [&str; 3] = ["best", "play-out", "keep"];

/// What an address says, as far as it is sound.
pub struct Address {
    /// Its line, with the players and the result where it gives them.
    pub record: Record,
    /// How far along that line it points.
    pub plies: usize,
    pub view: View,
    /// What is wrong with the rest.
    pub faults: Vec<String>,
}

pub fn write(record: &Record, cursor: &Cursor, view: &View) -> String {
    let rules = view.rules().unwrap_or(record.start().rules());
    let mut query = format!("?game={rules}");
    let mut add = |key: &str, value: &dyn Display| {
        let value = value.to_string();
        if !value.is_empty() {
            let _ = write!(query, "&{key}={}", value.replace(' ', "_"));
        }
    };
    match view {
        View::Edit(setup) => {
            add("view", &"edit");
            add("position", setup);
        }
        View::Puzzles(source, _, position) => {
            add("view", &source.id());
            position.iter().for_each(|position| add("position", position));
        }
        View::Learn(nth) => {
            add("view", &"learn");
            nth.and_then(|nth| LESSONS.get(nth)).into_iter().for_each(|l| add("lesson", &l.id));
        }
        View::Explore | View::Drill(_) | View::Play => {
            let first = cursor.plies().saturating_sub(LINK_TURNS);
            let mut line = cursor.line().skip(first).filter_map(|id| record.node(id));
            let start = line.next().map(|node| node.position());
            start
                .iter()
                .filter(|start| **start != Position::start(rules))
                .for_each(|start| add("position", start));
            for (key, turns) in [("moves", cursor.plies() - first), ("next", LINK_TURNS)] {
                let turns =
                    line.by_ref().take(turns).filter_map(|node| Some(node.turn()?.to_string()));
                add(key, &turns.collect::<Vec<_>>().join(" "));
            }
        }
    }
    if let Some(players) = record.players().filter(|_| *view == View::Play) {
        add("play", &write_person(players.person));
        add("level", &players.level);
        match record.ending() {
            Some(Ending { reason: Reason::Resignation, score: Score::Won(winner) }) => {
                add("resigned", &write_person(Some(!winner)));
            }
            Some(Ending { reason: Reason::Agreement, .. }) => add("draw", &"agreed"),
            _ => {}
        }
    }
    query
}

/// The query that shows the same in a frame, where a frame can.
pub fn embedded(record: &Record, cursor: &Cursor, view: &View) -> Option<String> {
    match view {
        View::Edit(_) | View::Learn(_) | View::Puzzles(_, _, None) => None,
        View::Puzzles(source, _, Some(position)) => {
            let record = Record::new(*position);
            let query = embedded(&record, &Cursor::at(record.root()), &View::Explore)?;
            Some(format!("{query}&puzzle={}", PUZZLE_KINDS[*source as usize]))
        }
        _ => Some(format!("{}&view={EMBED}", write(record, cursor, &View::Explore))),
    }
}

pub fn is_embedded(query: &str) -> bool {
    Keys::of(query).get("view").is_some_and(|view| view.eq_ignore_ascii_case(EMBED))
}

/// The keys of a query, and what was wrong with those that have been read.
struct Keys {
    pairs: Vec<(String, String)>,
    faults: Vec<String>,
}

impl Keys {
    fn of(query: &str) -> Keys {
        let pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
        Keys { pairs: pairs.into_owned().collect(), faults: Vec::new() }
    }

    fn has(&self, key: &str) -> bool {
        self.pairs.iter().any(|(name, _)| name.eq_ignore_ascii_case(key))
    }

    fn get(&self, key: &str) -> Option<&str> {
        let found = self.pairs.iter().find(|(name, _)| name.eq_ignore_ascii_case(key));
        found.map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
    }

    fn read<T, E: Display>(
        &mut self,
        key: &str,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Option<T> {
        let value = read(self.get(key)?);
        value.map_err(|cause| self.faults.push(format!("In the address, “{key}”: {cause}"))).ok()
    }

    /// The line from `start`, and how many of its turns lie before the position shown.
    fn line(&mut self, start: Position) -> (Record, usize) {
        // The turns after the position are read behind those before it, so that their numbers go on.
        let mut record = Record::new(start);
        let mut text = String::new();
        let mut plies = 0;
        for key in ["moves", "next"] {
            if self.faults.is_empty() {
                self.read(key, |more| {
                    text = format!("{text} {more}");
                    let reading = read_moves(start, &text);
                    let turns = reading.legal_part().into_iter().flat_map(Record::main_line);
                    let _ = turns
                        .map(|played| played.turn())
                        .try_fold(NodeId::ROOT, |at, turn| record.add(at, turn));
                    reading.error().cloned().map_or(Ok(()), Err)
                });
            }
            plies = if key == "moves" { record.end().plies() } else { plies };
        }
        (record, plies)
    }
}

pub fn read(query: &str) -> Address {
    let mut keys = Keys::of(query);
    let rules: Rules = keys.read("game", str::parse).unwrap_or_default();
    // A position means nothing where its game is unknown.
    if !keys.faults.is_empty() {
        keys.pairs.retain(|(name, _)| !name.eq_ignore_ascii_case("position"));
    }
    let mut start = None;
    let named = keys.get("view").map(str::to_ascii_lowercase);
    let position = |text: &str| read_position(rules, text);
    let is_embedded = named.as_deref() == Some(EMBED);
    let source = match &named {
        Some(_) if is_embedded => {
            keys.read("puzzle", read_source).or(keys.has("puzzle").then_some(Source::Mined))
        }
        named => named.as_deref().and_then(Source::of_id),
    };
    let mut view = match (named.as_deref(), source) {
        (Some("edit"), _) => View::Edit(
            keys.read("position", |text| Setup::parse(rules, text)).unwrap_or(Setup::new(rules)),
        ),
        (_, Some(source)) if !is_embedded => {
            View::Puzzles(source, rules, keys.read("position", position))
        }
        (other, _) => {
            start = keys.read("position", position);
            if other == Some("learn") {
                View::Learn(keys.read("lesson", read_lesson))
            } else {
                View::Explore
            }
        }
    };
    let (mut record, plies) = keys.line(start.unwrap_or(Position::start(rules)));
    if is_embedded {
        let shown = record.root().onwards().nth(plies).map(|node| node.position());
        let view = source.map_or(View::Explore, |source| View::Puzzles(source, rules, shown));
        return Address { record, plies, view, faults: keys.faults };
    } else if view == View::Explore {
        let views = "edit, puzzles, endgames, mistakes, learn or embed";
        keys.read("view", |text| Err::<(), _>(is_not(text, views)));
    }

    let level: Level = keys.read("level", str::parse).unwrap_or_default();
    if view == View::Explore
        && let Some(person) = keys.read("play", read_person)
    {
        view = View::Play;
        record.seat(Players { person, level }, record.end().id());
        let resigned = keys.read("resigned", read_side).map(Ending::resigned);
        let is_agreed = |text: &str| {
            text.eq_ignore_ascii_case("agreed").then_some(()).ok_or_else(|| is_not(text, "agreed"))
        };
        let agreed = keys.read("draw", is_agreed).map(|()| Ending::drawn(Reason::Agreement));
        record.set_ending(resigned.or(agreed).or(Ending::of(&record.end().position())));
    }
    Address { record, plies, view, faults: keys.faults }
}

/// The person's side, or `both` for two people.
pub fn write_person(person: Option<Side>) -> String {
    person.map_or("both".into(), |side| side.to_string().to_ascii_lowercase())
}

pub fn read_person(text: &str) -> Result<Option<Side>, String> {
    if text.eq_ignore_ascii_case("both") { Ok(None) } else { read_side(text).map(Some) }
}

fn read_source(text: &str) -> Result<Source, String> {
    let found = PUZZLE_KINDS.iter().position(|kind| kind.eq_ignore_ascii_case(text));
    found.map(|nth| Source::ALL[nth]).ok_or_else(|| is_not(text, "best, play-out or keep"))
}

fn read_lesson(text: &str) -> Result<usize, String> {
    let found = LESSONS.iter().position(|lesson| lesson.id.eq_ignore_ascii_case(text));
    found.ok_or_else(|| is_not(text, &format!("one of {}", LESSONS.map(|l| l.id).join(", "))))
}

fn read_side(text: &str) -> Result<Side, String> {
    let found = Side::BOTH.into_iter().find(|side| side.to_string().eq_ignore_ascii_case(text));
    found.ok_or_else(|| is_not(text, "white or black"))
}

fn is_not(text: &str, wanted: &str) -> String {
    format!("\"{}\" is not {wanted}", excerpt(text))
}

/// Says what of `record` a link to `cursor` does not hold, if anything.
pub fn left_out(record: &Record, cursor: &Cursor) -> Option<String> {
    let turns = cursor.line().count() - 1;
    let has_comment = |id| {
        record.node(id).is_some_and(|node| !node.comment().is_empty() || !node.preface().is_empty())
    };
    let parts = [
        (record.steps().len() > turns, "the other lines"),
        (cursor.line().any(has_comment), "the comments"),
        (
            cursor.plies().max(turns - cursor.plies()) > LINK_TURNS,
            "the turns that are far from this position",
        ),
    ];
    let missing: Vec<&str> =
        parts.into_iter().filter_map(|(holds, part)| holds.then_some(part)).collect();
    (!missing.is_empty())
        .then(|| format!("The link leaves out {}. The record has it all.", missing.join(" and ")))
}
