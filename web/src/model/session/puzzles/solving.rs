//! The person at one puzzle: their attempt, the defence, and the board that shows both.

use morris::review::Why;
use morris::words::Message;
use morris::{Analysis, Outcome, Position, Turn, Value, message};

use crate::model::attempt::{Account, Attempt, State};
use crate::model::desk::Desk;
use crate::model::known::Known;
use crate::model::scene::Shown;
use crate::model::session::context::Context;
use crate::model::session::errands::Pause;
use crate::model::session::explaining::Subject;
use crate::model::source::Source;
use crate::model::walk::Walk;

pub struct Solving {
    attempt: Attempt,
    /// What the tables say where it began, or why that is no puzzle; `None` until they have.
    goal: Option<Result<Analysis, Message>>,
    /// The person's turn, until the table is there to judge it.
    unjudged: Option<Turn>,
    account: Option<Account>,
    /// Where the person has stepped to, if they have.
    stepped: Option<usize>,
}

impl Solving {
    pub(super) fn new(start: Position, source: Source) -> Solving {
        let attempt = Attempt::new(start, source);
        Solving { attempt, goal: None, unjudged: None, account: None, stepped: None }
    }

    pub fn start(&self) -> Position {
        self.attempt.played.start
    }

    pub fn is_sound(&self) -> bool {
        matches!(self.goal, Some(Ok(_)))
    }

    pub fn is_wrong(&self) -> bool {
        matches!(self.attempt.state, State::Wrong(_))
    }

    pub fn has_slipped(&self) -> bool {
        matches!(self.attempt.state, State::Slipped(..))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.attempt.state, State::Solved | State::Shown)
    }

    pub(in crate::model::session) fn wrong_turn(&self) -> Option<Subject> {
        if let State::Slipped(turn, _) = self.attempt.state {
            return Some((self.position(), turn));
        }
        let (&turn, earlier) = self.attempt.played.turns.split_last()?;
        let position = self.attempt.played.shown(earlier.len()).position;
        if self.is_wrong() { Some((position, turn)) } else { None }
    }

    pub(super) fn position(&self) -> Position {
        self.attempt.position()
    }

    pub(super) fn start_again(&mut self) {
        let goal = self.goal.take();
        *self = Solving { goal, ..Solving::new(self.start(), self.attempt.source) };
    }

    pub(super) fn reveal(&mut self, desk: &mut Desk) {
        if self.is_sound() {
            self.start_again();
            self.attempt.state = State::Shown;
            self.keep_the_result(desk);
        }
    }

    pub(super) fn answer(&mut self, turn: Turn) {
        if self.shown().is_playable {
            self.unjudged = Some(turn);
        }
    }

    pub(super) fn advance(&mut self, cx: &mut Context) {
        let position = self.position();
        let known = cx.outlook.known().clone();
        let known = known.and_then(|known| cx.tables.unless_cut_short(&position, known));
        if let Known::Ready(analysis) = &known {
            if position == self.start() {
                self.goal = Some(goal(&position, analysis));
            }
            if let Some(turn) = self.unjudged.take() {
                self.attempt.answer(turn, analysis);
                return self.keep_the_result(cx.desk);
            }
        }
        if self.account.is_none() {
            self.account = cx.tables.ask(position.rules(), |t| self.attempt.account(t)).ready();
        }
        if self.attempt.state == State::Right {
            if known.is_ready() {
                self.resist(cx);
            }
        } else if self.stepped.is_none() && self.can_step(1) && cx.errands.has_passed(Pause::Beat) {
            // The first turn of a refutation, or of the solution, shows by itself.
            self.step(1);
        }
    }

    fn resist(&mut self, cx: &mut Context) {
        if let Known::Ready(analysis) = cx.ranked()
            && cx.errands.has_passed(Pause::Beat)
        {
            self.attempt.resist(&analysis);
            self.keep_the_result(cx.desk);
        }
    }

    /// Follows a change of the attempt.
    fn keep_the_result(&mut self, desk: &mut Desk) {
        self.account = None;
        self.stepped = None;
        match self.attempt.state {
            State::Solved => desk.mark_solved(self.attempt.source, &self.start()),
            // Only one's own mistakes must be mended at the first try.
            State::Wrong(_) if self.attempt.source != Source::Mistakes => {}
            State::Wrong(_) | State::Shown => desk.mark_failed(self.attempt.source, &self.start()),
            State::Thinking | State::Right | State::Slipped(..) => {}
        }
    }

    fn walk(&self) -> &Walk {
        self.account.as_ref().map_or(&self.attempt.played, |account| &account.walk)
    }

    fn plies(&self) -> usize {
        self.stepped.unwrap_or(self.attempt.played.turns.len())
    }

    pub(super) fn step(&mut self, plies: isize) {
        self.stepped = Some(self.walk().step(self.plies(), plies));
    }

    pub(super) fn can_step(&self, plies: isize) -> bool {
        self.walk().step(self.plies(), plies) != self.plies()
    }

    pub(super) fn shown(&self) -> Shown {
        let is_at_end = self.plies() == self.attempt.played.turns.len();
        let is_to_move = self.attempt.state == State::Thinking || self.has_slipped();
        let is_open = is_to_move && self.unjudged.is_none();
        let is_playable = is_at_end && is_open && self.is_sound();
        Shown { is_playable, ..self.walk().shown(self.plies()) }
    }

    pub(super) fn task(&self) -> Option<Message> {
        Some(match self.goal.as_ref()? {
            Ok(goal) => self.attempt.task(goal),
            Err(refusal) => refusal.clone(),
        })
    }

    pub(super) fn words(&self, why: Option<&Why>, desk: &Desk) -> Option<Message> {
        if let Some(turn) = self.unjudged {
            return Some(message!("try-waiting", turn));
        }
        let words = self.account.as_ref()?.words.clone()?.then(why.and_then(Why::reason));
        let comes_back = message!("puzzle-comes-back");
        Some(match self.attempt.state {
            State::Slipped(..) => words.then(why.map(Why::advice)),
            _ if !desk.has_failed(self.attempt.source, &self.start()) => words,
            State::Solved => message!("puzzle-right").then(comes_back),
            State::Shown => words.then(comes_back),
            _ => words,
        })
    }
}

fn goal(start: &Position, analysis: &Analysis) -> Result<Analysis, Message> {
    match analysis.value().map(Value::outcome) {
        _ if start.end().is_some() => Err(message!("no-puzzle-over")),
        Some(Outcome::Loss) => Err(message!("no-puzzle-lost", side = start.mover())),
        Some(_) if analysis.best().is_some() => Ok(analysis.clone()),
        _ => Err(message!("no-puzzle-unknown")),
    }
}
