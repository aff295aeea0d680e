//! Values and rules, as people say them.

use morris::play::{Basis, Level};
use morris::record::Record;
use morris::review::Judgement;
use morris::text::excerpt;
use morris::{Analysis, Outcome, Position, Rules, Side, Turn, Value};

use super::game_record::GameRecord;

/// Like "Draw", or "White wins in 4".
pub fn prospect(mover: Side, value: Value) -> String {
    if value == Value::Draw { "Draw".into() } else { format!("{mover} {value}") }
}

/// The same, as far as the tables can tell.
pub fn outlook(position: &Position, analysis: &Analysis) -> String {
    match analysis.value().map(|value| prospect(position.mover(), value)) {
        None => "Unknown".into(),
        Some(prospect)
            if analysis.is_exact() || analysis.value().is_some_and(Value::lacks_distance) =>
        {
            prospect
        }
        Some(prospect) => prospect + " at most",
    }
}

/// Like "7 of 15 moves hold the draw".
pub fn tally(analysis: &Analysis) -> String {
    let all = analysis.turns().len();
    let outcome = analysis.value().map(Value::outcome);
    let unknown = analysis.count(None);
    let (one, many) = match outcome {
        Some(Outcome::Win) if unknown < all => ("wins", "win"),
        Some(Outcome::Draw) if unknown < all => ("holds the draw", "hold the draw"),
        Some(Outcome::Loss) if unknown < all => ("loses", "lose"),
        _ if unknown == all => return "No table covers these moves".into(),
        _ => return format!("{unknown} of {all} moves are unknown"),
    };
    let tally = match analysis.count(outcome) {
        1 if all == 1 => format!("The only move {one}"),
        1 => format!("1 of {all} moves {one}"),
        good if good == all => format!("All {all} moves {many}"),
        good => format!("{good} of {all} moves {many}"),
    };
    if unknown == 0 { tally } else { format!("{tally}; {unknown} unknown") }
}

/// What is read out when a turn has led to `position`.
pub fn announcement(position: &Position, turn: Turn) -> String {
    let step = match turn.from() {
        Some(from) => format!("moves from {from} to {}", turn.to()),
        None => format!("places on {}", turn.to()),
    };
    let taken: String = turn.removals().map(|point| format!(" and takes {point}")).collect();
    format!("{} {step}{taken}.", !position.mover())
}

/// Like "d4 gives up the draw."
pub fn deed(mistake: &Judgement) -> String {
    format!("{} {}.", mistake.played().turn(), mistake.deed().unwrap_or_default())
}

/// The best turn that was found, and how far to trust it.
pub fn advice(turn: Turn, basis: Basis) -> String {
    match basis {
        Basis::Tables => format!("{turn} is best."),
        Basis::FullSearch => format!("{turn} is best: the search sees to the end of the game."),
        Basis::Estimate(0) => format!("Estimate: {turn} is the only move to consider."),
        Basis::Estimate(depth) => format!("Estimate: {turn} looks best, searching {depth} plies."),
        _ => format!("{turn} keeps the result, and is the best move that the tables know."),
    }
}

/// The top level is perfect only where the tables cover the whole game.
pub fn level_name(level: Level, is_exact: bool) -> &'static str {
    match level {
        Level::Beginner => "Beginner",
        Level::Casual => "Casual",
        Level::Club => "Club",
        Level::Expert => "Expert",
        _ if is_exact => "Perfect",
        _ => "Strongest",
    }
}

/// Like "nine men's", within a sentence.
pub fn short_name(rules: Rules) -> String {
    let name = rules.name();
    if name.contains("men's") { name.replace(" morris", "").to_lowercase() } else { name }
}

/// What the first moves of a game lead to, unless one of them is unknown.
pub fn first_moves(start: &Analysis) -> Option<String> {
    let turns = start.turns();
    let value = start.value().filter(|_| start.is_exact())?;
    let [wins, draws, losses] =
        [Outcome::Win, Outcome::Draw, Outcome::Loss].map(|o| start.count(Some(o)));
    let all = turns.len();
    Some(if draws == all {
        format!("From the empty board, all {all} openings draw.")
    } else {
        let winning: Vec<String> =
            start.turns_with(Some(Outcome::Win)).map(|r| r.turn.to_string()).collect();
        let named = if wins > 0 { format!(" ({})", winning.join(", ")) } else { String::new() };
        format!(
            "White {value}. Of the {all} openings, {wins} win{named}, {draws} draw and {losses} lose."
        )
    })
}

pub fn minutes(seconds: u64) -> String {
    counted(seconds.div_ceil(60).max(1) as usize, "minute")
}

/// Rounded up to a tenth.
pub fn gigabytes(bytes: u64) -> String {
    let tenths = bytes.div_ceil(100_000_000);
    format!("{}.{} GB", tenths / 10, tenths % 10)
}

/// A saved game's name in a list, and a line about it. `title` is the one that it was saved with.
pub fn listing(record: &Record, title: &str) -> (String, String) {
    let opening = || {
        let turns: Vec<String> =
            record.main_line().take(7).map(|played| played.turn().to_string()).collect();
        match turns.len() {
            0 => "A position".into(),
            7 => turns[..6].join(" ") + " …",
            _ => turns.join(" "),
        }
    };
    let is_made_up = title.contains(&format!("{} · ", record.start().rules()));
    let event = record.tag("Event").filter(|name| !matches!(*name, "" | "?"));
    let own = event.or((!is_made_up).then_some(title));
    let mut parts: Vec<String> = own.map(excerpt).into_iter().chain(record.heading()).collect();
    let name = if parts.is_empty() { opening() } else { parts.remove(0) };
    parts.extend([record.start().rules().name(), counted(record.end().plies(), "turn")]);
    parts.extend(
        (record.players().is_some() && record.score().is_none()).then(|| "unfinished".into()),
    );
    (name, parts.join(" · "))
}

/// Like "Six men's morris as White against Club, after 4 turns".
pub fn unfinished(record: &Record) -> String {
    let rules = record.start().rules();
    let players = record.players();
    let seats = match players.and_then(|players| Some((players.person?, players.level))) {
        Some((side, level)) => {
            format!("as {side} against {}", level_name(level, record.is_computer_exact()))
        }
        None => "between two people".into(),
    };
    format!("{} {seats}, after {}", rules.name(), counted(record.end().plies(), "turn"))
}

/// Like "1 game" or "5,000 games".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as u64), if count == 1 { "" } else { "s" })
}

/// A number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}
