//! The query of a page address: a projection of one line of a document, for sharing.

use std::fmt::{Display, Write};

use morris::game::Setup;
use morris::play::Level;
use morris::record::{NodeId, Record, Score, read_moves, read_position};
use morris::text::excerpt;
use morris::words::{Message, Worded};
use morris::{Position, Rules, Side, message};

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

/// What an address says, as far as it is sound.
pub struct Address {
    /// Its line, with the players and the result where it gives them.
    pub record: Record,
    /// How far along that line it points.
    pub plies: usize,
    pub view: View,
    /// What is wrong with the rest.
    pub faults: Vec<Message>,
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
            Some(format!("{query}&puzzle={}", source.task_id()))
        }
        _ => Some(format!("{}&view={EMBED}", write(record, cursor, &View::Explore))),
    }
}

pub fn language(query: &str) -> Option<String> {
    Keys::of(query).get("lang").map(String::from)
}

pub fn is_embedded(query: &str) -> bool {
    Keys::of(query).get("view").is_some_and(|view| view.eq_ignore_ascii_case(EMBED))
}

/// The keys of a query, and what was wrong with those that have been read.
struct Keys {
    pairs: Vec<(String, String)>,
    faults: Vec<Message>,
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

    fn read<T, E: Worded>(
        &mut self,
        key: &str,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Option<T> {
        match read(self.get(key)?) {
            Ok(value) => Some(value),
            Err(error) => {
                self.faults.push(message!("address-fault", key, cause = error.message()));
                None
            }
        }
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
        keys.read("view", |text| Err::<(), _>(message!("address-view", text = excerpt(text))));
    }

    let level: Level = keys.read("level", str::parse).unwrap_or_default();
    if view == View::Explore
        && let Some(person) = keys.read("play", read_person)
    {
        view = View::Play;
        record.seat(Players { person, level }, record.end().id());
        let resigned = keys.read("resigned", read_side).map(Ending::resigned);
        let agreed = keys.read("draw", read_agreement);
        record.set_ending(resigned.or(agreed).or(Ending::of(&record.end().position())));
    }
    Address { record, plies, view, faults: keys.faults }
}

/// The person's side, or `both` for two people.
pub fn write_person(person: Option<Side>) -> &'static str {
    person.map_or("both", Side::id)
}

pub fn read_person(text: &str) -> Result<Option<Side>, Message> {
    if text.eq_ignore_ascii_case("both") { Ok(None) } else { read_side(text).map(Some) }
}

fn read_source(text: &str) -> Result<Source, Message> {
    let found = Source::ALL.into_iter().find(|source| source.task_id().eq_ignore_ascii_case(text));
    found.ok_or_else(|| message!("address-puzzle", text = excerpt(text)))
}

fn read_lesson(text: &str) -> Result<usize, Message> {
    let ids: Vec<&str> = LESSONS.iter().map(|lesson| lesson.id).collect();
    let found = ids.iter().position(|id| id.eq_ignore_ascii_case(text));
    found.ok_or_else(|| message!("address-lesson", text = excerpt(text), ids = ids.join(", ")))
}

fn read_side(text: &str) -> Result<Side, Message> {
    let found = Side::BOTH.into_iter().find(|side| side.id().eq_ignore_ascii_case(text));
    found.ok_or_else(|| message!("address-side", text = excerpt(text)))
}

fn read_agreement(text: &str) -> Result<Ending, Message> {
    if !text.eq_ignore_ascii_case("agreed") {
        return Err(message!("address-draw", text = excerpt(text)));
    }
    Ok(Ending::drawn(Reason::Agreement))
}

/// Says what of `record` a link to `cursor` does not hold, if anything.
pub fn left_out(record: &Record, cursor: &Cursor) -> Option<Message> {
    let turns = cursor.line().count() - 1;
    let has_comment = |id| {
        record.node(id).is_some_and(|node| !node.comment().is_empty() || !node.preface().is_empty())
    };
    let mut missing = Vec::new();
    if record.steps().len() > turns {
        missing.push(message!("link-lacks-lines"));
    }
    if cursor.line().any(has_comment) {
        missing.push(message!("link-lacks-comments"));
    }
    if cursor.plies().max(turns - cursor.plies()) > LINK_TURNS {
        missing.push(message!("link-lacks-far-turns"));
    }
    let things = missing.into_iter().reduce(|first, next| message!("join-things", first, next))?;
    Some(message!("link-lacks", things))
}
