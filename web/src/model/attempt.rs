//! One try at a puzzle. The table judges every turn.

use morris::words::Message;
use morris::{
    Analysis, Outcome, Position, RankedTurn, TableError, Tablebase, Turn, Value, message,
};

use super::source::Source;
use super::walk::Walk;

/// A drawn endgame is held after so many moves.
const MOVES_TO_HOLD: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    /// What both sides have played.
    pub played: Walk,
    pub state: State,
    pub source: Source,
    /// How many wrong turns of a drill have been taken back.
    slips: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Thinking,
    /// The turn was right, and the other side is about to resist.
    Right,
    Solved,
    /// The last turn was wrong, and got this value; or the tables cannot judge it.
    Wrong(Option<Value>),
    /// This turn of a drill got this worse value. It is not played, and the drill goes on.
    Slipped(Turn, Value),
    /// The person gave up.
    Shown,
}

/// All that there is to step through, and what to say of it.
pub struct Account {
    pub walk: Walk,
    pub words: Option<Message>,
}

impl Attempt {
    pub fn new(start: Position, source: Source) -> Attempt {
        let played = Walk { start, turns: Vec::new() };
        Attempt { played, state: State::Thinking, source, slips: 0 }
    }

    pub fn position(&self) -> Position {
        self.played.shown(usize::MAX).position
    }

    /// Plays the person's turn. `analysis` is of the current position.
    pub fn answer(&mut self, turn: Turn, analysis: &Analysis) {
        let got = analysis.value_of(turn);
        if let Some(value) = got
            && self.source == Source::Endgames
            && !self.accepts(value, analysis)
        {
            self.slips += 1;
            self.state = State::Slipped(turn, value);
            return;
        }
        self.played.turns.push(turn);
        let Some(value) = got.filter(|&value| self.accepts(value, analysis)) else {
            self.state = State::Wrong(got);
            return;
        };
        let goes_on = match self.source {
            Source::Mined => value.plies().is_some() && Some(value) == analysis.value(),
            Source::Endgames => value != Value::Draw || self.moves() < MOVES_TO_HOLD,
            Source::Mistakes => false,
        };
        self.state =
            if goes_on && self.position().end().is_none() { State::Right } else { State::Solved };
    }

    /// How many the person has made.
    fn moves(&self) -> usize {
        self.played.turns.len().div_ceil(2)
    }

    /// A mined puzzle asks for the shortest win, where the distances are known.
    fn accepts(&self, value: Value, analysis: &Analysis) -> bool {
        analysis.value().is_some_and(|best| {
            let is_bare = value.lacks_distance() || best.lacks_distance();
            value == best
                || (is_bare || self.source != Source::Mined) && value.outcome() == best.outcome()
        })
    }

    /// What the person must do, given the `analysis` of a start that is won or drawn.
    pub fn task(&self, analysis: &Analysis) -> Message {
        let side = self.played.start.mover();
        let is_drawn = analysis.value() == Some(Value::Draw);
        let may_be_right =
            |ranked: &&RankedTurn| ranked.value.is_none_or(|value| self.accepts(value, analysis));
        let right = analysis.turns().iter().filter(may_be_right).count();
        match (self.source, analysis.value().and_then(Value::moves)) {
            (Source::Mined, Some(moves)) => message!("puzzle-win-in", side, moves),
            (Source::Endgames, _) if is_drawn => {
                message!("puzzle-hold", side, moves = MOVES_TO_HOLD)
            }
            (Source::Endgames, moves) => message!("puzzle-play-out", side, moves),
            _ if is_drawn => message!("puzzle-find-draw", side, right),
            _ => message!("puzzle-find-win", side, right),
        }
    }

    /// Plays the best defence to a right turn.
    pub fn resist(&mut self, analysis: &Analysis) {
        self.played.turns.extend(analysis.best());
        self.state = if self.position().end().is_some() { State::Solved } else { State::Thinking };
    }

    /// After a wrong turn the line goes on with its refutation; after giving up, it is the solution.
    pub fn account(&self, table: &Tablebase) -> Result<Account, TableError> {
        let sequel = self.sequel(table)?;
        let words = match (self.state, self.played.turns.last()) {
            (State::Solved, _) => Some(message!("puzzle-solved", slips = self.slips)),
            (State::Slipped(turn, value), _) => Some(correction(turn, value)),
            (State::Shown, _) => Some(message!("puzzle-shown")),
            (_, None) => None,
            (State::Thinking | State::Right, _) => Some(self.encouragement(table)?),
            (State::Wrong(None), Some(&turn)) => Some(message!("try-unknown", turn)),
            (State::Wrong(Some(value)), Some(&turn)) => Some(correction(turn, value)),
        };
        let mut walk = self.played.clone();
        walk.turns.extend(sequel);
        Ok(Account { walk, words })
    }

    /// Best play from where a failed attempt has stopped. In a draw that is one turn.
    fn sequel(&self, table: &Tablebase) -> Result<Vec<Turn>, TableError> {
        if !matches!(self.state, State::Wrong(_) | State::Shown) {
            return Ok(Vec::new());
        }
        let line = table.best_line(&self.position())?;
        if line.is_empty() {
            return Ok(Vec::from_iter(table.analyse(&self.position())?.best()));
        }
        Ok(line.into_iter().map(|(_, turn)| turn).collect())
    }

    fn encouragement(&self, table: &Tablebase) -> Result<Message, TableError> {
        if self.source != Source::Endgames {
            return Ok(message!("puzzle-go-on"));
        }
        Ok(match table.value(&self.position())? {
            Some(Value::Draw) => message!("puzzle-held", moves = self.moves(), all = MOVES_TO_HOLD),
            value => message!("puzzle-still-winning", moves = value.and_then(Value::moves)),
        })
    }
}

/// What is wrong with `turn`, which has got `value`.
fn correction(turn: Turn, value: Value) -> Message {
    match value.outcome() {
        Outcome::Win => message!("puzzle-slower", turn),
        Outcome::Draw => message!("puzzle-only-draws", turn),
        Outcome::Loss => message!("try-wrong", turn, ..value),
    }
}
