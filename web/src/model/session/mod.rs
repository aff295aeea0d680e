//! All that the page decides, as a step from a state and an event to a state and its requests.
//!
//! ```text
//! Event → Session::update → what to draw
//!                         → Session::requests → Event::Answered
//! ```
//!
//! An event only notes what has happened. Then the view that is showing, and no other, `advance`s:
//! it does what is due, and asks for what it lacks.

mod book;
mod context;
mod eases;
mod editing;
mod errands;
mod explaining;
mod exploring;
mod learning;
mod outlook;
pub mod play;
pub mod puzzles;
mod retrying;
mod showing;
// They read the shipped tables from disk.
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
mod training;

use morris::record::NodeId;
use morris::{Game, Position, Rules, Turn};

use self::book::Book;
use self::context::Context;
pub use self::editing::Edit;
use self::editing::Editing;
pub use self::errands::{Answer, Request};
use self::errands::{Errands, Pause};
use self::explaining::{Explaining, Subject};
use self::exploring::Exploring;
use self::learning::Learning;
use self::outlook::Outlook;
use self::play::{PlayEvent, Playing};
use self::puzzles::{PuzzleEvent, Puzzles};
use self::retrying::Retrying;
use self::training::Training;
use super::desk::{Desk, Entry};
use super::tables::Tables;
use super::view::{Dialog, View};

pub enum Event {
    /// Back, Forward, or another address.
    Arrive(String, Option<Box<Entry>>),
    Open(Option<Dialog>),
    ChooseGame(Game),
    ChooseRules(Rules),
    /// A turn on the board.
    Turn(Turn),
    Step(isize),
    BestMove,
    BestLine,
    /// Goes to the first or the next position that shows why a turn is a mistake.
    ShowMe,
    /// Keeps the line that is being shown, to try other moves in it.
    ExploreTour,
    /// Leaves a mistake that is being tried again, for the next.
    NextMistake,
    BackToReview,
    RestartLesson,
    /// Asks to be shown the move that is being trained.
    TellMe,
    /// Trains the moves that are not due, too.
    TrainAll,
    Edit(Edit),
    Play(PlayEvent),
    Puzzle(PuzzleEvent),
    /// A table, or a part of one, has come or failed.
    TablesChanged,
    /// What has failed is to be tried again.
    Retry,
    Answered(Request, Answer),
}

pub struct Session {
    desk: Desk,
    dialog: Option<Dialog>,
    /// Whether this is a board in someone else's page.
    is_framed: bool,
    moment: Moment,
    outlook: Outlook,
    errands: Errands,
    book: Book,
    explaining: Explaining,
    exploring: Exploring,
    playing: Playing,
    retrying: Retrying,
    training: Training,
    editing: Editing,
    puzzles: Puzzles,
    learning: Learning,
}

/// For as long as this stays the same, so does whatever was begun for it: a pause, a hint, a try.
#[derive(Clone, PartialEq)]
struct Moment {
    view: View,
    edits: u32,
    node: NodeId,
    position: Position,
}

impl Session {
    /// The same `luck` gives the same games and endgames.
    pub fn new(desk: Desk, is_framed: bool, luck: u64) -> Session {
        let position = desk.position();
        let node = desk.cursor().id();
        Session {
            moment: Moment { view: View::Explore, edits: 0, node, position },
            outlook: Outlook::new(position),
            desk,
            dialog: None,
            is_framed,
            errands: Errands::default(),
            book: Book::default(),
            explaining: Explaining::default(),
            exploring: Exploring::default(),
            playing: Playing::new(luck),
            retrying: Retrying::default(),
            training: Training::default(),
            editing: Editing::default(),
            puzzles: Puzzles::new(luck),
            learning: Learning::default(),
        }
    }

    /// What is to be fetched, searched or waited for. Whatever was asked for before, and is not
    /// among these, is called off.
    pub fn requests(&self) -> impl Iterator<Item = &Request> {
        self.errands.open()
    }

    pub fn update(&mut self, event: Event, tables: &dyn Tables) {
        self.note(event, tables);
        self.settle(tables);
    }

    /// The same for a command of the desk's, which means the same in every view.
    pub fn command<T>(&mut self, command: impl FnOnce(&mut Desk) -> T, tables: &dyn Tables) -> T {
        let outcome = command(&mut self.desk);
        self.settle(tables);
        outcome
    }

    /// Does all that is due. One thing may lead to another: a turn to the end of the game, say.
    fn settle(&mut self, tables: &dyn Tables) {
        loop {
            self.follow_the_desk(tables);
            // A reason comes before the view's other long work, and may follow from what that does.
            self.explain(tables);
            self.advance(tables);
            self.explain(tables);
            self.errands.sweep();
            if self.moment == self.now() {
                return;
            }
        }
    }

    fn note(&mut self, event: Event, tables: &dyn Tables) {
        let view = self.desk.view().clone();
        let is_touring = self.explaining.tour().is_some();
        let Session { desk, dialog, outlook, errands, .. } = self;
        let mut cx = Context { desk, dialog, outlook, errands, tables };
        match (event, view) {
            (Event::Arrive(query, entry), _) => {
                *cx.dialog = None;
                cx.desk.arrive(&query, entry.map(|entry| *entry));
            }
            (Event::Open(dialog), _) => *cx.dialog = dialog,
            (Event::Answered(request, answer), _) => cx.errands.answer(&request, answer),
            (Event::Retry, _) => {
                cx.errands.forget_failures();
                self.puzzles.retry();
            }

            (Event::ChooseGame(game), View::Puzzles(..)) => {
                let rules = cx.desk.rules_for(game);
                self.puzzles.choose_rules(rules, cx.desk);
            }
            (Event::ChooseRules(rules), View::Puzzles(..)) => {
                self.puzzles.choose_rules(rules, cx.desk);
            }
            (Event::ChooseGame(game), _) => cx.desk.change_game(game),
            (Event::ChooseRules(rules), _) => cx.desk.change_rules(rules),

            (Event::ShowMe, _) => self.explaining.show_more(),
            (Event::BestMove, _) if is_touring => self.explaining.show_more(),
            (Event::Step(plies), _) if is_touring => self.explaining.step(plies),
            (Event::ExploreTour, View::Explore) => {
                if let Some(tour) = self.explaining.end_tour() {
                    cx.desk.explore_win(tour.win(), tour.plies());
                }
            }

            (Event::Turn(turn), View::Explore) => cx.desk.play(turn),
            (Event::Step(plies), View::Explore) if self.is_framed => cx.desk.step_in_frame(plies),
            (Event::Step(plies), View::Explore) => cx.desk.step(plies),
            (Event::BestMove, View::Explore) if !self.is_framed => {
                self.exploring.want_move(cx.desk)
            }
            (Event::BestLine, View::Explore) => self.exploring.want_line(),

            (Event::Turn(turn), View::Play) => self.playing.play(turn, cx.desk),
            (Event::Step(plies), View::Play) => cx.desk.step(plies),
            (Event::BestMove, View::Play) => self.playing.play_best(&mut cx),
            (Event::Play(event), View::Play) => self.playing.note(event, &mut cx),

            (Event::Turn(turn), View::Drill(_)) => self.retrying.try_turn(turn),
            (Event::NextMistake, View::Drill(_)) => self.retrying.go_on(&mut cx),
            (Event::BackToReview, View::Drill(_)) => self.retrying.leave(&mut cx),

            (Event::Turn(turn), View::Train(_)) => self.training.answer(turn),
            (Event::TellMe, View::Train(_)) => self.training.tell(),
            (Event::TrainAll, View::Train(_)) => self.training.go_through_all(cx.desk),

            (Event::Edit(edit), View::Edit(setup)) => self.editing.note(edit, setup, cx.desk),

            (Event::Turn(turn), View::Puzzles(..)) => self.puzzles.answer(turn),
            (Event::Step(plies), View::Puzzles(..)) => self.puzzles.step(plies),
            (Event::BestMove, View::Puzzles(..)) => {
                if let Some(turn) = self.puzzles.correction(self.explaining.why()) {
                    self.puzzles.answer(turn);
                }
            }
            (Event::Puzzle(event), _) => self.puzzles.note(event, cx.desk),

            (Event::Turn(turn), View::Learn(_)) => self.learning.answer(turn, cx.desk),
            (Event::RestartLesson, View::Learn(_)) => self.learning.restart(),

            // It says only that something has changed, or is for a view that has been left.
            _ => {}
        }
    }

    fn now(&self) -> Moment {
        let position = match self.desk.view() {
            View::Puzzles(..) => Some(self.puzzles.position(&self.desk)),
            View::Learn(_) => None,
            _ => self.desk.shown_position(),
        };
        Moment {
            view: self.desk.view().clone(),
            edits: self.desk.counters().edits,
            node: self.desk.cursor().id(),
            position: position.unwrap_or(self.desk.position()),
        }
    }

    /// Drops what was begun for a view, or a moment, that has passed.
    fn follow_the_desk(&mut self, tables: &dyn Tables) {
        let view = self.desk.view();
        self.puzzles.follow(view, tables);
        self.learning.follow(&self.desk);
        self.training.follow(&self.desk);
        if !matches!(view, View::Edit(_)) {
            self.editing = Editing::default();
        }
        let now = self.now();
        if now != self.moment {
            self.errands.next_moment();
            self.explaining.end_tour();
            self.exploring.next_moment(&self.desk);
            self.playing.next_moment();
            self.retrying = Retrying::default();
            self.moment = now;
        }
        if self.outlook.look(self.moment.position, tables) {
            self.explaining.look_again();
        }
    }

    fn advance(&mut self, tables: &dyn Tables) {
        let Session { desk, dialog, outlook, errands, .. } = self;
        let mut cx = Context { desk, dialog, outlook, errands, tables };
        cx.measured();
        match self.moment.view {
            View::Explore if self.is_framed => {}
            View::Explore => self.exploring.advance(&mut cx),
            View::Play => {
                self.playing.advance(&mut cx);
                if cx.desk.is_persons_turn() {
                    cx.fetch_ahead();
                }
            }
            View::Drill(_) => {}
            View::Train(_) => self.training.advance(&mut cx),
            View::Edit(_) => self.editing.advance(&mut cx),
            View::Puzzles(..) => self.puzzles.advance(&mut self.book, &mut cx),
            View::Learn(_) => {
                self.book.load(cx.errands);
                self.learning.advance(&mut cx);
            }
        }
    }

    fn explain(&mut self, tables: &dyn Tables) {
        let subject = self.turn_in_question();
        let Session { desk, dialog, outlook, errands, .. } = self;
        self.explaining.advance(subject, &mut Context { desk, dialog, outlook, errands, tables });
    }

    /// The turn that the view wants explained, if it is a mistake.
    fn turn_in_question(&mut self) -> Option<Subject> {
        let played = match self.moment.view {
            View::Explore if self.is_framed => return None,
            // It may cost downloads, which someone who only passes by has not asked for.
            View::Explore
                if !self.desk.wants_review() && !self.errands.has_passed(Pause::Thought) =>
            {
                return None;
            }
            View::Explore => self.desk.node().played()?,
            View::Play => self.playing.coach().mistake()?.played(),
            View::Drill(_) => return self.retrying.wrong_turn(self.outlook.latest(), &self.desk),
            View::Train(_) => return self.training.wrong_turn(),
            View::Puzzles(..) => return self.puzzles.solving()?.wrong_turn(),
            View::Edit(_) | View::Learn(_) => return None,
        };
        Some((played.position(), played.turn()))
    }
}
