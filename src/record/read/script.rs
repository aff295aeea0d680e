//! One game with its prose taken out, ready to be tried under any rules.

use super::action::{Action, Naming};
use super::error::{Fault, Note, check_limits};
use super::reading::Reading;
use super::replay::Replay;
use super::words::{Kind, Word, Words};
use super::{named, position};
use crate::game::position::Position;
use crate::game::rules::{Game, Removal, Rules};
use crate::text::is_break;

#[derive(Default)]
pub struct Script<'a> {
    pub words: Vec<Word<'a>>,
    /// Every text that gives the start.
    pub starts: Vec<&'a str>,
    /// Whether it is a bare list, as in an address: that has our names, and only whole turns.
    pub is_bare: bool,
    /// Whether we wrote it. Such a record may be numbered from anywhere.
    pub is_ours: bool,
}

/// A bare list with spaces for its `_` and its line breaks.
pub fn one_line(moves: &str) -> String {
    moves.replace(|c| c == '_' || is_break(c), " ")
}

impl<'a> Script<'a> {
    pub fn of_moves(line: &'a str) -> Script<'a> {
        let mut words: Vec<Word> = Words::new(line).take(super::error::MAX_WORDS).collect();
        for word in words.iter_mut().filter(|word| word.kind == Kind::Prose) {
            word.kind = Kind::Unreadable;
        }
        Script { words, is_bare: true, ..Script::default() }
    }

    pub fn check_limits(&self) -> Result<(), Fault> {
        let depths = self.words.iter().map(|word| {
            isize::from(word.kind == Kind::Open) - isize::from(word.kind == Kind::Close)
        });
        check_limits(self.words.iter().filter(|word| word.is_turn()).count(), depths)
    }

    pub fn read_as(&self, rules: Rules) -> Reading {
        let starts = self.starts.iter().map(|text| position::read(rules, text));
        match starts.collect::<Result<Vec<_>, _>>() {
            Err(error) => Reading::failed(Fault::Position(error)),
            Ok(starts) if starts.iter().any(|start| *start != starts[0]) => {
                Reading::failed(Fault::TwoStarts)
            }
            Ok(starts) => self.play(starts.first().copied().unwrap_or(Position::start(rules))),
        }
    }

    pub fn play(&self, start: Position) -> Reading {
        let names = self.words.iter().filter_map(Word::action).flat_map(Action::names);
        let (naming, named) = match Naming::of(names) {
            Naming::PlayOk => (Naming::PlayOk, Some(Note::PlayOkNumbers)),
            Naming::SouthAfrica if !self.is_bare && start.rules().board().size() == 24 => {
                (Naming::SouthAfrica, Some(Note::SouthAfricanNames))
            }
            _ => (Naming::Ours, None),
        };
        let mut replay = Replay::new(&self.words, start, naming);
        let first = replay.numbering.first();
        let is_late = first > 1 && start == Position::start(start.rules());
        if is_late && !self.is_ours {
            return Reading::failed(Fault::LateStart(first));
        }
        replay.notes.extend(named);
        replay.notes.extend(is_late.then_some(Note::NumberedFrom(first)));
        let error = replay.run();
        let Replay { record, mut notes, .. } = replay;
        let is_unfinished = |note: &mut Note| self.is_bare && matches!(note, Note::Unfinished(..));
        let unfinished = match notes.extract_if(.., is_unfinished).next() {
            Some(Note::Unfinished(number, error)) => Some(Fault::Illegal(number, None, error)),
            _ => None,
        };
        Reading { record: Some(record), error: error.or(unfinished.map(Into::into)), notes }
    }

    /// The plain games that fit the moves and what is `said`, or else the games with house rules.
    pub fn games_that_fit(&self, said: &[&str]) -> Vec<Rules> {
        let fits = |&rules: &Rules| {
            self.read_as(rules).error.is_none() && named::rules(said, rules, false) == Ok(rules)
        };
        let removals = [Removal::Standard, Removal::Any, Removal::Unmilled];
        let changes = removals.into_iter().flat_map(|removal| [(removal, false), (removal, true)]);
        let mut found = changes.map(|(removal, flips)| {
            let games = Game::ALL.iter().map(|&game| Rules::from(game).with_removal(removal));
            games.map(|rules| rules.with_flying(rules.flying() != flips)).filter(fits).collect()
        });
        found.find(|games: &Vec<Rules>| !games.is_empty()).unwrap_or_default()
    }
}
