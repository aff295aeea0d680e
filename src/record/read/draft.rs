//! Reads one game of a text: finds its start and its rules, plays it, and notes what was assumed.

use super::error::{Fault, Note};
use super::games::Draft;
use super::link::Link;
use super::reading::Reading;
use super::script::{Script, one_line};
use super::words::{Kind, Word};
use super::{named, position, prose, tags, unread};
use crate::game::rules::{Game, Rules};
use crate::record::tree::START_TAGS;
use crate::text::{excerpt, is_break, is_garbled};

const QUOTED_PARTS: usize = 3;
const LISTED_NOTES: usize = 8;

/// Reads one game of a text. If it names no rules it has those of the `heading`, which start as the
/// `selected` ones, and which its own words change for the games after it.
pub fn read(mut draft: Draft, selected: Rules, heading: &mut Rules) -> Reading {
    let words = draft.lines.iter().flat_map(|line| &line.words).map(|word| word.text);
    let is_garbled =
        words.chain(draft.tags.iter().map(|(_, value)| value.as_str())).any(is_garbled);
    let mut reading = read_draft(&mut draft, selected, heading).unwrap_or_else(Reading::failed);
    match &mut reading.error {
        Some(error) => error.is_garbled = is_garbled,
        None if is_garbled => reading.notes.insert(0, Note::Garbled),
        None => {}
    }
    if reading.notes.len() > LISTED_NOTES {
        let more = reading.notes.split_off(LISTED_NOTES - 1).len();
        reading.notes.push(Note::More(more));
    }
    reading
}

fn read_draft(draft: &mut Draft, selected: Rules, heading: &mut Rules) -> Result<Reading, Fault> {
    draft.fault.take().map_or(Ok(()), Err)?;
    let link = draft.link.map(Link::read);
    let mut lines = std::mem::take(&mut draft.lines);
    let is_playok =
        draft.tag("Site").is_some_and(|site| site.to_ascii_lowercase().contains("playok"));
    let variant = draft.tag("Variant");
    let tagged = match &link {
        Some(link) => Some(tags::variant(&link.game)?.unwrap_or_default()),
        None => tags::variant(variant.unwrap_or(""))?.or(is_playok.then_some(Game::Nine.into())),
    };
    let has_end = lines.iter().flat_map(|line| &line.words).any(Word::is_end);
    let is_ours = has_end && tagged.is_some_and(|rules| variant == Some(&rules.to_string()));

    let linked = link.as_ref().map(|link| link.position.as_str()).filter(|text| !text.is_empty());
    let others =
        ["SetUp", "StartFEN", "StartPosition"].into_iter().filter_map(|name| draft.tag(name));
    let other = others.filter(|_| !is_ours).find(|value| position::skip(value).is_some());
    let starts = [draft.start, draft.tag("Position"), draft.tag("FEN"), other, linked];
    let starts: Vec<&str> = starts.into_iter().flatten().collect();
    unread::check(&lines)?;
    let mut sifted = prose::sift(&mut lines);
    if starts.is_empty() && !is_ours {
        unread::check_head(draft, &sifted.head)?;
    }
    let moves = link.as_ref().map(|link| one_line(&link.moves));
    if let Some(moves) = &moves {
        // The link is the whole game, but a mail may have broken it in two.
        let tail = sifted.words.iter().find(|word| word.is_move() || word.kind == Kind::Doubtful);
        let tail = tail.map(|word| Word { kind: Kind::Doubtful, ..*word });
        sifted.words = Script::of_moves(moves).words;
        sifted.words.extend(tail);
    }
    let asides = sifted.words.iter().filter(|word| word.kind == Kind::Aside);
    sifted.ignored.extend(asides.map(|word| word.text));
    let script = Script { words: sifted.words, starts, is_bare: link.is_some(), is_ours };
    if !draft.is_unlimited {
        script.check_limits()?;
    }

    let mut said = sifted.ignored.clone();
    if tagged.is_none() {
        said.extend(["Event", "Game", "Rules"].into_iter().filter_map(|name| draft.tag(name)));
    }
    let given = tagged.unwrap_or(*heading);
    let named = named::rules(&said, given, tagged.is_some());
    let rules = named.clone().unwrap_or(given);
    let mut reading = named.map_or_else(Reading::failed, |rules| script.read_as(rules));
    if tagged.is_none() {
        *heading = rules;
        if let Some(error) = &mut reading.error {
            error.fits = script.games_that_fit(&said);
        }
    }
    if let Some(record) = &mut reading.record {
        let is_kept = |name: &str| !START_TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name));
        let kept = draft.tags.iter().filter(|(name, _)| is_kept(name));
        record.tags = kept.map(|(name, value)| (name.to_string(), value.clone())).collect();
        record.end_at_ply_count();
        if !sifted.titles.is_empty() && record.tag("Event").is_none() {
            record.put_tag("Event", Some(&sifted.titles.join(" ").replace(is_break, " ")));
        }
        if let Some(Kind::End(Some(score))) =
            script.words.iter().rfind(|word| !word.is_annotation()).map(|word| word.kind)
            && reading.error.is_none()
        {
            record.set_score(Some(score));
        }
    }
    reading.notes.retain(|note| !(is_playok && *note == Note::PlayOkNumbers));
    if let Some(moves) = sifted.apart.filter(|_| !script.words.iter().any(Word::is_number)) {
        reading.notes.push(Note::Joined(excerpt(moves)));
    }
    sifted.ignored.retain(|text| !named::is_statement(text));
    if !sifted.ignored.is_empty() {
        let more = sifted.ignored.len().saturating_sub(QUOTED_PARTS);
        let quoted = sifted.ignored.into_iter().take(QUOTED_PARTS).map(excerpt).collect();
        reading.notes.insert(0, Note::Ignored(quoted, more));
    }
    if rules != tagged.unwrap_or(selected) {
        reading.notes.insert(0, Note::Named(rules));
    } else if tagged.is_none() && variant.is_some() {
        reading.notes.insert(0, Note::Assumed(rules));
    }
    // Our own tag is the id, which has no capital.
    reading.notes.extend((variant == Some("Morabaraba")).then_some(Note::NoReturnRule));
    Ok(reading)
}
