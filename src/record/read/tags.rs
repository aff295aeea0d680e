//! PGN's `[Name "value"]`, and the games that `Variant` may name.

use super::error::Fault;
use crate::game::rules::{Game, Rules};
use crate::text::{excerpt, is_break, is_space};

/// The text after the tag that starts `text`; or after its line, if the tag never ends.
pub fn skip(text: &str) -> Option<&str> {
    let (_, quoted) = split_name(text)?;
    Some(
        split_value(quoted)
            .map_or_else(|| quoted.trim_start_matches(|c| !is_break(c)), |(_, rest)| rest),
    )
}

/// The name and the value of a tag.
pub fn read(text: &str) -> Result<(&str, String), Fault> {
    let tag = split_name(text).and_then(|(name, quoted)| Some((name, split_value(quoted)?.0)));
    tag.ok_or_else(|| Fault::OpenTag(excerpt(text)))
}

fn split_name(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start_matches(is_space);
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let name = &text[..text.len() - rest.len()];
    let quoted = rest.trim_start_matches(is_space);
    (!name.is_empty() && quoted.starts_with(['"', '“'])).then_some((name, quoted))
}

fn split_value(quoted: &str) -> Option<(String, &str)> {
    let mut chars = quoted.chars();
    let mut value = String::new();
    chars.next();
    loop {
        match chars.next().filter(|&c| !is_break(c))? {
            '\\' if chars.as_str().starts_with(['\\', '"']) => value.extend(chars.next()),
            c if c == '"' || c == '”' && quoted.starts_with('“') => {
                match chars.as_str().trim_start_matches(is_space).strip_prefix(']') {
                    Some(rest) => return Some((value, rest)),
                    None => value.push(c),
                }
            }
            c => value.push(c),
        }
    }
}

/// The game that a `Variant` tag names; `None` for Sanmill's "Custom".
pub fn variant(name: &str) -> Result<Option<Rules>, Fault> {
    let plain =
        |name: &str| name.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "");
    let given = plain(name);
    let is_named = |game: &&Game| {
        let men = Rules::from(**game).men();
        let id = game.id();
        let names = [format!("{id}mensmorris"), format!("{men}mensmorris"), format!("{id}morris")];
        names.contains(&given) || given == id
    };
    let rules = match given.as_str() {
        "" | "custom" => return Ok(None),
        "standard9mm" | "9mm" => Ok(Game::Nine.into()),
        "twelvemensmorris" | "12mensmorris" => "morabaraba-full-board-loses".parse(),
        _ => Game::ALL.iter().find(is_named).map_or_else(|| name.parse(), |&game| Ok(game.into())),
    };
    rules.map(Some).map_err(Fault::Variant)
}
