//! How a game has ended.

use morris::internal::{DrawRule, PositionExt};
use morris::{End, Position, Side, Value};

use super::session::{Session, View};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub winner: Option<Side>,
    pub reason: String,
}

impl Ending {
    /// The ending that the position itself holds.
    pub fn of(position: &Position) -> Option<Ending> {
        let mover = position.mover();
        let winner = match position.final_value()? {
            Value::Win(_) => Some(mover),
            Value::Draw => None,
            Value::Loss(_) => Some(!mover),
        };
        let [white, black] = Side::BOTH.map(|side| position.men_left(side));
        let reason = match position.end()? {
            End::TwoMen if position.men_left(mover) == 2 => format!("{mover} has two men left"),
            End::TwoMen => format!("{mover} has fewer than three men"),
            End::Blocked => format!("{mover} is blocked, and cannot move"),
            End::FullBoard => "The board is full".into(),
            _ => format!("All men are placed: White has {white}, and Black {black}"),
        };
        Some(Ending { winner, reason })
    }

    /// The ending of the game being played. `value` gives the value of its last position,
    /// or `None` while that is on its way.
    pub fn of_match(
        session: &Session,
        value: impl FnOnce(&Position) -> Option<Option<Value>>,
    ) -> Option<Ending> {
        let View::Play(game) = session.view else { return None };
        if let Some(loser) = game.resigned {
            return Some(Ending { winner: Some(!loser), reason: format!("{loser} resigned") });
        }
        if game.is_agreed {
            return Some(Ending { winner: None, reason: "Agreed by both sides".into() });
        }
        let line = session.positions();
        let last = line.last()?;
        Ending::of(last).or_else(|| {
            DrawRule::ending(&line, None)?;
            let reason = match DrawRule::ending(&line, value(last)?)? {
                DrawRule::Repetition => "Third repetition of the same position",
                DrawRule::FiftyMoves => "50 moves each with no placement or removal",
            };
            Some(Ending { winner: None, reason: reason.into() })
        })
    }

    pub fn headline(&self) -> String {
        self.winner.map_or("Draw".into(), |winner| format!("{winner} wins"))
    }

    /// The result as PGN writes it.
    pub fn score(&self) -> &'static str {
        match self.winner {
            Some(Side::White) => "1-0",
            Some(Side::Black) => "0-1",
            None => "1/2-1/2",
        }
    }
}
