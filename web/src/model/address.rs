//! The session as the query of a page address, and back.

use std::fmt::Write;

use morris::game::Setup;
use morris::record::{Node, NodeId, Record, read_moves, read_position};
use morris::text::excerpt;
use morris::{Position, Rules, Side};

use super::session::{Match, Session, View};

/// Servers refuse long addresses, so a link holds at most this many turns on each side of its
/// position, and starts from a later position if it must.
pub const LINK_TURNS: usize = 400;

/// The query for `session`, with at most `most` turns before its position and as many after.
pub fn write(session: &Session, most: usize) -> String {
    let mut query = format!("?game={}", session.rules());
    let mut add = |key: &str, value: String| {
        if !value.is_empty() {
            let _ = write!(query, "&{key}={}", value.replace(' ', "_"));
        }
    };
    let side = |side: Side| side.to_string().to_ascii_lowercase();
    match &session.view {
        View::Edit(setup) => {
            add("view", "edit".into());
            add("position", setup.to_string());
        }
        View::Puzzles(position) => {
            add("view", "puzzles".into());
            add("position", position.map(|position| position.to_string()).unwrap_or_default());
        }
        View::Learn => add("view", "learn".into()),
        View::Explore | View::Drill(_) | View::Play(_) => {
            let (line, here) = (session.line().collect::<Vec<_>>(), session.node().plies());
            let first = here.saturating_sub(most);
            let start = line[first].position();
            if start != Position::start(start.rules()) {
                add("position", start.to_string());
            }
            let text = |nodes: &[Node]| {
                let turns = nodes
                    .iter()
                    .filter_map(|node| node.turn())
                    .take(most)
                    .map(|turn| turn.to_string());
                turns.collect::<Vec<_>>().join(" ")
            };
            add("moves", text(&line[first + 1..=here]));
            add("next", text(&line[here + 1..]));
        }
    }
    if let View::Play(game) = session.view {
        add("play", game.person.map_or("both".into(), side));
        add("level", session.level.to_string());
        add("resigned", game.resigned.map(side).unwrap_or_default());
        add("draw", if game.is_agreed { "agreed".into() } else { String::new() });
    }
    query
}

/// The session that `query` describes, as far as it is sound, and what is wrong with the rest.
/// `known` is a record that the address may have come from, with its variations and comments.
pub fn read(query: &str, known: Option<Record>) -> (Session, Vec<String>) {
    let pairs: Vec<_> = form_urlencoded::parse(query.trim_start_matches('?').as_bytes()).collect();
    let get = |key: &str| {
        let found = pairs.iter().find(|(name, _)| name.eq_ignore_ascii_case(key));
        found.map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
    };
    let mut session = Session::new(Record::new(Position::start(Rules::default())));
    let mut faults = Vec::new();
    let mut check = |key: &str, result: Result<(), String>| {
        let fault = result.err().map(|cause| format!("In the address, “{key}”: {cause}"));
        let is_sound = fault.is_none();
        faults.extend(fault);
        is_sound
    };
    let view = get("view").map(str::to_ascii_lowercase);
    let known = known.filter(|_| get("play").is_none());

    let rules = get("game").map_or(Ok(Rules::default()), str::parse);
    let rules = rules.map(|rules| session = Session::new(Record::new(Position::start(rules))));
    let mut is_sound = check("game", rules.map_err(|error| error.to_string()));
    let (rules, text) = (session.rules(), get("position").filter(|_| is_sound));
    let position = text.map(|text| read_position(rules, text)).transpose();
    let placed = match view.as_deref() {
        Some("edit") => text
            .map_or(Ok(Setup::new(rules)), |text| Setup::parse(rules, text))
            .map(|setup| session.view = View::Edit(setup)),
        Some("puzzles") => position.map(|position| session.view = View::Puzzles(position)),
        _ => position.map(|start| {
            let start = start.unwrap_or(session.position());
            let known = known.filter(|record| record.start() == start);
            session = Session::new(known.unwrap_or_else(|| Record::new(start)));
        }),
    };
    is_sound &= check("position", placed.map_err(|error| error.to_string()));
    // The turns after the position are read behind those before it, so that their numbers go on.
    let (start, mut text) = (session.position(), String::new());
    for key in ["moves", "next"] {
        if let Some(more) = get(key).filter(|_| is_sound) {
            text = format!("{text} {more}");
            let reading = read_moves(start, &text);
            let turns = reading
                .legal_part()
                .map(|line| Vec::from_iter(line.main_line().map(|played| played.turn())));
            let (turns, at) = (turns.unwrap_or_default(), session.node().id());
            session.go(NodeId::ROOT);
            session.extend(turns.iter().copied());
            if key == "moves" {
                session.step(turns.len() as isize);
            } else {
                session.go(at);
            }
            is_sound = check(key, reading.error().map_or(Ok(()), |error| Err(error.to_string())));
        }
    }

    match view.as_deref() {
        Some("learn") => session.view = View::Learn,
        None | Some("edit" | "puzzles") => {}
        Some(other) => {
            check("view", Err(format!("\"{}\" is not edit, puzzles or learn", excerpt(other))));
        }
    }
    if let Some(level) = get("level") {
        check(
            "level",
            level
                .parse()
                .map(|level| session.level = level)
                .map_err(|error: morris::play::LevelError| error.to_string()),
        );
    }
    if let Some(person) = get("play").filter(|_| session.view == View::Explore) {
        let person =
            if person.eq_ignore_ascii_case("both") { Ok(None) } else { side(person).map(Some) };
        check("play", person.map(|person| session.view = View::Play(Match::new(person))));
    }
    if let (Some(loser), View::Play(game)) = (get("resigned"), &mut session.view) {
        check("resigned", side(loser).map(|loser| game.resigned = Some(loser)));
    }
    if let (Some(draw), View::Play(game)) = (get("draw"), &mut session.view) {
        game.is_agreed = draw.eq_ignore_ascii_case("agreed");
        let fault = || format!("\"{}\" is not agreed", excerpt(draw));
        check("draw", game.is_agreed.then_some(()).ok_or_else(fault));
    }
    (session, faults)
}

fn side(text: &str) -> Result<Side, String> {
    let found = Side::BOTH.into_iter().find(|side| side.to_string().eq_ignore_ascii_case(text));
    found.ok_or_else(|| format!("\"{}\" is not white or black", excerpt(text)))
}
