//! Splits a text into games, and each game into its title, tags, start and words.

use super::foreign;
use super::words::{self, Word, is_lettered, is_numbered};
use crate::text::{excerpt, is_gap};

/// One game of a text, before any rules are applied to it.
#[derive(Default)]
pub struct Draft<'a> {
    pub titles: Vec<&'a str>,
    pub tags: Vec<(&'a str, String)>,
    /// A position on a line of its own.
    pub start: Option<&'a str>,
    pub words: Vec<Word<'a>>,
    /// A tag that cannot be read.
    pub fault: Option<String>,
    has_turns: bool,
    has_variant: bool,
    has_result: bool,
    open_variations: usize,
}

impl Draft<'_> {
    fn has_begun(&self) -> bool {
        self.has_turns || self.has_result
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.trim())
    }
}

/// The games of `text`, whose lines end in `\n`.
pub fn split(text: &str) -> Vec<Draft<'_>> {
    let (mut games, mut game, mut rest) = (Vec::new(), Draft::default(), text);
    while !rest.is_empty() {
        let (line, later) = rest.split_once('\n').unwrap_or((rest, ""));
        let line = line.trim_matches(|c| is_gap(c) || c == '`');
        let mut next_game_if = |game: &mut _, is_over: bool| {
            if is_over {
                games.push(std::mem::take(game));
            }
        };
        if line.is_empty() || is_fence(rest) {
            rest = later;
        } else if is_tag(line) {
            let mut tags = line;
            while is_tag(tags) {
                let tag = take_tag(&mut tags);
                let is_variant =
                    matches!(tag, Ok((name, _)) if name.eq_ignore_ascii_case("Variant"));
                let is_over = game.has_begun() || is_variant && game.has_variant;
                next_game_if(&mut game, is_over);
                game.has_variant |= is_variant;
                match tag {
                    Ok(tag) => game.tags.push(tag),
                    Err(fault) => game.fault = game.fault.or(Some(fault)),
                }
            }
            // Moves may follow on the same line.
            let moves = || &text[tags.as_ptr().addr() - text.as_ptr().addr()..];
            rest = if tags.is_empty() { later } else { moves() };
        } else if let Some(position) = foreign::find_position(line) {
            let is_over = game.has_begun() || game.start.is_some();
            next_game_if(&mut game, is_over);
            (game.start, rest) = (Some(position), later);
        } else if is_title(line) && (!game.has_turns || game.has_result || starts_game(later)) {
            let is_over = game.has_begun();
            next_game_if(&mut game, is_over);
            game.titles.push(line);
            rest = later;
        } else {
            let is_over = game.has_turns && game.open_variations == 0 && starts_game(line);
            next_game_if(&mut game, is_over);
            while let Some(word) = words::next_in_line(&mut rest) {
                let is_over = game.has_result && !matches!(word, Word::Comment(_));
                next_game_if(&mut game, is_over);
                match word {
                    Word::Turn(_) => game.has_turns = true,
                    Word::Open => game.open_variations += 1,
                    Word::Close => game.open_variations = game.open_variations.saturating_sub(1),
                    Word::Result(_) => game.has_result = game.open_variations == 0,
                    _ => {}
                }
                game.words.push(word);
            }
        }
    }
    games.push(game);
    games.retain(|game| {
        let has_head = game.start.is_some() || !game.tags.is_empty() || game.fault.is_some();
        has_head || game.has_turns || game.words.last() == Some(&Word::OpenComment)
    });
    games
}

/// Whether the first line of `text` opens or closes a block of code, like "```pgn".
fn is_fence(text: &str) -> bool {
    let line = text.split('\n').next().unwrap_or("").trim_matches(is_gap);
    let language = line.strip_prefix("```").or_else(|| line.strip_prefix("~~~"));
    language.is_some_and(|language| language.trim().chars().all(|c| c.is_ascii_alphabetic()))
}

fn is_tag(line: &str) -> bool {
    let value = line.strip_prefix('[').map(|tag| split_name(tag).1);
    value.is_some_and(|value| value.starts_with(['"', '“']))
}

fn split_name(tag: &str) -> (&str, &str) {
    let tag = tag.trim_start();
    let (name, rest) =
        tag.split_at(tag.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(0));
    (name, if name.is_empty() { "" } else { rest.trim_start() })
}

/// Takes `[Name "value"]` off the start of `line`.
fn take_tag<'a>(line: &mut &'a str) -> Result<(&'a str, String), String> {
    let (name, quoted) = split_name(&line[1..]);
    let (mut chars, mut value) = (quoted.chars(), String::new());
    chars.next();
    while let Some(c) = chars.next() {
        match c {
            '\\' if chars.as_str().starts_with(['\\', '"']) => value.extend(chars.next()),
            '"' | '”' if c == '"' || quoted.starts_with('“') => {
                if let Some(rest) = chars.as_str().trim_start().strip_prefix(']') {
                    *line = rest.trim_start();
                    return Ok((name, value));
                }
                value.push(c);
            }
            _ => value.push(c),
        }
    }
    let fault = format!("the tag {} does not end in \"]", excerpt(line));
    *line = "";
    Err(fault)
}

/// Whether the next words of `text` are a tag or the first move.
fn starts_game(text: &str) -> bool {
    let mut text = text.trim_start_matches(is_gap);
    is_tag(text)
        || text.starts_with('1') && words::next_in_line(&mut text) == Some(Word::Number(1, false))
}

/// Whether `line` is prose. A line of moves with a slip in it is not: that must be an error.
fn is_title(line: &str) -> bool {
    let mut line = line.split(['{', ';']).next().unwrap_or("");
    let all: Vec<Word> = std::iter::from_fn(|| words::next_in_line(&mut line)).collect();
    let turns =
        |test: fn(&str) -> bool| move |word: &&Word| matches!(word, Word::Turn(text) if test(text));
    let lettered = all.iter().filter(turns(is_lettered)).count();
    let numbered = all.iter().filter(turns(is_numbered)).count();
    let prose = all.iter().filter(turns(|_| true)).count() - lettered - numbered;
    let starts_as_moves = match all[..] {
        [Word::Turn(first), ..] => is_lettered(first),
        [Word::Number(..), Word::Turn(first), ..] => lettered > 0 || is_numbered(first),
        _ => false,
    };
    !starts_as_moves && prose >= (lettered + numbered).max(1)
}

/// Whether a title holds something that might have been meant as a turn.
pub fn mentions_a_turn(mut title: &str) -> bool {
    let mut all = std::iter::from_fn(|| words::next_in_line(&mut title));
    all.any(|word| matches!(word, Word::Turn(text) if is_lettered(text)))
}
