//! The one reader of records and positions.

mod foreign;
mod games;
mod replay;
pub(super) mod words;

use self::games::Draft;
use self::replay::replay;
use self::words::{Word, next_in_line};
use super::Record;
use crate::position::Position;
use crate::rules::{Game, Removal, Rules};
use crate::setup::PositionError;
use crate::text::{excerpt, is_gap};

pub const MAX_BYTES: usize = 1_000_000;
const MAX_TURNS: usize = 10_000;
const MAX_NESTING: usize = 100;

/// One game of a text.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// All that is legal; `None` if not even the start is.
    pub record: Option<Record>,
    /// The first thing that is wrong, with the move and its number.
    pub fault: Option<String>,
    /// Other games in which the whole record is legal.
    pub fits: Vec<Rules>,
    /// What was assumed or left out.
    pub notes: Vec<String>,
}

/// Reads every game of `text`. Those that do not name their rules are taken as `selected`.
///
/// # Errors
///
/// The text holds no game, or is past a limit.
pub fn read_records(text: &str, selected: Rules) -> Result<Vec<Reading>, String> {
    check_size(text.len())?;
    let text = plain_lines(text);
    let drafts = games::split(&text);
    if drafts.is_empty() {
        return Err(match excerpt(&text) {
            start if start.is_empty() => "the record is empty".into(),
            start => format!("found no moves and no position in \"{start}\""),
        });
    }
    drafts.iter().try_for_each(check_limits)?;
    Ok(drafts.iter().map(|draft| read_draft(draft, selected)).collect())
}

/// Refuses a text of too many bytes.
pub fn check_size(bytes: usize) -> Result<(), String> {
    if bytes > MAX_BYTES {
        Err("the record is larger than the limit of 1 MB".into())
    } else {
        Ok(())
    }
}

/// Reads one position in any of the formats.
pub fn read_position(rules: Rules, text: &str) -> Result<Position, PositionError> {
    foreign::position(rules, text.trim_matches(is_gap))
}

/// Reads a bare list of moves, as in an address or an argument: the legal part, and the fault.
pub fn read_moves(start: Position, text: &str) -> (Record, Option<String>) {
    let text = text.replace(['_', '\r', '\n'], " ");
    let (mut draft, mut rest) = (Draft::default(), text.as_str());
    draft.words = std::iter::from_fn(|| next_in_line(&mut rest)).collect();
    let within_limits = check_size(text.len()).and_then(|()| check_limits(&draft));
    let reading = within_limits.map_or_else(Reading::failed, |()| replay(&draft, start));
    let fault = reading.fault.or(reading.notes.into_iter().next());
    (reading.record.unwrap_or_else(|| Record::new(start)), fault)
}

impl Record {
    /// Reads back what a record wrote, however large it has grown.
    pub fn from_pgn(text: &str) -> Option<Record> {
        let reading = read_draft(games::split(&plain_lines(text)).first()?, Rules::default());
        reading.record.filter(|_| reading.fault.is_none())
    }
}

fn plain_lines(text: &str) -> String {
    // Old DOS editors end a file with Ctrl-Z.
    text.trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n")
}

fn check_limits(draft: &Draft) -> Result<(), String> {
    let (mut turns, mut depth) = (0, 0_usize);
    for word in &draft.words {
        match word {
            Word::Turn(_) => turns += 1,
            Word::Open => depth += 1,
            Word::Close => depth = depth.saturating_sub(1),
            _ => {}
        }
        if turns > MAX_TURNS {
            return Err("the record has more than the limit of 10,000 turns".into());
        } else if depth > MAX_NESTING {
            return Err(format!("variations are nested deeper than the limit of {MAX_NESTING}"));
        }
    }
    Ok(())
}

fn read_draft(draft: &Draft, selected: Rules) -> Reading {
    let is_playok =
        draft.tag("Site").is_some_and(|site| site.to_ascii_lowercase().contains("playok"));
    let named = match (draft.fault.clone(), draft.tag("Variant").map(foreign::variant)) {
        (Some(fault), _) | (_, Some(Err(fault))) => return Reading::failed(fault),
        (_, Some(Ok(Some(rules)))) => Some(rules),
        _ => is_playok.then_some(Game::Nine.into()),
    };
    let rules = named.unwrap_or(selected);
    let mut reading = read_as(draft, rules);
    if named.is_none() && draft.tag("Variant").is_some() {
        reading.notes.push(format!("the record does not say its rules, so it is read as {rules}"));
    }
    if let Some(fault) = reading.fault.as_mut().filter(|_| named.is_none()) {
        reading.fits = games_that_fit(draft, selected);
        if !reading.fits.is_empty() {
            let ids: Vec<String> = reading.fits.iter().map(Rules::to_string).collect();
            *fault = format!("{fault}; the record fits {}", ids.join(", "));
        }
    }
    reading
}

/// The plain games in which `draft` is legal, or else the games with house rules.
fn games_that_fit(draft: &Draft, selected: Rules) -> Vec<Rules> {
    let fit = |vary: &dyn Fn(Rules) -> Rules| -> Vec<Rules> {
        let games = Game::ALL.iter().map(|&game| vary(game.into()));
        games.filter(|&rules| rules != selected && read_as(draft, rules).fault.is_none()).collect()
    };
    let removals = [Removal::Standard, Removal::Any, Removal::Unmilled];
    let changes = removals.into_iter().flat_map(|removal| [(removal, false), (removal, true)]);
    let mut found = changes.map(|(removal, flips)| {
        fit(&|rules| rules.with_removal(removal).with_flying(rules.flying() != flips))
    });
    found.find(|games| !games.is_empty()).unwrap_or_default()
}

fn read_as(draft: &Draft, rules: Rules) -> Reading {
    let start = draft.start.or(draft.tag("Position")).or(draft.tag("FEN"));
    let start = start.map_or(Ok(Position::start(rules)), |text| foreign::position(rules, text));
    start.map_or_else(|error| Reading::failed(error.to_string()), |start| replay(draft, start))
}

impl Reading {
    /// A line that tells this game from the others of its text.
    pub fn title(&self) -> String {
        let parts = [self.record.as_ref().map(Record::title), self.fault.clone()];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    fn failed(fault: String) -> Reading {
        Reading { record: None, fault: Some(fault), fits: Vec::new(), notes: Vec::new() }
    }
}
