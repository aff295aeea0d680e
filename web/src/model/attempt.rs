//! One try at a puzzle. The table judges every turn.

use morris::review::Refutation;
use morris::{Analysis, Position, RankedTurn, Side, TableError, Tablebase, Turn, Value};

use super::walk::Walk;

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    /// What both sides have played.
    pub played: Walk,
    pub state: State,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Thinking,
    /// The turn was right, and the other side is about to resist.
    Right,
    Solved,
    /// The last turn was wrong, and got this value.
    Wrong(Value),
    /// The person gave up.
    Shown,
}

impl Attempt {
    pub fn new(start: Position) -> Attempt {
        Attempt { played: Walk { start, turns: Vec::new() }, state: State::Thinking }
    }

    pub fn position(&self) -> Position {
        self.played.shown(usize::MAX).position
    }

    /// Plays the person's turn. `analysis` is of the current position.
    pub fn answer(&mut self, turn: Turn, analysis: &Analysis) {
        let Some(value) = analysis.value_of(turn) else { return };
        self.played.turns.push(turn);
        self.state = if !may_be_best(value, analysis) {
            State::Wrong(value)
        } else if value.plies().is_none()
            || Some(value) != analysis.value()
            || self.position().end().is_some()
        {
            State::Solved
        } else {
            State::Right
        };
    }

    /// Plays the best defence to a right turn.
    pub fn resist(&mut self, analysis: &Analysis) {
        self.played.turns.extend(analysis.best());
        self.state = if self.position().end().is_some() { State::Solved } else { State::Thinking };
    }

    /// All that there is to step through, and what to say. After a wrong turn the line goes on with
    /// its refutation; after giving up, it is the solution.
    pub fn account(&self, table: &Tablebase) -> Result<(Walk, String), TableError> {
        let (mut walk, position, last) =
            (self.played.clone(), self.position(), self.played.turns.last());
        if matches!(self.state, State::Wrong(_) | State::Shown) {
            let line = table.best_line(&position)?;
            let holds = table.analyse(&position)?.best().filter(|_| line.is_empty());
            walk.turns.extend(line.into_iter().map(|(_, turn)| turn).chain(holds));
        }
        let text = match (self.state, last) {
            (State::Solved, _) => "Solved!".into(),
            (State::Shown, _) => "This is the solution. Step through it.".into(),
            (_, None) => String::new(),
            (State::Thinking | State::Right, _) => "Right. Go on.".into(),
            (State::Wrong(value), Some(turn)) => {
                let reply = walk.turns.get(self.played.turns.len());
                match (value, Refutation::of(table, &position)?, reply) {
                    (Value::Win(_), ..) => format!("{turn} wins too, but more slowly."),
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

/// Where a distance is missing, any turn that keeps the result will do.
fn may_be_best(value: Value, analysis: &Analysis) -> bool {
    analysis.value().is_some_and(|best| {
        let is_bare = value.lacks_distance() || best.lacks_distance();
        value == best || is_bare && value.outcome() == best.outcome()
    })
}

/// What `side` must do in a won or drawn position.
pub fn task(side: Side, analysis: &Analysis) -> String {
    let may_be_right = |ranked: &&RankedTurn| ranked.value.is_none_or(|v| may_be_best(v, analysis));
    let aim = if analysis.value() == Some(Value::Draw) { "draws" } else { "wins" };
    match (
        analysis.value().and_then(Value::moves),
        analysis.turns().iter().filter(may_be_right).count(),
    ) {
        (Some(moves), _) => format!("{side} to win in {moves}"),
        (None, 1) => format!("{side}: find the only move that {aim}"),
        (None, _) => format!("{side}: find a move that {aim}"),
    }
}
