//! One try at a puzzle. The table judges every turn.

use morris::review::Refutation;
use morris::{Analysis, Position, RankedTurn, TableError, Tablebase, Turn, Value};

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
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Thinking,
    /// The turn was right, and the other side is about to resist.
    Right,
    Solved,
    /// The last turn was wrong, and got this value; or the tables cannot judge it.
    Wrong(Option<Value>),
    /// The person gave up.
    Shown,
}

impl Attempt {
    pub fn new(start: Position, source: Source) -> Attempt {
        Attempt { played: Walk { start, turns: Vec::new() }, state: State::Thinking, source }
    }

    pub fn position(&self) -> Position {
        self.played.shown(usize::MAX).position
    }

    /// Plays the person's turn. `analysis` is of the current position.
    pub fn answer(&mut self, turn: Turn, analysis: &Analysis) {
        self.played.turns.push(turn);
        let got = analysis.value_of(turn);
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
    pub fn task(&self, analysis: &Analysis) -> String {
        let side = self.played.start.mover();
        let is_drawn = analysis.value() == Some(Value::Draw);
        let may_be_right =
            |ranked: &&RankedTurn| ranked.value.is_none_or(|v| self.accepts(v, analysis));
        let aim = if is_drawn { "draws" } else { "wins" };
        match (self.source, analysis.value().and_then(Value::moves)) {
            (Source::Mined, Some(moves)) => format!("{side} to win in {moves}"),
            (Source::Endgames, _) if is_drawn => {
                format!("{side}: hold the draw for {MOVES_TO_HOLD} moves")
            }
            (Source::Endgames, Some(moves)) => format!("{side} to win; best play takes {moves}"),
            (Source::Endgames, None) => format!("{side} to win"),
            _ if analysis.turns().iter().filter(may_be_right).count() == 1 => {
                format!("{side}: find the only move that {aim}")
            }
            _ => format!("{side}: find a move that {aim}"),
        }
    }

    /// Plays the best defence to a right turn.
    pub fn resist(&mut self, analysis: &Analysis) {
        self.played.turns.extend(analysis.best());
        self.state = if self.position().end().is_some() { State::Solved } else { State::Thinking };
    }

    /// All that there is to step through, and what to say. After a wrong turn the line goes on with
    /// its refutation; after giving up, it is the solution.
    pub fn account(&self, table: &Tablebase) -> Result<(Walk, String), TableError> {
        let mut walk = self.played.clone();
        let position = self.position();
        let last = self.played.turns.last();
        if matches!(self.state, State::Wrong(_) | State::Shown) {
            let line = table.best_line(&position)?;
            let holds = table.analyse(&position)?.best().filter(|_| line.is_empty());
            walk.turns.extend(line.into_iter().map(|(_, turn)| turn).chain(holds));
        }
        let text = match (self.state, last) {
            (State::Solved, _) => "Solved!".into(),
            (State::Shown, _) => "This is the solution. Step through it.".into(),
            (_, None) => String::new(),
            (State::Thinking | State::Right, _) if self.source == Source::Endgames => {
                let value = table.value(&position)?;
                match value.and_then(Value::moves) {
                    Some(moves) => format!("Still winning: {moves} more with best play."),
                    None if value == Some(Value::Draw) => {
                        format!("Held for {} of {MOVES_TO_HOLD}.", self.moves())
                    }
                    None => "Still winning.".into(),
                }
            }
            (State::Thinking | State::Right, _) => "Right. Go on.".into(),
            (State::Wrong(None), Some(turn)) => {
                format!("The tables cannot judge {turn}. Try another.")
            }
            (State::Wrong(Some(value)), Some(turn)) => {
                let reply = walk.turns.get(self.played.turns.len());
                match (value, Refutation::of(table, &position)?, reply) {
                    (Value::Win(_) | Value::WinWithoutDistance, ..) => {
                        format!("{turn} wins too, but more slowly.")
                    }
                    (_, Some(refutation), _) => format!("No: {turn} {value}. It {refutation}."),
                    (Value::Draw, _, Some(reply)) => {
                        format!("No: {turn} only draws. {} holds with {reply}.", position.mover())
                    }
                    _ => format!("No: {turn} {value}."),
                }
            }
        };
        Ok((walk, text))
    }
}
