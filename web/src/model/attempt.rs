//! One try at a puzzle. The table judges every turn.

use morris::{Analysis, Position, RankedTurn, Side, Turn, Value};

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub start: Position,
    pub position: Position,
    pub last: Option<Turn>,
    pub state: State,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Thinking,
    /// The turn was right, and the other side is about to resist.
    Right,
    Solved,
    /// The turn was wrong, and the board is showing why.
    Wrong {
        turn: Turn,
        value: Value,
        replies: usize,
    },
    /// The person gave up, and the board is showing the solution.
    Shown,
}

impl Attempt {
    pub fn new(start: Position) -> Attempt {
        Attempt { start, position: start, last: None, state: State::Thinking }
    }

    /// Plays the person's turn. `analysis` is of the current position.
    pub fn answer(&mut self, turn: Turn, analysis: &Analysis) {
        let Some(value) = analysis.value_of(turn) else { return };
        self.play(turn);
        self.state = if Some(value) != analysis.value() {
            State::Wrong { turn, value, replies: 0 }
        } else if value == Value::Draw || self.position.end().is_some() {
            State::Solved
        } else {
            State::Right
        };
    }

    /// Whether the board has a turn of its own to play.
    pub fn goes_on(&self, analysis: &Analysis) -> bool {
        self.position.end().is_none()
            && match self.state {
                State::Thinking | State::Solved => false,
                State::Right => true,
                // A loss is played out; of a missed win, one reply shows enough.
                State::Wrong { value, replies, .. } => {
                    replies == 0 || matches!(value, Value::Loss(_))
                }
                State::Shown => self.last.is_none() || analysis.value() != Some(Value::Draw),
            }
    }

    /// Plays the best turn for the side to move.
    pub fn go_on(&mut self, analysis: &Analysis) {
        let Some(turn) = analysis.best() else { return };
        self.play(turn);
        match &mut self.state {
            State::Right if self.position.end().is_some() => self.state = State::Solved,
            State::Right => self.state = State::Thinking,
            State::Wrong { replies, .. } => *replies += 1,
            _ => {}
        }
    }

    pub fn comment(&self) -> String {
        match self.state {
            State::Thinking if self.last.is_none() => String::new(),
            State::Thinking | State::Right => "Right. Go on.".into(),
            State::Solved => "Solved!".into(),
            State::Shown => "This is the solution.".into(),
            State::Wrong { turn, value: Value::Win(_), .. } => {
                format!("{turn} wins too, but more slowly.")
            }
            State::Wrong { turn, value, .. } => format!("No: {turn} {value}. Watch the reply."),
        }
    }

    fn play(&mut self, turn: Turn) {
        if let Ok(next) = self.position.play(turn) {
            (self.position, self.last) = (next, Some(turn));
        }
    }
}

/// What `side` must do in a won or drawn position.
pub fn task(side: Side, analysis: &Analysis) -> String {
    let may_be_right =
        |ranked: &&RankedTurn| ranked.value.is_none() || ranked.value == analysis.value();
    match (
        analysis.value().and_then(Value::moves),
        analysis.turns().iter().filter(may_be_right).count(),
    ) {
        (Some(moves), _) => format!("{side} to win in {moves}"),
        (None, 1) => format!("{side}: find the only move that draws"),
        (None, _) => format!("{side}: find a move that draws"),
    }
}
