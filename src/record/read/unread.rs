//! Notices a start that we cannot read, so that its moves are not played from the empty board.

use std::collections::BTreeSet;

use super::error::Fault;
use super::games::Draft;
use super::lines::Line;
use super::position;
use super::words::{Kind, Word, is_among, names};
use crate::text::{excerpt, is_gap};

/// The smallest board has this many rows.
const ROWS: usize = 3;
const MEN: &str = "wbxoWBXO@●○";

/// Refuses lines that hold a drawn board, or a position in a layout of their own.
pub fn check(lines: &[Line]) -> Result<(), Fault> {
    let texts: Vec<&str> = lines.iter().map(Line::uncommented).collect();
    let is_board = |rows: &[&str]| {
        rows.iter().all(|row| is_drawn(row)) && rows.iter().any(|row| *row != rows[0])
    };
    if texts.windows(ROWS).any(is_board) {
        return Err(Fault::DrawnBoard);
    }
    let is_odd = |word: &Word| matches!(word.kind, Kind::Prose | Kind::Unreadable | Kind::Aside);
    for (line, text) in lines.iter().zip(texts) {
        if has_cells(text) || line.words.iter().any(is_odd) && looks_like_position(text) {
            return Err(Fault::UnknownPosition(excerpt(text)));
        }
    }
    Ok(())
}

/// Refuses tags, or a `head` above the moves, that tell of a start where the game has none.
pub fn check_head(draft: &Draft, head: &[Word]) -> Result<(), Fault> {
    let is_position = |value: &str| position::skip(value).is_some() || looks_like_position(value);
    if let Some((name, value)) = draft.tags.iter().find(|(_, value)| is_position(value)) {
        return Err(Fault::UnknownPosition(excerpt(&format!("[{name} {value}]"))));
    }
    let (comments, prose): (Vec<&Word>, _) =
        head.iter().partition(|word| word.kind == Kind::Comment);
    let text = prose.iter().map(|word| word.text).collect::<Vec<_>>().join(" ");
    if draft.tag("SetUp") == Some("1") {
        Err(Fault::MissingStart)
    } else if lists_men(&text) {
        Err(Fault::UnknownPosition(excerpt(&text)))
    } else if lets_black_start(&text) {
        Err(Fault::BlackStarts)
    } else if let Some(comment) = comments.iter().find(|word| looks_like_position(word.text)) {
        Err(Fault::UnknownPosition(excerpt(comment.text)))
    } else {
        Ok(())
    }
}

fn looks_like_position(text: &str) -> bool {
    has_cells(text) || text.split(is_gap).any(is_code) || is_labelled(text)
}

/// Whether `text` says whose men stand on two points, or names more points than a remark would.
fn lists_men(text: &str) -> bool {
    let words = names(text).filter(|word| !is_among(word, "has have is are stand stands on at"));
    let points = words.clone().filter(|word| ends_in_point(word)).count();
    let is_owner = |word| is_side(word) || is_among(word, "man men pieces stones");
    let is_owned = words.clone().zip(words.skip(1)).any(|(a, b)| is_owner(a) && ends_in_point(b));
    let most_in_a_remark = if text.contains('?') { 3 } else { 2 };
    points > 1 && is_owned || points > most_in_a_remark
}

/// Whether a line is all signs, men and coordinates.
fn is_drawn(line: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_text = |word: &str| word.chars().count() > 1 && word.contains(|c| !MEN.contains(c));
    let digits = line.matches(is_digit).count();
    let signs = line.chars().filter(|&c| !is_gap(c) && !is_digit(c)).count();
    let is_numbered = line.strip_prefix(is_digit).is_some_and(|rest| rest.starts_with('.'));
    digits <= 2
        && signs > digits
        && !is_numbered
        && !line.contains(['(', ')'])
        && !names(line).any(is_text)
}

/// Whether there is a sign for each point of a board, like `WB..W....` or `0,1,2,0,…`.
fn has_cells(text: &str) -> bool {
    let parts: Vec<&str> = text.split(|c| is_gap(c) || ",;:=/|[]\"'".contains(c)).collect();
    let holds_board = |men: &str, empties: &str| {
        let is_other = |part: &&str| part.contains(|c| !men.contains(c) && !empties.contains(c));
        parts.split(is_other).map(|cells| cells.concat()).any(|cells| {
            let has = |signs: &str| cells.contains(|c| signs.contains(c));
            matches!(cells.chars().count(), 9 | 16..) && has(men) && has(empties)
        })
    };
    holds_board(MEN, ".*_-+") || text.matches('0').count() > 3 && holds_board("12", "0-")
}

/// Whether a word is men in rows, like `3/1W1/3` or `+--W--+`, or a letter for each point.
fn is_code(word: &str) -> bool {
    let letters = || word.chars().filter(|c| c.is_alphabetic());
    let is_rows = word.matches('/').count() >= 2 || word.contains("--") || word.contains("──");
    let is_men = word.contains(|c| MEN.contains(c)) && letters().all(|c| MEN.contains(c));
    let is_spelt = matches!(word.len(), 16 | 24) && letters().count() == word.len();
    is_rows && is_men && word.len() > 6
        || is_spelt && matches!(BTreeSet::from_iter(letters()).len(), 2 | 3)
}

/// Whether `text` says that Black has the first move, which needs a position.
fn lets_black_start(text: &str) -> bool {
    let text = text.to_ascii_lowercase().replace(':', "");
    let phrases = "starts,begins,first,to move,to play,moves first,plays first,goes first";
    phrases.split(',').any(|phrase| text.contains(&format!("black {phrase}")))
}

/// Whether a label announces a position, or one side's men.
fn is_labelled(text: &str) -> bool {
    let parts = text.split([':', '=']);
    parts.clone().zip(parts.skip(1)).any(|(before, after)| {
        let label = names(before).last().unwrap_or("");
        let Some(first) = names(after).next() else { return false };
        is_among(label, "fen position setup") && !is_among(first, "startpos")
            || is_side(label) && ends_in_point(first)
    })
}

fn is_side(word: &str) -> bool {
    is_among(word, "w b white black")
}

/// Whether a word is a point, perhaps after its man's letter.
fn ends_in_point(word: &str) -> bool {
    matches!(word.as_bytes(), [.., b'a'..=b'g' | b'A'..=b'G', b'1'..=b'7'] if word.len() <= 3)
}
