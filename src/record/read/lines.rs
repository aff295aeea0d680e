//! Lines of words.

use std::ops::Range;

use super::action::Action;
use super::error::MAX_WORDS;
use super::run::{Run, is_label};
use super::words::{Kind, Word, Words, is_among};
use crate::text::{is_break, is_gap, is_space};

/// What lies between a line and the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    None,
    Blank,
    /// The edge of a block of code.
    Fence,
}

/// A line of the text. A tag, a position or a link is a line to itself, and a result ends one.
pub struct Line<'a> {
    source: &'a str,
    span: Range<usize>,
    pub words: Vec<Word<'a>>,
    pub gap: Gap,
}

/// A bracket that is still open on the line being read.
struct Bracket {
    /// Its place among the words.
    place: usize,
    has_prose: bool,
}

pub struct Lines<'a> {
    words: Words<'a>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Lines<'a> {
        Lines { words: Words::new(text) }
    }

    /// Moves on to the next thing worth reading.
    fn skip_gap(&mut self) -> Gap {
        let mut gap = Gap::None;
        let mut rest = self.words.rest();
        if self.words.at > 0 {
            let Some(next_line) = after_break(rest) else { return gap };
            rest = next_line;
        }
        loop {
            rest = rest.trim_start_matches(is_space);
            // PGN sets lines that start with % aside for other programs.
            let is_set_aside =
                rest.starts_with('%') && !Words::new(rest).any(|word| word.kind == Kind::Position);
            if is_fence(rest) {
                gap = Gap::Fence;
            } else if rest.starts_with(is_break) {
                gap = gap.max(Gap::Blank);
            } else if !is_set_aside {
                self.words.at = self.words.source.len() - without_bullets(rest).len();
                return gap;
            }
            rest = after_break(rest.trim_start_matches(|c| !is_break(c))).unwrap_or("");
        }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let gap = self.skip_gap();
        let Words { source, at: start, .. } = self.words;
        let mut line = Line { source, span: start..start, words: Vec::new(), gap };
        let mut open: Vec<Bracket> = Vec::new();
        let mut has_prose = false;
        let mut has_ended = false;
        while line.words.len() <= MAX_WORDS {
            let before = self.words.clone();
            let Some(word) = self.words.next() else { break };
            let is_head = matches!(word.kind, Kind::Tag | Kind::Position | Kind::Link);
            if is_head && !line.words.is_empty() || has_ended && word.kind != Kind::Comment {
                self.words = before;
                break;
            }
            line.push(word);
            if is_head {
                // A bracket before it opened no variation.
                if self.words.rest().starts_with(')') {
                    self.words.at += 1;
                }
                break;
            }
            let place = line.words.len() - 1;
            match line.words[place].kind {
                Kind::Prose => match open.last_mut() {
                    Some(bracket) => bracket.has_prose = true,
                    None => has_prose = true,
                },
                Kind::End(_) => has_ended = self.words.depth == 0 && !has_prose,
                Kind::Open => open.push(Bracket { place, has_prose: false }),
                Kind::Close => {
                    if let Some(bracket) = open.pop()
                        && bracket.has_prose
                    {
                        line.set_aside(bracket.place);
                    }
                }
                _ => {}
            }
        }
        // A bracket that prose leaves open opens no variation.
        if has_prose || open.iter().any(|bracket| bracket.has_prose) {
            self.words.depth = self.words.depth.saturating_sub(open.len());
        }
        line.span.end = self.words.at;
        if start < source.len() { Some(line) } else { None }
    }
}

impl<'a> Line<'a> {
    /// Adds a word, and settles what a number is by its neighbours.
    fn push(&mut self, mut word: Word<'a>) {
        let number = word.action().and_then(Action::bare_number).or(word.number());
        // With a dot or a bracket after it, a number is a move's.
        let is_bare = number.is_some() && !word.text.contains(['.', '．', '…', ')', '）']);
        let is_glyph = matches!(word.kind, Kind::Glyph(_));
        let Some(last) = self.words.last_mut() else {
            self.words.push(word);
            return;
        };
        if let Some(value) = number
            && is_among(last.text, "move turn")
        {
            // "Move 12" is one word.
            last.text = &self.source[last.at..word.end()];
            last.kind = Kind::Number { value, is_blacks: false };
            return;
        }
        if is_bare && matches!(number, Some(..8)) && is_among(last.text, "b c d e f g") {
            // "b 4" is a point with a space in it.
            last.text = &self.source[last.at..word.end()];
            last.kind = Kind::Unreadable;
            return;
        }
        if is_glyph && last.is_number() && !last.text.starts_with(char::is_alphabetic) {
            // In "2. ?", a mark stands in the place of a move.
            word.kind = Kind::Unreadable;
        } else if is_bare && last.kind == Kind::Prose && !is_label(last.text) {
            // "Round 2", or "Game 2:".
            word.kind = Kind::Prose;
        }
        // Of the numbers in "Game 2. 1. d6", only the last is a move's.
        if let [.., prose, last] = &mut self.words[..]
            && prose.kind == Kind::Prose
            && last.is_number()
            && word.is_number()
        {
            last.kind = Kind::Prose;
        }
        self.words.push(word);
    }

    /// Makes one word of all that follows the bracket at `open`.
    fn set_aside(&mut self, open: usize) {
        let aside = self.words.split_off(open);
        self.words.push(Word { kind: Kind::Aside, text: self.quote(&aside), at: aside[0].at });
    }

    /// The text of some of the words, and of what is between them.
    pub fn quote(&self, words: &[Word]) -> &'a str {
        &self.source[words[0].at..words[words.len() - 1].end()]
    }

    /// The text up to the first comment.
    pub fn uncommented(&self) -> &'a str {
        let comment = self.words.iter().find(|word| word.kind == Kind::Comment);
        self.source[self.span.start..comment.map_or(self.span.end, |word| word.at)]
            .trim_matches(is_gap)
    }

    pub fn runs(&self) -> impl Iterator<Item = Run<'_, 'a>> {
        let is_prose = |word: &Word| word.kind == Kind::Prose;
        let is_lettered = self.words.iter().any(Word::is_lettered);
        let mut chunks = self.words.chunk_by(move |a, b| is_prose(a) == is_prose(b));
        let mut start = 0;
        std::iter::from_fn(move || {
            let words = chunks.next()?;
            let mut run = Run { line: self, start, words, moves: 0, numbered: 0 };
            if is_lettered {
                run.count_moves(Word::is_lettered);
            } else {
                run.count_numeric_moves();
            }
            start = run.end();
            Some(run)
        })
    }
}

/// The next line, if nothing is left of this one.
fn after_break(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(is_space);
    text.strip_prefix("\r\n").or_else(|| text.strip_prefix(is_break))
}

/// Whether the first line of `text` opens or closes a block of code, like "```pgn".
fn is_fence(text: &str) -> bool {
    let Some(language) = text.strip_prefix("```").or(text.strip_prefix("~~~")) else {
        return false;
    };
    language.chars().take_while(|&c| !is_break(c)).all(|c| c.is_ascii_alphabetic() || is_space(c))
}

/// A line without the marks that quote it, or make it an item of a list.
fn without_bullets(text: &str) -> &str {
    let text = text.trim_start_matches(|c| c == '>' || is_space(c));
    let rest = text.strip_prefix(['-', '*', '•']).unwrap_or("");
    let item = rest.trim_start_matches(is_space);
    if rest.starts_with(is_space) && item.starts_with(char::is_alphanumeric) { item } else { text }
}
