//! Splits a text into games.

use super::error::{Fault, MAX_WORDS};
use super::lines::{Line, Lines};
use super::run::Run;
use super::tags;
use super::words::{Kind, Word};

/// One game of a text, before any rules are applied to it.
#[derive(Default)]
pub struct Draft<'a> {
    pub tags: Vec<(&'a str, String)>,
    /// A position that stands outside the tags.
    pub start: Option<&'a str>,
    pub link: Option<&'a str>,
    /// The moves, and whatever stands around them.
    pub lines: Vec<Line<'a>>,
    /// A tag that cannot be read.
    pub fault: Option<Fault>,
    /// Whether it may have any number of turns and of nested variations.
    pub is_unlimited: bool,
    /// Whether there are more moves than a title would quote.
    has_begun: bool,
    has_ended: bool,
    words: usize,
    turns: usize,
    open_variations: usize,
}

/// The games of a text, each split off only when it is asked for.
pub struct Drafts<'a> {
    lines: Lines<'a>,
    game: Option<Draft<'a>>,
}

impl<'a> Drafts<'a> {
    pub fn new(text: &'a str) -> Drafts<'a> {
        Drafts { lines: Lines::new(text), game: Some(Draft::default()) }
    }
}

impl<'a> Iterator for Drafts<'a> {
    type Item = Draft<'a>;

    fn next(&mut self) -> Option<Draft<'a>> {
        let game = self.game.as_mut()?;
        for line in &mut self.lines {
            if game.is_over_before(&line) {
                let mut next = Draft { lines: game.take_titles(), ..Draft::default() };
                next.add(line);
                return self.game.replace(next);
            }
            game.add(line);
            // Where so long a game ends is anybody's guess, so the text ends with it.
            if game.fault == Some(Fault::TooWordy) {
                break;
            }
        }
        let game = self.game.take()?;
        if game.has_head() || game.has_moves() { Some(game) } else { None }
    }
}

impl<'a> Draft<'a> {
    pub fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.trim())
    }

    fn has_head(&self) -> bool {
        !self.tags.is_empty() || self.start.is_some() || self.link.is_some() || self.fault.is_some()
    }

    fn has_moves(&self) -> bool {
        let mut runs = self.lines.iter().flat_map(Line::runs);
        runs.any(|run| run.may_open() || run.moves > 0 && run.starts_line() || run.is_cut_off())
    }

    fn is_over_before(&self, line: &Line) -> bool {
        let is_under_way = self.has_begun || self.has_ended;
        match line.words.first() {
            Some(Word { kind: Kind::Tag, text, .. }) => {
                is_under_way || text.starts_with("[Variant ") && self.tag("Variant").is_some()
            }
            Some(Word { kind: Kind::Position, .. }) => is_under_way || self.start.is_some(),
            Some(Word { kind: Kind::Link, .. }) => is_under_way || self.has_head(),
            _ => line.runs().find(Run::may_open).is_some_and(|run| self.is_over_before_run(&run)),
        }
    }

    fn is_over_before_run(&self, run: &Run) -> bool {
        if self.has_ended {
            return run.starts_game() || run.starts_line() && (run.is_list() || run.has_end());
        }
        // Some put the same number before each side's turn.
        let first_move = run.words[1..].iter().take_while(|word| !word.is_number());
        let is_reply = self.turns == 1 && first_move.filter(|word| word.is_turn()).count() == 1;
        self.has_begun && self.open_variations == 0 && run.starts_game() && !is_reply
    }

    /// Takes off the prose at the end, which is about the next game.
    fn take_titles(&mut self) -> Vec<Line<'a>> {
        let is_title = |line: &&Line| {
            line.runs().any(|run| run.is_prose()) && !line.runs().any(|run| run.may_open())
        };
        let titles = self.lines.iter().rev().take_while(is_title).count();
        self.lines.split_off(self.lines.len() - titles)
    }

    fn add(&mut self, line: Line<'a>) {
        self.words += line.words.len().max(1);
        if self.words > MAX_WORDS {
            self.fault = Some(Fault::TooWordy);
            return;
        }
        match line.words.first() {
            Some(Word { kind: Kind::Tag, text, .. }) => match tags::read(text) {
                Ok(tag) => self.tags.push(tag),
                Err(fault) if self.fault.is_none() => self.fault = Some(fault),
                Err(_) => {}
            },
            Some(Word { kind: Kind::Position, text, .. }) => self.start = Some(text),
            Some(&Word { kind: Kind::Link, text, .. }) => {
                self.link = Some(text);
                self.has_ended = true;
            }
            _ => {
                for run in line.runs() {
                    if run.is_clean() || run.is_list() {
                        self.follow(&run);
                    }
                }
                self.lines.push(line);
            }
        }
    }

    fn follow(&mut self, run: &Run) {
        for word in run.words {
            match word.kind {
                Kind::Open => self.open_variations += 1,
                Kind::Close => self.open_variations = self.open_variations.saturating_sub(1),
                Kind::End(_) if self.open_variations == 0 => {
                    self.has_ended |= self.turns > 0 || self.has_head();
                }
                _ if word.is_turn() => self.turns += 1,
                _ => {}
            }
        }
        self.has_begun |= run.is_list() || run.moves > 0 && self.turns > 1;
    }
}
