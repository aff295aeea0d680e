//! How a game has ended.

use morris::play::DrawRule;
use morris::record::Score;
use morris::{End, Position, Side, Value};

use super::session::{Session, View};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub score: Score,
    pub reason: String,
}

impl Ending {
    /// The ending that the position itself holds.
    pub fn of(position: &Position) -> Option<Ending> {
        let mover = position.mover();
        let score = Score::of(position)?;
        let [white, black] = Side::BOTH.map(|side| position.men_left(side));
        let reason = match position.end()? {
            End::TwoMen if position.men_left(mover) == 2 => format!("{mover} has two men left"),
            End::TwoMen => format!("{mover} has fewer than three men"),
            End::Blocked => format!("{mover} is blocked, and cannot move"),
            End::FullBoard => "The board is full".into(),
            _ => format!("All men are placed: White has {white}, and Black {black}"),
        };
        Some(Ending { score, reason })
    }

    /// The ending of the game being played. `value` gives the value of its last position,
    /// or `None` while that is on its way.
    pub fn of_match(
        session: &Session,
        value: impl FnOnce(&Position) -> Option<Option<Value>>,
    ) -> Option<Ending> {
        let View::Play(game) = session.view() else { return None };
        if let Some(loser) = game.resigned {
            return Some(Ending { score: Score::Won(!loser), reason: format!("{loser} resigned") });
        }
        if game.is_agreed {
            return Some(Ending { score: Score::Drawn, reason: "Agreed by both sides".into() });
        }
        let line = session.positions();
        let last = line.last()?;
        Ending::of(last).or_else(|| {
            DrawRule::ending(&line, None)?;
            let reason = match DrawRule::ending(&line, value(last)?)? {
                DrawRule::Repetition => "Third repetition of the same position",
                _ => "50 moves each with no placement or removal",
            };
            Some(Ending { score: Score::Drawn, reason: reason.into() })
        })
    }

    pub fn is_drawn(&self) -> bool {
        self.score == Score::Drawn
    }

    pub fn headline(&self) -> String {
        match self.score {
            Score::Won(winner) => format!("{winner} wins"),
            Score::Drawn => "Draw".into(),
        }
    }
}
