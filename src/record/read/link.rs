//! The page's own address, pasted as a record.

use crate::text::is_gap;

/// What an address says about a game. Whatever it leaves out is empty.
#[derive(Default)]
pub struct Link {
    pub game: String,
    pub position: String,
    pub moves: String,
}

/// The address that starts `text`, and the rest. Its scheme or its host may be missing.
pub fn split(text: &str) -> Option<(&str, &str)> {
    let starts =
        |start: &str| text.get(..start.len()).is_some_and(|s| s.eq_ignore_ascii_case(start));
    if !["http://", "https://", "?game=", "?position=", "?moves="].into_iter().any(starts) {
        return None;
    }
    let rest = text.trim_start_matches(|c| !is_gap(c) && !"\"<>()[]`".contains(c));
    let address = text[..text.len() - rest.len()].trim_end_matches(['.', ',', '!', '?']);
    Some(text.split_at(address.len()))
}

pub fn holds_game(address: &str) -> bool {
    let Link { position, moves, .. } = Link::read(address);
    !(position.is_empty() && moves.trim().is_empty())
}

impl Link {
    pub fn read(address: &str) -> Link {
        let query = address.split_once('?').map_or("", |(_, query)| query);
        // Addresses are copied out of pages and mails with their `&` still escaped.
        let query = query.split('#').next().unwrap_or("").replace("&amp;", "&").replace('\\', "");
        let get = |key: &str| {
            let mut pairs = form_urlencoded::parse(query.as_bytes());
            let found = pairs.find(|(name, _)| name.eq_ignore_ascii_case(key));
            found.map(|(_, value)| value.trim().to_owned()).unwrap_or_default()
        };
        let mut position = get("position");
        if position.is_empty() {
            // Other sites have other keys for a position.
            let mut values = form_urlencoded::parse(query.as_bytes()).map(|(_, value)| value);
            if let Some(value) = values.find(|value| super::position::skip(value).is_some()) {
                position = value.into_owned();
            }
        }
        Link { game: get("game"), position, moves: format!("{} {}", get("moves"), get("next")) }
    }
}
