//! Helpers for text that people supply.

const EXCERPT_CHARS: usize = 60;

/// `text` as it may be quoted in a message: short, on one line, and with nothing that would act
/// on a terminal or turn the rest of the message round.
///
/// ```
/// assert_eq!(morris::text::excerpt(" two\n lines "), "two lines");
/// ```
pub fn excerpt(text: &str) -> String {
    let mut words = text.split(is_gap).filter(|word| !word.is_empty());
    let first = words.next().unwrap_or("");
    let others = words.flat_map(|word| std::iter::once(' ').chain(word.chars()));
    let mut chars = first.chars().chain(others).filter(|&c| !turns_text(c));
    let printable = |c: char| if c.is_control() { '\u{fffd}' } else { c };
    let mut short: String = chars.by_ref().take(EXCERPT_CHARS).map(printable).collect();
    if chars.next().is_some() {
        short.push('…');
    }
    short
}

/// Whether `c` sets the direction of the text after it.
fn turns_text(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether `c` separates words: a space of any kind, a byte-order mark or a zero-width space.
pub(crate) fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// Whether `c` ends a line.
pub(crate) fn is_break(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// Whether `c` separates words within a line.
pub(crate) fn is_space(c: char) -> bool {
    is_gap(c) && !is_break(c)
}

/// Whether `c` is one of the dashes that editors put in place of `-`.
pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{ff0d}')
}

/// Whether `c` announces a removal.
pub(crate) fn is_cross(c: char) -> bool {
    matches!(c, 'x' | 'X' | '×' | '✕' | '✖')
}

/// Whether `text` was decoded from bytes that were in another encoding.
pub(crate) fn is_garbled(text: &str) -> bool {
    text.contains(['\u{fffd}', '\0'])
}
