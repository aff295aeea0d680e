//! Notices a start that we cannot read, so that its moves are not played from the empty board.

use super::error::Fault;
use super::games::Draft;
use super::lines::Line;
use super::position;
use super::words::{Kind, Word, is_among};
use crate::text::{excerpt, is_gap};

/// The smallest board has this many rows.
const ROWS: usize = 3;

/// Refuses lines that hold a drawn board, or a position in a layout of their own.
pub fn check(lines: &[Line]) -> Result<(), Fault> {
    let texts: Vec<&str> = lines.iter().map(Line::uncommented).collect();
    let is_board = |rows: &[&str]| {
        rows.iter().all(|row| is_drawn(row)) && rows.iter().any(|row| *row != rows[0])
    };
    if texts.windows(ROWS).any(is_board) {
        return Err(Fault::DrawnBoard);
    }
    let has_more_than_moves = |line: &Line| {
        line.words
            .iter()
            .any(|word| matches!(word.kind, Kind::Prose | Kind::Unreadable | Kind::Aside))
    };
    let found = lines.iter().zip(texts).find(|(line, text)| {
        has_cells(text) || has_more_than_moves(line) && looks_like_position(text)
    });
    found.map_or(Ok(()), |(_, text)| Err(Fault::UnknownPosition(excerpt(text))))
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
    has_cells(text)
        || text.split(is_gap).any(|word| is_rows(word) || is_spelt(word))
        || is_labelled(text)
}

/// Whether `text`, which stands where no move is played, names enough points to describe a start.
fn lists_men(text: &str) -> bool {
    let names = text.split(|c: char| !c.is_alphanumeric());
    let points = names.clone().filter(|name| ends_in_point(name)).count();
    points > 2 || points == 2 && names.clone().any(is_side)
}

/// Whether a line is all signs, men and coordinates.
fn is_drawn(line: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_text = |word: &str| match word.chars().count() {
        0 | 1 => false,
        2 => word.contains(is_digit),
        _ => !word.chars().all(is_man),
    };
    let is_numbered = line.strip_prefix(is_digit).is_some_and(|rest| rest.starts_with('.'));
    line.chars().filter(|&c| !is_gap(c) && !is_digit(c)).count() >= ROWS
        && line.matches(is_digit).count() <= 2
        && !(is_numbered || line.contains(['(', ')']))
        && !line.split(|c: char| !c.is_alphanumeric()).any(is_text)
}

/// Whether there is a sign for each point of a board, like `WB..W....` or `0,1,2,0,…`.
fn has_cells(text: &str) -> bool {
    let parts: Vec<&str> = text
        .split(|c| is_gap(c) || ",;:=/|[]\"'".contains(c))
        .filter(|part| !part.is_empty())
        .collect();
    let holds_board =
        |is_cell: fn(char) -> bool, is_man: fn(char) -> bool, is_empty: fn(char) -> bool| {
            parts.split(|part| !part.chars().all(is_cell)).any(|cells| {
                let cells = || cells.iter().flat_map(|part| part.chars());
                matches!(cells().count(), 9 | 16..) && cells().any(is_man) && cells().any(is_empty)
            })
        };
    let is_empty = |c| ".*_-+".contains(c);
    holds_board(|c| is_man(c) || ".*_-+".contains(c), is_man, is_empty)
        || holds_board(|c| "012-".contains(c), |c| "12".contains(c), |c| c == '0')
            && text.matches('0').count() > 3
}

/// Whether a word is rows that count their empty points, like `3/1W1/3`.
fn is_rows(word: &str) -> bool {
    let is_mark = |c: char| is_man(c) || c.is_ascii_digit() || "/.*-_".contains(c);
    word.matches('/').count() >= 2
        && word.contains(is_man)
        && word.chars().all(is_mark)
        && word.len() > 6
}

/// Whether a word has a letter for each point, and no more kinds than a point can be in.
fn is_spelt(word: &str) -> bool {
    let kinds = || word.bytes().collect::<std::collections::BTreeSet<u8>>().len();
    matches!(word.len(), 16 | 24)
        && word.bytes().all(|byte| byte.is_ascii_alphabetic())
        && (2..=3).contains(&kinds())
}

/// Whether `text` says that Black has the first move, which needs a position.
fn lets_black_start(text: &str) -> bool {
    let text = text.to_ascii_lowercase().replace(':', "");
    let phrases = "starts,begins,first,to move,to play,moves first,plays first,goes first";
    phrases.split(',').any(|phrase| text.contains(&format!("black {phrase}")))
}

/// Whether a label announces a position, or one side's men.
fn is_labelled(text: &str) -> bool {
    let parts: Vec<&str> = text.split([':', '=']).map(|part| part.trim_matches(is_gap)).collect();
    parts.windows(2).any(|pair| {
        let is_boundary = |c: char| !c.is_alphanumeric();
        let label = pair[0].rsplit(is_boundary).find(|word| !word.is_empty()).unwrap_or("");
        let Some(first) = pair[1].split(is_boundary).find(|word| !word.is_empty()) else {
            return false;
        };
        is_among(label, "fen position setup") && !first.eq_ignore_ascii_case("startpos")
            || is_side(label) && ends_in_point(first)
    })
}

fn is_man(c: char) -> bool {
    "wbxoWBXO@●○".contains(c)
}

fn is_side(word: &str) -> bool {
    is_among(word, "w b white black")
}

/// Whether a word is a point, perhaps after its man's letter.
fn ends_in_point(word: &str) -> bool {
    matches!(word.as_bytes(), [.., b'a'..=b'g' | b'A'..=b'G', b'1'..=b'7'] if word.len() <= 3)
}
