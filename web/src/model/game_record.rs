//! A record as the account of a game.
//!
//! The players, the level and the result are tags, so whatever reads the PGN has them too.

use morris::Side;
use morris::play::Level;
use morris::record::Record;

use super::ending::{Ending, Reason};
use super::words::level_name;

const TYPE_TAGS: [&str; 2] = ["WhiteType", "BlackType"];
const NAME_TAGS: [&str; 2] = ["White", "Black"];
/// How far along the main line the game has got. Turns that were taken back lie beyond.
const PLIES_TAG: &str = "PlyCount";
const REASON_TAG: &str = "Termination";

/// Who plays a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Players {
    /// `None` when two people play.
    pub person: Option<Side>,
    pub level: Level,
}

impl Players {
    pub fn is_computer(self, side: Side) -> bool {
        self.person == Some(!side)
    }
}

/// A record as the account of a game that is, or was, played here.
pub trait GameRecord {
    fn players(&self) -> Option<Players>;
    fn set_players(&mut self, players: Players);
    /// Whether the computer's name says that tables of the whole game stood behind all its turns.
    fn is_computer_exact(&self) -> bool;
    /// Keeps that name true, before a turn that the computer chose with such tables or without.
    fn note_computers_turn(&mut self, is_exact: bool);
    /// Says how many turns of the main line have been played.
    fn set_reached(&mut self, plies: usize);
    fn ending(&self) -> Option<Ending>;
    fn set_ending(&mut self, ending: Option<Ending>);
    /// Whether it tells of a game that is over, or that others played.
    fn is_history(&self) -> bool;
    /// Takes out all that tells of a game, and leaves its moves and comments.
    fn clear_game(&mut self);
    /// Whether there is nothing in it worth keeping.
    fn is_blank(&self) -> bool;
}

impl GameRecord for Record {
    fn players(&self) -> Option<Players> {
        let level = self.tag("Level")?.parse().ok()?;
        let person = match TYPE_TAGS.map(|tag| self.tag(tag)) {
            [Some("human"), Some("human")] => None,
            [Some("human"), Some("program")] => Some(Side::White),
            [Some("program"), Some("human")] => Some(Side::Black),
            _ => return None,
        };
        Some(Players { person, level })
    }

    fn set_players(&mut self, players: Players) {
        let computer = computer_name(players.level, self.start().rules().is_small());
        for (side, tag) in Side::BOTH.into_iter().zip(NAME_TAGS) {
            put(self, tag, Some(if players.is_computer(side) { &computer } else { "Player" }));
        }
        for (side, tag) in Side::BOTH.into_iter().zip(TYPE_TAGS) {
            put(self, tag, Some(if players.is_computer(side) { "program" } else { "human" }));
        }
        put(self, "Level", Some(&players.level.to_string()));
    }

    fn is_computer_exact(&self) -> bool {
        let exact = computer_name(Level::Perfect, true);
        self.start().rules().is_small() || NAME_TAGS.iter().any(|tag| self.tag(tag) == Some(&exact))
    }

    fn note_computers_turn(&mut self, is_exact: bool) {
        let was_exact = self.is_computer_exact() || self.reached().plies() < 2;
        let tag = NAME_TAGS[usize::from(self.reached().position().mover() == Side::Black)];
        let names = [false, true].map(|is_exact| computer_name(Level::Perfect, is_exact));
        if !self.start().rules().is_small() && names.iter().any(|name| self.tag(tag) == Some(name))
        {
            put(self, tag, Some(&names[usize::from(was_exact && is_exact)]));
        }
    }

    fn set_reached(&mut self, plies: usize) {
        put(self, PLIES_TAG, Some(&plies.to_string()));
    }

    fn ending(&self) -> Option<Ending> {
        Some(Ending { score: self.score()?, reason: Reason::from_tag(self.tag(REASON_TAG)?)? })
    }

    fn set_ending(&mut self, ending: Option<Ending>) {
        self.set_score(ending.map(|ending| ending.score));
        put(self, REASON_TAG, ending.map(|ending| ending.reason.tag(self.start().rules())));
    }

    fn is_history(&self) -> bool {
        let has_names = NAME_TAGS.iter().any(|tag| self.tag(tag).is_some());
        self.score().is_some() || has_names && self.players().is_none()
    }

    fn clear_game(&mut self) {
        for tag in [NAME_TAGS, TYPE_TAGS, ["Level", PLIES_TAG], ["Result", REASON_TAG]].concat() {
            put(self, tag, None);
        }
    }

    fn is_blank(&self) -> bool {
        let (root, start) = (self.root(), self.start());
        let only_players = || {
            let mut bare = self.clone();
            bare.clear_game();
            bare.tags().next().is_none() && !self.is_history()
        };
        root.children().len() == 0
            && root.comment().trim().is_empty()
            && start == morris::Position::start(start.rules())
            && only_players()
    }
}

/// Gives the game a name of its own, or takes that away.
pub fn rename(record: &mut Record, name: &str) {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    put(record, "Event", Some(name.as_str()).filter(|name| !name.is_empty()));
}

fn put(record: &mut Record, tag: &str, value: Option<&str>) {
    record.set_tag(tag, value).expect("these tags have plain names, and values of one line");
}

fn computer_name(level: Level, is_exact: bool) -> String {
    format!("Computer ({})", level_name(level, is_exact))
}
