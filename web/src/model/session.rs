//! The game on the board, where the person is in it, and what they are doing with it.

use morris::game::Setup;
use morris::play::Level;
use morris::record::{Node, NodeId, Played, Record, Score};
use morris::{Game, Position, Rules, Side, Turn, Value};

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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drill {
    pub mistakes: Vec<Played>,
    /// Which of them is being tried.
    pub nth: usize,
}

impl Drill {
    pub fn current(&self) -> Option<Played> {
        self.mistakes.get(self.nth).copied()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    record: Record,
    at: NodeId,
    /// Stepping forward leads towards this position, so that a step back can be undone.
    tip: NodeId,
    pub(super) view: View,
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

    fn edit(&mut self) -> &mut Record {
        self.changes.edits += 1;
        &mut self.record
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    fn find(&self, id: NodeId) -> Node<'_> {
        self.record.node(id).unwrap_or(self.record.root())
    }

    /// Where the person is in the record.
    pub fn node(&self) -> Node<'_> {
        self.find(self.at)
    }

    pub fn position(&self) -> Position {
        self.node().position()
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
    pub fn line(&self) -> impl DoubleEndedIterator<Item = Node<'_>> {
        self.find(self.tip).end().path().into_iter()
    }

    pub fn positions(&self) -> Vec<Position> {
        self.line().map(Node::position).collect()
    }

    pub fn can_step(&self, plies: isize) -> bool {
        if plies < 0 { self.node().parent().is_some() } else { self.node().children().len() > 0 }
    }

    pub fn go(&mut self, to: NodeId) {
        if !self.find(self.tip).backwards().any(|node| node.id() == to) {
            self.tip = to;
        }
        self.at = to;
    }

    /// Moves along the line, no further than its ends.
    pub fn step(&mut self, plies: isize) {
        let wanted = self.node().plies().saturating_add_signed(plies);
        let reached = self.line().take(wanted.saturating_add(1)).last().map(Node::id);
        self.go(reached.unwrap_or_default());
    }

    /// Moves to the next or the previous variation of the nearest turn that has any.
    pub fn change_variation(&mut self, by: isize) {
        let other = self.node().backwards().find_map(|node| {
            let choices: Vec<NodeId> = node.parent()?.children().map(Node::id).collect();
            let here = choices.iter().position(|&id| id == node.id())? as isize;
            (choices.len() > 1)
                .then(|| choices[(here + by).rem_euclid(choices.len() as isize) as usize])
        });
        other.into_iter().for_each(|other| self.go(other));
    }

    /// Makes `turns` follow the current position, without moving on.
    pub fn extend(&mut self, turns: impl IntoIterator<Item = Turn>) {
        let at = self.at;
        let end = turns.into_iter().try_fold(at, |at, turn| self.edit().add(at, turn));
        self.go(end.unwrap_or(at));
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
        self.edit().add(at, turn).into_iter().for_each(|next| self.go(next));
    }

    fn cut_here(&mut self) {
        for child in self.node().children().map(Node::id).collect::<Vec<_>>() {
            let _ = self.edit().delete(child);
        }
        self.tip = self.at;
    }

    /// Deletes the variation that the current position is in, or the main line from here on.
    pub fn delete(&mut self) {
        let first = self.node().variation_start().unwrap_or(self.node());
        let (first, before) = (first.id(), first.parent().map(Node::id).unwrap_or_default());
        let _ = self.edit().delete(first);
        (self.at, self.tip) = (before, before);
        self.changes.pages += 1;
    }

    pub fn promote(&mut self) {
        let at = self.at;
        let _ = self.edit().promote(at);
    }

    pub fn comment(&mut self, text: &str) {
        let at = self.at;
        let _ = self.edit().set_comment(at, text);
    }

    pub fn show(&mut self, view: View) {
        self.changes.pages += u32::from(view != self.view);
        self.view = view;
    }

    pub fn set_up(&mut self, setup: Setup) {
        self.view = View::Edit(setup);
    }

    pub fn enter_puzzles(&mut self) {
        if !matches!(self.view, View::Puzzles(_)) {
            self.show(View::Puzzles(None));
        }
    }

    /// The first puzzle takes the place of the empty view, so that Back does not return to that.
    pub fn show_puzzle(&mut self, position: Position) {
        self.changes.pages += u32::from(self.view != View::Puzzles(None));
        self.view = View::Puzzles(Some(position));
    }

    /// Puts another record on the board, at the end of its main line.
    pub fn open(&mut self, record: Record, view: View) {
        self.at = record.end().id();
        (*self.edit(), self.tip, self.view) = (record, self.at, view);
        self.changes.records += 1;
        self.changes.pages += 1;
    }

    /// House rules stay with the board: flying on 16 points says nothing about 24.
    pub fn change_game(&mut self, game: Game) {
        let (old, plain) = (self.rules(), Rules::from(game));
        let kept = plain.with_flying(old.flying()).with_removal(old.removal());
        let kept = kept.with_placing_only(old.placing_only()).unwrap_or(kept);
        if old.game() != game {
            self.change_rules(if old.board().width() == plain.board().width() {
                kept
            } else {
                plain
            });
        }
    }

    /// Starts afresh under `rules`, in the same kind of view where there is one for every game.
    pub fn change_rules(&mut self, rules: Rules) {
        let view = match self.view {
            View::Play(game) => View::Play(Match::new(game.person)),
            View::Edit(_) => View::Edit(Setup::new(rules)),
            _ => View::Explore,
        };
        self.open(Record::new(Position::start(rules)), view);
    }

    pub fn new_game(&mut self, person: Option<Side>) {
        self.open(Record::new(Position::start(self.rules())), View::Play(Match::new(person)));
    }

    /// What the tutorial leads to.
    pub fn first_game(&mut self) {
        self.level = Level::Beginner;
        let start = Position::start(Rules::default());
        self.open(Record::new(start), View::Play(Match::new(Some(Side::White))));
    }

    pub fn enter_play(&mut self) {
        if !matches!(self.view, View::Play(_)) {
            self.play_from_here();
        }
    }

    /// Plays on from here. The game is a record of its own, so that take-backs harm no analysis.
    pub fn play_from_here(&mut self) {
        if self.position().end().is_some() {
            return self.new_game(Some(Side::White));
        }
        let (mut game, person) = (Record::new(self.record.start()), self.position().mover());
        let mut turns = self.node().path().into_iter().filter_map(Node::turn);
        if turns.try_fold(NodeId::ROOT, |at, turn| game.add(at, turn)).is_ok() {
            self.open(game, View::Play(Match::new(Some(person))));
        }
    }

    pub fn resign(&mut self) {
        let View::Play(game) = self.view else { return };
        let resigned = game.person.or(Some(self.position().mover()));
        self.show(View::Play(Match { resigned, ..game }));
    }

    /// Whether the draw is agreed. `value` is that of the game's last position.
    pub fn offer_draw(&mut self, value: Option<Value>) -> bool {
        let View::Play(game) = self.view else { return false };
        let is_agreed = game
            .person
            .is_none_or(|person| self.level.accepts_draw(!person, &self.positions(), value));
        self.show(View::Play(Match { is_agreed, ..game }));
        is_agreed
    }

    pub fn review(&mut self, [white, black]: [&str; 2], score: Option<Score>) {
        let _ = self.edit().set_tag("White", Some(white));
        let _ = self.edit().set_tag("Black", Some(black));
        self.edit().set_score(score);
        self.show(View::Explore);
    }

    /// The position before the person's last turn in a game.
    fn take_back_to(&self) -> Option<NodeId> {
        let View::Play(Match { person, .. }) = self.view else { return None };
        let is_theirs = |node: &Node| person.is_none_or(|side| side == node.position().mover());
        self.line().rev().skip(1).find(is_theirs).map(Node::id)
    }

    pub fn can_take_back(&self) -> bool {
        self.take_back_to().is_some()
    }

    pub fn take_back(&mut self) {
        if let (Some(before), &View::Play(game)) = (self.take_back_to(), &self.view) {
            self.at = before;
            self.cut_here();
            self.view = View::Play(Match::new(game.person));
            self.changes.pages += 1;
        }
    }

    pub fn start_drill(&mut self, mistakes: Vec<Played>) {
        self.drill(Drill { mistakes, nth: 0 });
    }

    /// Leaves the current mistake. A turn that `mended` it is worth keeping, as a variation.
    pub fn drill_on(&mut self, mended: Option<Turn>, is_done: bool) {
        let (View::Drill(drill), at) = (self.view.clone(), self.at) else { return };
        mended.map(|turn| self.edit().add(at, turn));
        self.drill(Drill { nth: if is_done { usize::MAX } else { drill.nth + 1 }, ..drill });
    }

    fn drill(&mut self, drill: Drill) {
        let before =
            drill.current().and_then(|played| self.find(played.node()).parent()).map(Node::id);
        before.into_iter().for_each(|before| self.go(before));
        self.view = if before.is_some() { View::Drill(drill) } else { View::Explore };
    }
}
