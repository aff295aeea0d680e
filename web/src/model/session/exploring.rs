//! Explore: the best move and the best line, which may be asked for before they are known.

use morris::Position;
use morris::play::Guesses;

use super::context::{Advice, Context};
use super::eases::Eases;
use crate::model::desk::{Desk, Notice};
use crate::model::known::Known;
use crate::model::scene::Shown;
use crate::model::tables::has_unknown_turn;
use crate::model::view::View;

/// A key that is held down must not go on playing for long after it is let go.
const MOST_OWED: u8 = 4;

#[derive(Default)]
pub struct Exploring {
    advice: Advice,
    /// They are asked for where a turn is unknown.
    guesses: Known<Guesses>,
    eases: Eases,
    /// Where the next best move is owed, and how many are.
    owed: Option<(Position, u8)>,
    wants_line: bool,
}

impl Exploring {
    pub fn advice(&self) -> &Advice {
        &self.advice
    }

    pub(super) fn shown(&self, open: Shown) -> Shown {
        let guesses = self.guesses.as_ready().cloned();
        Shown { guesses, eases: self.eases.of_turns(&open.position), ..open }
    }

    /// Whether there is a best move, or will be.
    pub fn can_advise(&self) -> bool {
        matches!(self.advice, Known::Waiting | Known::Ready(Some(_)))
    }

    pub fn is_finding_the_line(&self) -> bool {
        self.wants_line
    }

    pub(super) fn want_move(&mut self, desk: &Desk) {
        let moves = self.owed.map_or(0, |(_, moves)| moves);
        self.owed = Some((desk.position(), MOST_OWED.min(moves + 1)));
    }

    pub(super) fn want_line(&mut self) {
        self.wants_line = true;
    }

    pub(super) fn next_moment(&mut self, desk: &Desk) {
        let is_here = |position| *desk.view() == View::Explore && position == desk.position();
        self.owed.take_if(|(position, _)| !is_here(*position));
        self.wants_line = false;
        self.guesses = Known::Waiting;
        self.eases = Eases::default();
    }

    pub(super) fn advance(&mut self, cx: &mut Context) {
        let ranked = cx.ranked();
        let known = cx.outlook.known().as_ready();
        self.guesses = match known {
            Some(analysis) if has_unknown_turn(analysis) => cx.errands.guess(cx.desk.position()),
            _ => Known::Waiting,
        };
        self.advice = match known {
            Some(analysis) if has_unknown_turn(analysis) && analysis.best().is_none() => {
                self.guesses.clone().map(|guesses| Some((guesses.best(analysis)?, guesses.basis())))
            }
            _ => cx.advise(ranked),
        };
        if cx.outlook.is_ranked() && !self.wants_line {
            cx.fetch_ahead();
            self.eases.go_on(cx);
        }
        if self.wants_line {
            self.show_line(cx);
        }
        self.play_what_is_owed(cx.desk);
    }

    fn play_what_is_owed(&mut self, desk: &mut Desk) {
        if self.advice == Known::Waiting {
            return;
        }
        if let Some((_, moves)) = self.owed.take()
            && let Known::Ready(Some((turn, _))) = self.advice
        {
            desk.play(turn);
            if moves > 1 {
                self.owed = Some((desk.position(), moves - 1));
            }
        }
    }

    fn show_line(&mut self, cx: &mut Context) {
        let from = cx.desk.position();
        match cx.tables.ask(from.rules(), |table| table.best_line(&from)) {
            Known::Waiting => return,
            Known::Ready(line) => cx.desk.extend(line.into_iter().map(|(_, turn)| turn)),
            Known::Failed(cause) => cx.desk.notify(Some(Notice::Failure(cause))),
        }
        self.wants_line = false;
    }
}
