//! The game on the board, where the person is in it, and what they are doing with it.

use morris::internal::{Level, NodeId, Record, Setup};
use morris::{Position, Rules, Side, Turn};

#[derive(Clone, Debug, PartialEq)]
pub enum View {
    Explore,
    Play(Match),
    /// Trying one's mistakes again.
    Drill(Drill),
    Edit(Setup),
    Puzzles(Option<Position>),
    Learn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    /// `None` when two people play.
    pub person: Option<Side>,
    pub resigned: Option<Side>,
    /// Whether a draw has been agreed.
    pub is_agreed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    /// The position before each mistake that is still to be mended, the current one first.
    pub spots: Vec<NodeId>,
    pub total: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    record: Record,
    at: NodeId,
    /// Stepping forward leads towards this position, so that a step back can be undone.
    tip: NodeId,
    pub view: View,
    pub level: Level,
    pub changes: Changes,
}

/// Counters that tell the outside world what kind of thing has happened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    /// Another record has taken the place of the last.
    pub records: u32,
    /// The record has changed in any way.
    pub edits: u32,
    /// The Back button should return to what was there before.
    pub pages: u32,
}

impl Match {
    pub fn new(person: Option<Side>) -> Match {
        Match { person, resigned: None, is_agreed: false }
    }
}

impl Session {
    pub fn new(record: Record) -> Session {
        let (at, level, changes) = (NodeId::ROOT, Level::default(), Changes::default());
        Session { record, at, tip: at, view: View::Explore, level, changes }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn edit(&mut self) -> &mut Record {
        self.changes.edits += 1;
        &mut self.record
    }

    pub fn at(&self) -> NodeId {
        self.at
    }

    pub fn position(&self) -> Position {
        self.record[self.at].position
    }

    pub fn last_turn(&self) -> Option<Turn> {
        self.record[self.at].from.map(|(_, turn)| turn)
    }

    /// The turn that stepping forward plays.
    pub fn next_turn(&self) -> Option<Turn> {
        let line = self.line();
        line.into_iter()
            .find_map(|id| self.record[id].from.filter(|from| from.0 == self.at))
            .map(|from| from.1)
    }

    /// The game that the page is showing.
    pub fn rules(&self) -> Rules {
        match &self.view {
            View::Edit(setup) => setup.rules(),
            View::Puzzles(Some(position)) => position.rules(),
            _ => self.position().rules(),
        }
    }

    /// The line that the step buttons move along, from the start to its end.
    pub fn line(&self) -> Vec<NodeId> {
        self.record.line_through(self.tip)
    }

    pub fn positions(&self) -> Vec<Position> {
        self.line().into_iter().map(|id| self.record[id].position).collect()
    }

    pub fn is_at_end(&self) -> bool {
        self.record[self.at].children.is_empty()
    }

    pub fn go(&mut self, to: NodeId) {
        if !self.record.path_to(self.tip).contains(&to) {
            self.tip = to;
        }
        self.at = to;
    }

    /// Moves along the line, no further than its ends.
    pub fn step(&mut self, plies: isize) {
        let line = self.line();
        let here = line.iter().position(|&id| id == self.at).unwrap_or(0);
        self.go(line[here.saturating_add_signed(plies).min(line.len() - 1)]);
    }

    /// Moves to the next or the previous variation of the nearest turn that has any.
    pub fn change_variation(&mut self, by: isize) {
        for pair in self.record.path_to(self.at).windows(2).rev() {
            let choices = &self.record[pair[0]].children;
            if choices.len() > 1 {
                let here = choices.iter().position(|&id| id == pair[1]).unwrap_or(0) as isize;
                return self.go(choices[(here + by).rem_euclid(choices.len() as isize) as usize]);
            }
        }
    }

    /// Makes `turns` follow the current position, without moving on.
    pub fn extend(&mut self, turns: &[Turn]) {
        let at = self.at;
        let end = turns.iter().fold(at, |at, &turn| self.edit().add(at, turn));
        self.go(end);
        self.at = at;
    }

    /// Plays a turn that the person has chosen.
    pub fn play(&mut self, turn: Turn) {
        self.reply(turn);
        self.changes.pages += 1;
    }

    /// Plays the computer's turn, which Back undoes together with the person's.
    pub fn reply(&mut self, turn: Turn) {
        if matches!(self.view, View::Play(_)) {
            self.cut_here();
        }
        let at = self.at;
        let next = self.edit().add(at, turn);
        self.go(next);
    }

    fn cut_here(&mut self) {
        for child in self.record[self.at].children.clone() {
            self.edit().delete(child);
        }
        self.tip = self.at;
    }

    /// Deletes the variation that the current position is in, or the main line from here on.
    pub fn delete(&mut self) {
        let first = self.record.variation_start(self.at).unwrap_or(self.at);
        self.at = self.edit().delete(first);
        self.tip = self.at;
        self.changes.pages += 1;
    }

    pub fn show(&mut self, view: View) {
        self.view = view;
        self.changes.pages += 1;
    }

    /// Puts another record on the board, at the end of its main line.
    pub fn open(&mut self, record: Record, view: View) {
        self.at = record.line_through(NodeId::ROOT).pop().unwrap_or_default();
        (*self.edit(), self.tip) = (record, self.at);
        self.changes.records += 1;
        self.show(view);
    }

    /// Starts afresh under `rules`, in the same kind of view where there is one for every game.
    pub fn restart(&mut self, rules: Rules) {
        let view = match self.view {
            View::Play(game) => View::Play(Match::new(game.person)),
            View::Edit(_) => View::Edit(Setup::new(rules)),
            _ => View::Explore,
        };
        self.open(Record::new(Position::start(rules)), view);
    }

    /// Plays on from here. The game is a record of its own, so that take-backs harm no analysis.
    pub fn play_from_here(&mut self) {
        let is_over = self.position().end().is_some();
        let start =
            if is_over { Position::start(self.position().rules()) } else { self.record.start() };
        let mut game = Record::new(start);
        let turns = self.record.turns(&self.record.path_to(self.at));
        let end =
            turns.into_iter().filter(|_| !is_over).fold(NodeId::ROOT, |at, t| game.add(at, t));
        let person = game[end].position.mover();
        self.open(game, View::Play(Match::new(Some(person))));
    }

    /// The position before the person's last turn in a game.
    pub fn take_back_to(&self) -> Option<NodeId> {
        let View::Play(Match { person, .. }) = self.view else { return None };
        let is_theirs = |id: &NodeId| person.is_none_or(|p| p == self.record[*id].position.mover());
        self.line().into_iter().rev().skip(1).find(is_theirs)
    }

    pub fn take_back(&mut self) {
        if let (Some(before), &View::Play(game)) = (self.take_back_to(), &self.view) {
            self.at = before;
            self.cut_here();
            self.show(View::Play(Match::new(game.person)));
        }
    }

    /// Puts the person before the first of `spots`; with none left, the drill is over.
    pub fn drill(&mut self, spots: Vec<NodeId>, total: usize) {
        self.view = match spots.first() {
            Some(&first) => {
                self.go(first);
                View::Drill(Drill { spots, total })
            }
            None => View::Explore,
        };
    }
}
