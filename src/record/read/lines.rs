//! Lines of words, and the runs of moves and of prose in them.

use std::ops::Range;

use super::action::Action;
use super::error::MAX_WORDS;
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

/// A move's number as it is written: `12.`, or `12...` before Black's turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Number {
    pub value: u32,
    pub is_blacks: bool,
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
        match (self.words.last_mut(), number) {
            (Some(last), Some(value)) if is_among(last.text, "move turn") => {
                last.text = &self.source[last.at..word.end()];
                last.kind = Kind::Number { value, is_blacks: false };
                return;
            }
            // A point with a space in it, or a mark in the place of a move.
            (Some(last), Some(..8)) if is_among(last.text, "b c d e f g") && is_bare => {
                last.text = &self.source[last.at..word.end()];
                last.kind = Kind::Unreadable;
                return;
            }
            (Some(last), _)
                if is_glyph && last.is_number() && !last.text.starts_with(char::is_alphabetic) =>
            {
                word.kind = Kind::Unreadable;
            }
            // "Round 2", or "Game 2:".
            (Some(last), _) if last.kind == Kind::Prose && !is_label(last.text) && is_bare => {
                word.kind = Kind::Prose;
            }
            _ => {}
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

/// Words of one line that are all prose, or that have no prose among them.
#[derive(Clone, Copy)]
pub struct Run<'l, 'a> {
    pub line: &'l Line<'a>,
    pub start: usize,
    pub words: &'l [Word<'a>],
    pub moves: usize,
    /// How many of the moves have a number before them.
    pub numbered: usize,
}

impl<'l, 'a> Run<'l, 'a> {
    fn count_moves(&mut self, is_move: impl Fn(&Word<'a>) -> bool) {
        let mut after_number = false;
        for word in self.words.iter().filter(|word| !word.is_annotation()) {
            if is_move(word) {
                self.moves += 1;
                if after_number {
                    self.numbered += 1;
                }
            }
            after_number = word.is_number();
        }
    }

    /// Counts the moves on a line where no point has a letter.
    fn count_numeric_moves(&mut self) {
        self.count_moves(Word::is_move);
        // A few numbers among words are more likely a date or a score, and no point is 0.
        let is_few = self.moves < 3 && self.words.len() < self.line.words.len();
        let has_zero = self.words.iter().any(|word| word.text == "0");
        if self.numbered == 0 && (is_few || has_zero) {
            self.moves = 0;
        }
    }

    pub fn end(&self) -> usize {
        self.start + self.words.len()
    }

    pub fn is_prose(&self) -> bool {
        self.words[0].kind == Kind::Prose
    }

    pub fn starts_line(&self) -> bool {
        self.start == 0
    }

    /// Whether the line has no prose.
    pub fn is_clean(&self) -> bool {
        !self.is_prose() && self.words.len() == self.line.words.len()
    }

    pub fn follows_label(&self) -> bool {
        self.line.words[..self.start].last().is_some_and(|word| is_label(word.text))
    }

    /// The word that follows on the same line.
    pub fn sequel(&self) -> Option<&'l Word<'a>> {
        self.line.words.get(self.end())
    }

    /// Whether it ends in `?` or `!`, as a sentence may as well as a move.
    pub fn is_marked(&self) -> bool {
        matches!(self.words.last(), Some(Word { kind: Kind::Glyph(_), .. }))
    }

    pub fn has_end(&self) -> bool {
        self.words.iter().any(Word::is_end)
    }

    /// Whether a comment that is never closed has swallowed the rest of the text.
    pub fn is_cut_off(&self) -> bool {
        self.words.iter().any(|word| word.kind == Kind::OpenComment)
    }

    /// The number that it starts with.
    pub fn number(&self) -> Option<Number> {
        match self.words.iter().find(|word| !word.is_annotation())?.kind {
            Kind::Number { value, is_blacks } => Some(Number { value, is_blacks }),
            _ => None,
        }
    }

    /// Whether a list of moves could begin with it.
    pub fn may_open(&self) -> bool {
        let stands_out = self.sequel().is_none() && (self.starts_line() || self.follows_label());
        self.numbered > 0 || self.moves > 1 || self.moves == 1 && stands_out
    }

    /// Whether it is more of a list than a title would quote.
    pub fn is_list(&self) -> bool {
        self.moves > 2
            || self.sequel().is_none()
                && (self.numbered > 0 || self.moves > 1 && self.starts_line())
    }

    /// Whether it is a list from move 1, and not a sentence about that move.
    pub fn starts_game(&self) -> bool {
        let is_quoted = self.moves < 2 || self.is_marked() || self.sequel().is_some();
        self.number() == Some(Number { value: 1, is_blacks: false })
            && self.numbered > 0
            && (self.moves > 1 || self.sequel().is_none())
            && (self.starts_line() || self.follows_label() || !is_quoted)
    }
}

fn is_label(word: &str) -> bool {
    word.ends_with([':', '：', '=']) || is_among(word, "moves then")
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
