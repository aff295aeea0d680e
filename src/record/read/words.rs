//! Cuts a text into words, however it was typed, and says what each looks like.

use super::action::{Action, Name};
use super::{link, position, tags};
use crate::record::score::Score;
use crate::record::tree::GLYPHS;
use crate::text::{is_break, is_dash, is_gap, is_space};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Tag,
    Position,
    Link,
    /// `12.`, or `12...` when it goes before Black's turn.
    Number {
        value: u32,
        is_blacks: bool,
    },
    Action(Action),
    /// It looks like a move, but is none that we can read.
    Unreadable,
    Glyph(u8),
    /// Dots with no number: they go before Black's turn, or stand for moves that are left out.
    Ellipsis,
    Comment,
    /// A `{` with no `}`.
    OpenComment,
    Open,
    Close,
    /// A score, or the `*` of a game that goes on.
    End(Option<Score>),
    Prose,
    /// Prose in brackets, which leaves no doubt about where the moves go on.
    Aside,
    /// It may be a move of the game, or a part of a remark.
    Doubtful,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Where it starts in the whole text.
    pub at: usize,
}

impl Word<'_> {
    pub fn end(&self) -> usize {
        self.at + self.text.len()
    }

    pub fn action(&self) -> Option<Action> {
        if let Kind::Action(action) = self.kind { Some(action) } else { None }
    }

    pub fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Action(_) | Kind::Unreadable)
    }

    /// Whether it is a move that no date or score could be taken for.
    pub fn is_lettered(&self) -> bool {
        self.is_move() && !self.action().is_some_and(Action::is_numbered)
    }

    /// Whether it starts a turn, as a removal on its own does not.
    pub fn is_turn(&self) -> bool {
        self.is_move() && self.action().is_none_or(|action| action.to.is_some())
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number { .. })
    }

    pub fn number(&self) -> Option<u32> {
        if let Kind::Number { value, .. } = self.kind { Some(value) } else { None }
    }

    pub fn is_end(&self) -> bool {
        matches!(self.kind, Kind::End(_))
    }

    /// Whether its first point has a capital letter, if it has a letter.
    pub fn is_capital(&self) -> Option<bool> {
        let Name::Lettered(letter, _) = self.action()?.names().next()? else { return None };
        Some(letter.is_ascii_uppercase())
    }

    /// Whether it only says something about the moves around it.
    pub fn is_annotation(&self) -> bool {
        matches!(self.kind, Kind::Comment | Kind::Glyph(_) | Kind::Aside | Kind::Ellipsis)
    }

    /// What a comment says.
    pub fn comment(&self) -> String {
        match self.text.strip_prefix(';') {
            Some(line) => line.strip_prefix(' ').unwrap_or(line).into(),
            None => {
                let brace = if self.text.starts_with('{') { 1 } else { '｛'.len_utf8() };
                let inner = self.text[brace..self.text.len() - brace].trim();
                inner.replace("\r\n", "\n").replace('\r', "\n")
            }
        }
    }
}

/// The words of a text, up to the end of a line. A `{comment}` may span lines.
#[derive(Clone)]
pub struct Words<'a> {
    pub source: &'a str,
    pub at: usize,
    /// How many brackets are open.
    pub depth: usize,
    is_pgn: bool,
    /// Up to here, semicolons are known to stand between moves.
    separated_to: usize,
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        loop {
            self.at = self.source.len() - self.rest().trim_start_matches(is_space).len();
            let first = self.rest().chars().next()?;
            if is_break(first) {
                return None;
            }
            let Some((kind, rest)) = self.word(first) else {
                self.at += first.len_utf8();
                continue;
            };
            let at = self.at;
            let end = self.source.len() - rest.len();
            match kind {
                Kind::Tag => self.is_pgn = true,
                Kind::Open => self.depth += 1,
                Kind::Close => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            self.at = end;
            return Some(Word { kind, text: &self.source[at..end], at });
        }
    }
}

impl<'a> Words<'a> {
    pub fn new(source: &'a str) -> Words<'a> {
        Words { source, at: 0, depth: 0, is_pgn: false, separated_to: 0 }
    }

    pub fn rest(&self) -> &'a str {
        &self.source[self.at..]
    }

    /// The word that starts with `first` and the text after it; `None` for a mere separator.
    fn word(&mut self, first: char) -> Option<(Kind, &'a str)> {
        let text = self.rest();
        let before = self.source[..self.at].chars().next_back();
        let after = &text[first.len_utf8()..];
        let is_glued = before.is_some_and(|c| !is_gap(c));
        let is_mid_word = before.is_some_and(|c| c.is_alphanumeric() || "./*…".contains(c));
        // The query of a link may be glued to a host that is not read as one.
        if (first == '?' || !is_mid_word)
            && let Some(head) = head(text)
        {
            return Some(head);
        }
        if let Some(found) = self.numeral(text).or_else(|| action(text)) {
            return Some(found);
        }
        let next = after.chars().next();
        Some(match narrow(first) {
            '(' if head(after).is_some_and(|(kind, _)| kind != Kind::Prose) => return None,
            '(' => (Kind::Open, after),
            ')' => (Kind::Close, after),
            '{' => {
                let brace = if first == '{' { '}' } else { '｝' };
                match after.split_once(brace) {
                    Some((_, rest)) => (Kind::Comment, rest),
                    None => (Kind::OpenComment, ""),
                }
            }
            '<' if link::split(after).is_some() => return None,
            ';' if self.separates(after, is_glued) => return None,
            ';' => (Kind::Comment, after.trim_start_matches(|c| !is_break(c))),
            '!' | '?' => glyph(text),
            '$' => {
                let (digits, rest) = split_digits(after);
                (digits.parse().map_or(Kind::Prose, Kind::Glyph), rest)
            }
            '*' if before != Some('*') && next.is_none_or(|c| is_gap(c) || "){;`".contains(c)) => {
                // Before a move, it may stand for one that is lost.
                let is_last = action(after.trim_start_matches(is_space))
                    .is_none_or(|(_, rest)| rest.starts_with('.'));
                (if is_last { Kind::End(None) } else { Kind::Unreadable }, after)
            }
            _ if first == '…' || text.starts_with("..") => {
                (Kind::Ellipsis, text.trim_start_matches(is_dot))
            }
            // One move in square brackets is more likely another choice than the next move.
            '[' => (Kind::Unreadable, action(after)?.1.strip_prefix(']')?),
            _ if is_separator(first) => return None,
            _ => other(text),
        })
    }

    /// A score, a date or a move's number.
    fn numeral(&self, text: &'a str) -> Option<(Kind, &'a str)> {
        if let Some((score, rest)) = score(text) {
            return Some((Kind::End(Some(score)), rest));
        }
        let (digits, rest) = split_digits(text);
        if digits.len() > 8 {
            return None;
        }
        let value = digits.parse().ok()?;
        if let Some(rest) = after_date(text) {
            return Some((Kind::Prose, rest));
        }
        if let Some((day, rest)) = rest.strip_prefix('/').map(split_digits)
            && !day.is_empty()
            && ends_fraction(rest)
        {
            return Some((Kind::Unreadable, rest));
        }
        self.move_number(value, rest)
    }

    /// A move's number, if the `rest` after its digits shows that it is one.
    fn move_number(&self, value: u32, rest: &'a str) -> Option<(Kind, &'a str)> {
        // Markdown escapes the dot.
        let rest = rest.strip_prefix('\\').unwrap_or(rest);
        let is_padding = |c| is_space(c) || is_dash(c) || c == '|' || c == ',';
        let padded = rest.trim_start_matches(is_padding);
        let after = rest.trim_start_matches(|c| is_dot(c) || is_space(c));
        let dots = rest[..rest.len() - after.len()].trim_end_matches(is_space);
        let is_blacks = dots.contains('…') || dots.matches('.').count() > 1;
        let first = rest.chars().next()?;
        let rest = match narrow(first) {
            '.' if rest.starts_with(".-") || rest.starts_with(".)") && self.depth == 0 => {
                &rest[2..]
            }
            _ if is_dot(first) || is_blacks => &rest[dots.len()..],
            ':' => &rest[first.len_utf8()..],
            ')' if self.depth == 0 => &rest[first.len_utf8()..],
            // A bare number counts the moves if one with letters follows.
            _ if padded.len() < rest.len() && !Action::take(padded)?.0.is_numbered() => padded,
            _ => return None,
        };
        Some((Kind::Number { value, is_blacks }, rest))
    }

    /// Whether the semicolons of a line stand between moves, and do not start PGN's comment.
    fn separates(&mut self, after: &str, is_glued: bool) -> bool {
        if self.at >= self.separated_to && (is_glued || !self.is_pgn) {
            let line = after.split(is_break).next().unwrap_or("");
            if is_move_list(line, is_glued && !self.is_pgn) {
                self.separated_to = self.at + line.len() + 1;
            }
        }
        self.at < self.separated_to
    }
}

/// Whether `line`, which follows a semicolon, is more moves and no comment. It may start with a
/// number, or with a bare move where it `may_be_bare`.
fn is_move_list(line: &str, may_be_bare: bool) -> bool {
    // Its own semicolons count as separators, so that this question is not asked of each again.
    let words = Words { separated_to: usize::MAX, ..Words::new(line) };
    let words: Vec<Word> = words.take(1000).collect();
    let goes_on =
        words.first().is_some_and(|first| first.is_number() || may_be_bare && first.is_move());
    let moves = words.iter().filter(|word| word.is_lettered()).count();
    let prose = words.iter().filter(|word| word.kind == Kind::Prose).count();
    let is_mostly_moves = moves > prose.clamp(1, 2);
    is_mostly_moves || goes_on && words.iter().any(Word::is_move)
}

/// Whether `word` is one of the words of `list`, in any letter case.
pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

/// The stretches of letters and digits in `text`.
pub fn names(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| !c.is_alphanumeric()).filter(|name| !name.is_empty())
}

fn head(text: &str) -> Option<(Kind, &str)> {
    if let Some(rest) = tags::skip(text) {
        return Some((Kind::Tag, rest));
    }
    if let Some(rest) = position::skip(text) {
        return Some((Kind::Position, rest));
    }
    let (address, rest) = link::split(text)?;
    let kind = if link::holds_game(address) { Kind::Link } else { Kind::Prose };
    Some((kind, rest))
}

fn action(text: &str) -> Option<(Kind, &str)> {
    if let [b'v' | b'V', b'0'..=b'9', b'.', b'0'..=b'9', ..] = text.as_bytes() {
        let after_version = text[1..].trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        return Some((Kind::Prose, after_version));
    }
    let (action, rest) = Action::take(text)?;
    if is_boundary(rest) { Some((Kind::Action(action), rest)) } else { None }
}

/// A run of `!` and `?`, of which the first two count.
fn glyph(text: &str) -> (Kind, &str) {
    let rest = text.trim_start_matches(['!', '?', '！', '？']);
    let run = &text[..text.len() - rest.len()];
    let signs: String = run.chars().take(2).map(narrow).collect();
    let number = match GLYPHS.iter().position(|glyph| *glyph == signs) {
        Some(place) => place as u8 + 1,
        None => 0,
    };
    (Kind::Glyph(number), rest)
}

/// The result that starts `text`, where a lone half is a draw.
fn score(text: &str) -> Option<(Score, &str)> {
    if let Some((score, rest)) = Score::take(text)
        && is_boundary(rest)
    {
        return Some((score, rest));
    }
    let rest = text.strip_prefix("1/2").or(text.strip_prefix('½'))?;
    if ends_fraction(rest) { Some((Score::Drawn, rest)) } else { None }
}

fn ends_fraction(rest: &str) -> bool {
    is_boundary(rest) && !rest.starts_with('/')
}

/// A word of prose, which takes in a colon after it; or a garbled move.
fn other(text: &str) -> (Kind, &str) {
    let rest = text.trim_start_matches(|c| !ends_word(c));
    let word = &text[..text.len() - rest.len()];
    let rest = rest.strip_prefix([':', '：', '=']).unwrap_or(rest);
    (if looks_like_move(word) { Kind::Unreadable } else { Kind::Prose }, rest)
}

/// Whether `word` is made of points, or nearly, with little else: `a5>a3`, `d66`, `Wd6`, `3~4`.
fn looks_like_move(word: &str) -> bool {
    let count = |test: fn(char) -> bool| word.chars().filter(|&c| test(c)).count();
    let letters = count(char::is_alphabetic);
    let digits = count(char::is_numeric);
    let mut pairs = word.chars().zip(word.chars().skip(1));
    let points = pairs.clone().filter(|(a, b)| a.is_alphabetic() && b.is_numeric()).count();
    match points {
        // A byte that could not be decoded may have been a dash.
        0 if letters == 0 => {
            word.contains('\u{fffd}')
                || word.starts_with(char::is_numeric)
                    && pairs.any(|(a, b)| !a.is_numeric() && b.is_numeric())
        }
        0 => letters == 1 && digits == 1 && word.chars().count() == 2,
        1 => letters <= 2 && digits <= 2,
        _ => letters <= 3 * points && digits <= points + 1,
    }
}

/// The text after a date or a time of day.
fn after_date(text: &str) -> Option<&str> {
    let is_sign = |c| ".:/-".contains(c);
    let length = text.chars().take(24).take_while(|&c| c.is_ascii_digit() || is_sign(c)).count();
    let date = text[..length].trim_end_matches(is_sign);
    let parts = || date.split(is_sign);
    let is_date = parts().all(|part| !part.is_empty())
        && (date.contains(':')
            || date.matches(['.', '/']).count() > 1
            || parts().count() > 2 && parts().any(|part| part.len() == 4));
    if is_date { Some(&text[date.len()..]) } else { None }
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take(10).take_while(u8::is_ascii_digit).count())
}

/// The sign for which East Asian keyboards type `c`.
fn narrow(c: char) -> char {
    match c {
        '（' | '【' => '(',
        '）' | '】' => ')',
        '｛' => '{',
        '｝' => '}',
        '［' => '[',
        '］' => ']',
        '！' => '!',
        '？' => '?',
        '：' => ':',
        _ => c,
    }
}

fn is_dot(c: char) -> bool {
    matches!(c, '.' | '…' | '．' | '。')
}

fn is_separator(c: char) -> bool {
    is_dot(c) || ",，、；/|\"'“”‘’`[]*".contains(narrow(c))
}

fn ends_word(c: char) -> bool {
    is_gap(c) || is_separator(c) || "(){;!?$:=".contains(narrow(c))
}

fn is_boundary(rest: &str) -> bool {
    rest.chars().next().is_none_or(|c| ends_word(c) && c != '=')
}
