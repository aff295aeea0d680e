//! Helpers for text that people supply.

const EXCERPT_CHARS: usize = 60;

/// `text` as it may be quoted in a message: short, and with no control characters.
pub fn excerpt(text: &str) -> String {
    let mut chars = text.trim().chars();
    let printable = |c: char| if c.is_control() { '\u{fffd}' } else { c };
    let mut short: String = chars.by_ref().take(EXCERPT_CHARS).map(printable).collect();
    if chars.next().is_some() {
        short.push('…');
    }
    short
}

/// Whether `c` separates words: a space of any kind, a byte-order mark or a zero-width space.
pub fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// Whether `c` is one of the dashes that editors put in place of `-`.
pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// Whether `c` announces a removal.
pub fn is_cross(c: char) -> bool {
    matches!(c, 'x' | 'X' | '×')
}
