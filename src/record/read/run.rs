//! Stretches of moves or of prose within a line, and what their layout suggests.

use super::lines::Line;
use super::words::{Kind, Word, is_among};

/// A move's number as it is written: `12.`, or `12...` before Black's turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Number {
    pub value: u32,
    pub is_blacks: bool,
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
    pub fn count_moves(&mut self, is_move: impl Fn(&Word<'a>) -> bool) {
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
    pub fn count_numeric_moves(&mut self) {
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

    /// Whether it has one move, with no number.
    pub fn is_lone(&self) -> bool {
        self.moves == 1 && self.numbered == 0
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
        let ends_line = self.sequel().is_none();
        let is_laid_out = self.numbered > 0 || self.moves > 1 && self.starts_line();
        self.moves > 2 || ends_line && is_laid_out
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

pub fn is_label(word: &str) -> bool {
    word.ends_with([':', '：', '=']) || is_among(word, "moves then")
}
