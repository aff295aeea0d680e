//! Plays the words of one game into a record.

use super::games::{self, Draft};
use super::words::{self, Word, is_lettered, is_numbered};
use super::{Reading, foreign};
use crate::position::Position;
use crate::record::{NodeId, Record};
use crate::side::Side;
use crate::text::excerpt;

/// A record that starts at a later move number than this is numbered from 1.
const LATEST_START: u32 = 1_000_000;
/// Tags that the record's start stands for.
const START_TAGS: [&str; 4] = ["Variant", "Position", "FEN", "SetUp"];

/// Reads on past a fault in a variation, and stops at one in the main line.
pub fn replay(draft: &Draft, start: Position) -> Reading {
    let (mut reader, mut fault) = (Reader::new(draft, start), None);
    for nth in 0..draft.words.len() {
        if let Err(cause) = reader.word(nth) {
            fault.get_or_insert(cause);
            if reader.variations.is_empty() {
                break;
            }
            reader.skipping = Some(reader.variations.len());
        }
    }
    reader.end_preface();
    if !reader.variations.is_empty() {
        fault.get_or_insert("a variation is opened with ( and never closed".into());
    }
    Reading { record: Some(reader.record), fault, fits: Vec::new(), notes: reader.notes }
}

struct Reader<'a> {
    words: &'a [Word<'a>],
    record: Record,
    at: NodeId,
    /// Where to go on after each open variation.
    variations: Vec<NodeId>,
    /// The depth of a variation whose rest is passed over, since it has a fault.
    skipping: Option<usize>,
    /// Comments that wait for the next turn: after a `(` or a move number.
    preface: Option<String>,
    /// Whether the last turn has taken in the removal that is still to come as a word.
    expects_removal: bool,
    /// Whether points have names; otherwise they have PlayOK's numbers.
    is_lettered: bool,
    notes: Vec<String>,
}

impl<'a> Reader<'a> {
    fn new(draft: &'a Draft, start: Position) -> Reader<'a> {
        let mut record = Record::new(start);
        let is_kept = |name: &str| !START_TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name));
        let kept = draft.tags.iter().filter(|(name, _)| is_kept(name));
        record.tags = kept.map(|(name, value)| (name.to_string(), value.clone())).collect();
        if !draft.titles.is_empty() && record.tag("Event").is_none() {
            record.set_tag("Event", Some(&draft.titles.join(" ")));
        }
        let first = draft.words.iter().find(|word| !matches!(word, Word::Comment(_)));
        if let Some(&Word::Number(number @ 1..=LATEST_START, _)) = first {
            record.first_number = number;
        }
        let doubtful = draft.titles.iter().filter(|title| games::mentions_a_turn(title));
        Reader {
            words: &draft.words,
            record,
            at: NodeId::ROOT,
            variations: Vec::new(),
            skipping: None,
            preface: None,
            expects_removal: false,
            is_lettered: draft.words.iter().any(|w| matches!(w, Word::Turn(t) if is_lettered(t))),
            notes: doubtful
                .map(|title| format!("\"{}\" is read as a title", excerpt(title)))
                .collect(),
        }
    }

    fn word(&mut self, nth: usize) -> Result<(), String> {
        let number = self.record.number_at(self.at);
        match self.words[nth] {
            Word::Open if self.skipping.is_some() => self.variations.push(self.at),
            Word::Open => {
                self.variations.push(self.at);
                self.at = self.record.parent(self.at).ok_or("a variation comes before any move")?;
                self.preface = Some(String::new());
            }
            Word::Close => {
                self.skipping.take_if(|&mut depth| depth == self.variations.len());
                let at = self.variations.pop();
                self.at =
                    at.ok_or_else(|| format!("the ) before {number:#} closes no variation"))?;
                self.end_preface();
            }
            _ if self.skipping.is_some() => {}
            Word::Turn(text) => {
                self.turn(text, nth).map_err(|cause| format!("{number:#} {cause}"))?
            }
            Word::Removal(_) if self.expects_removal => self.expects_removal = false,
            Word::Removal(text) => {
                return Err(format!("{number:#} {} follows no mill", excerpt(text)));
            }
            Word::Number(..) => drop(self.preface.get_or_insert_default()),
            Word::Glyph(glyph) if self.at != NodeId::ROOT => {
                self.record.nodes[self.at.0].glyphs.push(glyph);
            }
            Word::Comment(text) => {
                let comment = &mut self.record.nodes[self.at.0].comment;
                append(self.preface.as_mut().unwrap_or(comment), text);
            }
            Word::OpenComment => return Err(format!("the {{ before {number:#} is never closed")),
            Word::Result(result) if result != "*" && self.variations.is_empty() => {
                if self.record.tag("Result").and_then(words::result) != Some(result) {
                    self.record.set_tag("Result", Some(result));
                }
            }
            Word::Glyph(_) | Word::Result(_) => {}
        }
        Ok(())
    }

    /// Keeps comments for which no turn came.
    fn end_preface(&mut self) {
        if let Some(preface) = self.preface.take().filter(|preface| !preface.is_empty()) {
            append(&mut self.record.nodes[self.at.0].comment, &preface);
        }
    }

    fn turn(&mut self, text: &str, nth: usize) -> Result<(), String> {
        let (position, number) = (self.record[self.at].position, self.record.number_at(self.at));
        if self.is_lettered && number.side == Side::White && text.parse() == Ok(number.number) {
            return Ok(());
        }
        let is_remark = |word: &&Word| matches!(word, Word::Comment(_) | Word::Glyph(_));
        let mut later = self.words[nth + 1..].iter().filter(|word| !is_remark(word));
        let next = later.next();
        let whole = match next {
            Some(Word::Removal(removal)) => format!("{text}{removal}"),
            _ => text.into(),
        };
        let rules = position.rules();
        let parsed = if self.is_lettered || !is_numbered(&whole) {
            position.parse_turn(&whole)
        } else {
            position.parse_turn_with(&whole, |name| foreign::numbered_point(rules, name))
        };
        match parsed {
            Ok(turn) => {
                self.at = self.record.add(self.at, turn);
                self.expects_removal = whole.len() > text.len();
                let preface = self.preface.take().filter(|preface| !preface.is_empty());
                if let Some(preface) = preface {
                    append(&mut self.record.nodes[self.at.0].preface, &preface);
                }
            }
            Err(error)
                if error.is_unfinished()
                    && matches!(next, None | Some(Word::Result(_) | Word::Close)) =>
            {
                self.notes.push(format!("{number:#} {error}, so that unfinished turn is left out"));
            }
            Err(error) if is_numbered(&whole) && !error.to_string().starts_with(&whole) => {
                return Err(format!("{whole}, that is {error}"));
            }
            Err(error) => return Err(error.to_string()),
        }
        Ok(())
    }
}

fn append(comment: &mut String, more: &str) {
    if !comment.is_empty() {
        comment.push('\n');
    }
    comment.push_str(more);
}
