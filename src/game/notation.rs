//! Reads a turn's text, and says why an illegal turn is illegal.

use crate::game::error::{TurnError, TurnFault};
use crate::game::position::Position;
use crate::game::turn::Turn;
use crate::message;
use crate::text::{excerpt, is_cross, is_dash, is_gap};
use crate::words::Message;

impl Position {
    /// Reads a legal turn, like `b2`, `a1-a3` or `a1-a3xc4`.
    ///
    /// # Errors
    ///
    /// Says why the text is no turn, or why the turn is illegal here.
    pub fn parse_turn(&self, text: &str) -> Result<Turn, TurnError> {
        let turn = self.read_turn(text)?;
        self.check(turn)?;
        Ok(turn)
    }

    /// Reads a turn on this board, legal or not.
    pub(crate) fn read_turn(&self, text: &str) -> Result<Turn, TurnError> {
        let text = text.trim_matches(is_gap);
        let (step, removed) = match text.split_once(is_cross) {
            Some((step, removed)) => (step, Some(removed)),
            None => (text, None),
        };
        let (from, to) = match step.split_once(is_dash) {
            Some((from, to)) => (Some(from), to),
            None => (None, step),
        };
        let find = |name: &str| {
            let name = name.trim_matches(is_gap);
            let is_name = matches!(name.as_bytes(), [_, b'0'..=b'9'] | [b'0'..=b'9']);
            match self.rules().board().point(name) {
                Some(point) => Ok(point),
                None if is_name => {
                    Err(TurnFault::NoSuchPoint { text: excerpt(text), name: excerpt(name) })
                }
                None => Err(TurnFault::NotAMove(excerpt(text))),
            }
        };
        Ok(Turn {
            from: from.map(find).transpose()?,
            to: find(to)?,
            removed: removed.map(find).transpose()?,
        })
    }

    /// What the side to move has to do, like "Black to place".
    pub fn task(&self) -> String {
        self.task_message().to_string()
    }

    /// The same, for any language.
    pub fn task_message(&self) -> Message {
        let side = self.mover();
        let can_slide = self.turns().iter().any(|turn| turn.from().is_some());
        match self.hand(side) {
            0 if self.flies() => message!("task-fly", side),
            0 => message!("task-move", side),
            _ if can_slide => message!("task-place-or-move", side),
            _ => message!("task-place", side),
        }
    }

    /// The position after `turn`.
    ///
    /// # Errors
    ///
    /// Says why the turn is illegal here.
    pub fn play(&self, turn: Turn) -> Result<Position, TurnError> {
        self.legal(turn).map(|turn| self.after(turn))
    }

    /// The legal turn of the same name as `turn`, which may come from another board.
    pub(crate) fn legal(&self, turn: Turn) -> Result<Turn, TurnError> {
        if self.allows(turn) { Ok(turn) } else { self.parse_turn(&turn.to_string()) }
    }

    fn allows(&self, turn: Turn) -> bool {
        let mut is_legal = false;
        self.each_turn(|legal| is_legal |= legal == turn);
        is_legal
    }

    /// Says why `turn`, whose points are of this board, is illegal.
    pub(crate) fn check(&self, turn: Turn) -> Result<(), TurnError> {
        if self.allows(turn) { Ok(()) } else { Err(self.fault(turn).into()) }
    }

    fn fault(&self, turn: Turn) -> TurnFault {
        let Some(legal) = self.turns().into_iter().find(|legal| legal.has_step_of(turn)) else {
            return self.step_fault(turn);
        };
        let Some(victim) = turn.removed else {
            return TurnFault::MissingRemoval(turn);
        };
        let enemy = !self.mover();
        let own = self.after(legal).men(self.mover());
        if !self.rules().board().closes_mill(own, turn.to) {
            TurnFault::NoMill(turn)
        } else if self.man_at(victim) != Some(enemy) {
            TurnFault::NoManToTake(turn, enemy, victim)
        } else {
            TurnFault::Protected(turn, victim)
        }
    }

    fn step_fault(&self, turn: Turn) -> TurnFault {
        let mover = self.mover();
        match turn.from {
            _ if self.end().is_some() => TurnFault::GameOver(turn),
            None if self.hand(mover) == 0 => TurnFault::EmptyHand(turn, mover),
            Some(_) if !self.slides() => TurnFault::StillPlacing(turn, mover),
            Some(from) if self.man_at(from) != Some(mover) => TurnFault::NoManToMove(turn, mover),
            Some(_) if self.man_at(turn.to).is_none() => TurnFault::TooFar(turn),
            _ => TurnFault::Occupied(turn),
        }
    }
}
