//! Cuts the moves of a record into words, however they were typed.

use crate::text::{is_cross, is_dash, is_gap};

/// The annotations that PGN numbers from 1.
pub const GLYPHS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word<'a> {
    /// `12.`, or `12...` when it goes before Black's turn.
    Number(u32, bool),
    /// A turn, or whatever stands where one should.
    Turn(&'a str),
    /// `xb6` on its own, which belongs to the turn before it.
    Removal(&'a str),
    Glyph(u8),
    Comment(&'a str),
    /// A `{` with no `}`.
    OpenComment,
    Open,
    Close,
    Result(&'static str),
}

/// The usual spelling of a game's result.
pub fn result(text: &str) -> Option<&'static str> {
    if text.len() > 16 {
        return None;
    }
    let plain = text.replace(is_gap, "").replace(is_dash, "-").replace('½', "1/2");
    ["1-0", "0-1", "1/2-1/2", "*"].into_iter().find(|&result| result == plain)
}

/// Whether `text` is made of points named by a letter and a digit.
pub fn is_lettered(text: &str) -> bool {
    points(text).all(|name| matches!(name, [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9']))
}

/// Whether `text` is made of points named by numbers, as PlayOK names them.
pub fn is_numbered(text: &str) -> bool {
    points(text).all(|name| matches!(name, [b'1'..=b'9'] | [b'1'..=b'9', b'0'..=b'9']))
}

fn points(text: &str) -> impl Iterator<Item = &[u8]> {
    text.split(|c| is_dash(c) || is_cross(c)).map(|name| name.trim_matches(is_gap).as_bytes())
}

fn is_space(c: char) -> bool {
    c != '\n' && is_gap(c)
}

fn is_dot(c: char) -> bool {
    matches!(c, '.' | '…')
}

/// Takes the next word off `rest`, unless its line ends first. A `{comment}` may span lines.
pub fn next_in_line<'a>(rest: &mut &'a str) -> Option<Word<'a>> {
    let text = rest.trim_start_matches(|c| is_space(c) || is_dot(c) || matches!(c, ',' | '`'));
    let run = |from: usize, keep: &dyn Fn(char) -> bool| {
        text[from..].find(|c| !keep(c)).map_or(text.len(), |length| from + length)
    };
    let (word, end) = match text.chars().next() {
        None | Some('\n') => {
            *rest = text.get(1..).unwrap_or("");
            return None;
        }
        Some('(') => (Word::Open, 1),
        Some(')') => (Word::Close, 1),
        Some('{') => match text.find('}') {
            Some(end) => (Word::Comment(text[1..end].trim()), end + 1),
            None => (Word::OpenComment, text.len()),
        },
        Some(';') => {
            let comment = &text[1..run(0, &|c| c != '\n')];
            (Word::Comment(comment.strip_prefix(' ').unwrap_or(comment)), 1 + comment.len())
        }
        Some('!' | '?') => {
            let signs = &text[..run(0, &|c| matches!(c, '!' | '?'))];
            let number =
                (1..).zip(GLYPHS).find(|(_, glyph)| *glyph == &signs[..signs.len().min(2)]);
            (Word::Glyph(number.map_or(0, |(number, _)| number)), signs.len())
        }
        Some('$') => {
            let end = run(1, &|c| c.is_ascii_digit());
            (text[1..end].parse().map_or(Word::Turn(&text[..end]), Word::Glyph), end)
        }
        Some(_) => {
            let digits = run(0, &|c| c.is_ascii_digit());
            let dots = run(digits, &is_space);
            let end = run(dots, &|c| is_dot(c) || is_space(c));
            match text[..digits].parse() {
                Ok(number) if text[digits..].starts_with(is_dot) => {
                    (Word::Number(number, text[dots..end].trim_end() != "."), end)
                }
                _ => turn(text),
            }
        }
    };
    *rest = &text[end..];
    Some(word)
}

/// The turn, removal or result that starts `text`, and its length.
fn turn(text: &str) -> (Word<'_>, usize) {
    let stops = |c: char| is_gap(c) || is_dot(c) || "(){;!?$,`".contains(c);
    let piece_end = |from: usize| text[from..].find(stops).map_or(text.len(), |end| from + end);
    let mut end = piece_end(0);
    // Spaces may stand around the dash and the cross, which makes at most five pieces.
    for _ in 0..4 {
        let next = text.len() - text[end..].trim_start_matches(is_space).len();
        let joins = text[..end].ends_with(|c| is_dash(c) || is_cross(c))
            || text[next..].starts_with(is_dash);
        if !joins || piece_end(next) == next {
            break;
        }
        end = piece_end(next);
    }
    let word = &text[..end];
    let is_removal = word.starts_with(is_cross) && {
        let victim = word.trim_start_matches(is_cross);
        is_lettered(victim) || is_numbered(victim)
    };
    match result(word) {
        Some(result) => (Word::Result(result), end),
        None if is_removal => (Word::Removal(word), end),
        None => (Word::Turn(word), end),
    }
}
