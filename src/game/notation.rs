//! Reads a turn's text, and says why an illegal turn is illegal.

use crate::game::error::{TurnError, TurnErrorKind};
use crate::game::position::Position;
use crate::game::turn::Turn;
use crate::text::{excerpt, is_cross, is_dash, is_gap};

impl Position {
    /// Reads a legal turn, like `b2`, `a1-a3` or `a1-a3xc4`.
    ///
    /// # Errors
    ///
    /// Says why the text is no turn, or why the turn is illegal here.
    pub fn parse_turn(&self, text: &str) -> Result<Turn, TurnError> {
        let turn = self.read_turn(text)?;
        self.check(turn).map(|()| turn)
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
            self.rules().board().point(name).ok_or_else(|| {
                let is_name = matches!(name.as_bytes(), [_, b'0'..=b'9'] | [b'0'..=b'9']);
                TurnErrorKind::Unreadable.because(match (is_name, name == text) {
                    (true, true) => format!("{} is no point of this board", excerpt(name)),
                    (true, false) => {
                        format!("{}: {} is no point of this board", excerpt(text), excerpt(name))
                    }
                    (false, _) => format!("\"{}\" is not a move", excerpt(text)),
                })
            })
        };
        Ok(Turn {
            from: from.map(find).transpose()?,
            to: find(to)?,
            removed: removed.map(find).transpose()?,
        })
    }

    /// What the side to move has to do, like "Black to place".
    pub fn task(&self) -> String {
        let can_slide = self.turns().iter().any(|turn| turn.from().is_some());
        let verb = match self.hand(self.mover()) {
            0 if self.flies() => "fly",
            0 => "move",
            _ if can_slide => "place or move",
            _ => "place",
        };
        format!("{} to {verb}", self.mover())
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
        if self.allows(turn) { Ok(()) } else { Err(self.fault(turn)) }
    }

    fn fault(&self, turn: Turn) -> TurnError {
        let same_step = |legal: &&Turn| (legal.from, legal.to) == (turn.from, turn.to);
        let Some(&legal) = self.turns().iter().find(same_step) else {
            return TurnErrorKind::IllegalStep.because(self.step_fault(turn));
        };
        let Some(victim) = turn.removed else {
            let message = format!("{turn} closes a mill, and names no man to take");
            return TurnErrorKind::MissingRemoval.because(message);
        };
        let enemy = !self.mover();
        let own = self.after(legal).men(self.mover());
        TurnErrorKind::IllegalRemoval.because(if !self.rules().board().closes_mill(own, turn.to) {
            format!("{turn} closes no mill, so takes no man")
        } else if self.man_at(victim) != Some(enemy) {
            format!("{turn}: {enemy} has no man on {victim}")
        } else {
            format!("{turn}: {victim} is in a mill, and protected")
        })
    }

    fn step_fault(&self, turn: Turn) -> String {
        let mover = self.mover();
        let to = turn.to;
        let cause = match turn.from {
            _ if self.end().is_some() => "the game is over".into(),
            None if self.hand(mover) == 0 => format!("{mover} has no man left to place"),
            Some(_) if !self.slides() => format!("{mover} still has men to place"),
            Some(from) if self.man_at(from) != Some(mover) => {
                format!("{mover} has no man on {from}")
            }
            Some(from) if self.man_at(to).is_none() => format!("{to} is not next to {from}"),
            None if !turn.takes() => return format!("{to} is occupied"),
            _ => format!("{to} is occupied"),
        };
        format!("{turn}: {cause}")
    }
}
