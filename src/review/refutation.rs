//! Why a move is a mistake, read off the best line: the win that it allows, or the one that it misses.

use std::fmt;

use crate::game::{End, Point, Position, Side, Turn, Value};
use crate::message;
use crate::table::{TableError, Tablebase};
use crate::words::{Message, Worded};

/// An idea that lies further off than so many moves explains nothing to a learner.
const SIGHT: usize = 10;

/// How the side to move wins against the best defence. It prints as what the move before did:
/// "lets White close a mill at b4".
///
/// ```
/// use morris::review::Refutation;
/// use morris::{Position, Tablebase};
///
/// let table = Tablebase::open_folder("six".parse()?, "assets")?;
/// let after = Position::parse(table.rules(), ".../..B/BW../W../W.B w 3 3")?;
/// let refutation = Refutation::of(&table, &after)?.unwrap();
/// assert_eq!(refutation.to_string(), "lets White close a mill at b4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    start: Position,
    /// The turn that was played from `start` instead, if this win was missed.
    missed_by: Option<Turn>,
    turns: Vec<Turn>,
    /// How many moves the win takes.
    moves: usize,
    idea: Idea,
}

/// What stands out in a refutation. Moves are the winner's, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Idea {
    /// The first move closes a mill at this point.
    Mill(Point),
    /// The first move, to this point, threatens mills at two points, and the second closes one.
    TwoThreats(Point),
    /// This move goes out of one mill and into another.
    DoubleMill(usize),
    /// This move leaves the loser with none.
    Blockade(usize),
    /// There is no theme, but this is the first move that takes a man.
    FirstMan(usize),
    /// No man is taken soon, and this move ends the game.
    FarOff(usize),
}

impl Idea {
    /// The idea of a win in so many `moves`, which starts with `line`. That leads to `last`.
    fn of(line: &[(Position, Turn)], last: &Position, moves: usize) -> Idea {
        let (start, first) = line[0];
        let first_take = first_move_that(line, |_, turn| turn.takes());
        let first_swing = first_move_that(line, Position::swings);
        if first_swing == Some(1) {
            Idea::DoubleMill(1)
        } else if first_take == Some(1) {
            Idea::Mill(first.to())
        } else if first_take == Some(2) && threats(&start.after(first), start.mover()) > 1 {
            Idea::TwoThreats(first.to())
        } else if let Some(nth) = first_swing {
            Idea::DoubleMill(nth)
        } else if last.end() == Some(End::Blocked) && moves <= SIGHT {
            Idea::Blockade(moves)
        } else if let Some(nth) = first_take {
            Idea::FirstMan(nth)
        } else {
            Idea::FarOff(moves)
        }
    }
}

/// The first of the winner's moves within sight that passes `test`, counted from 1.
fn first_move_that(line: &[(Position, Turn)], test: fn(&Position, Turn) -> bool) -> Option<usize> {
    let mut own = line.iter().step_by(2).take(SIGHT);
    let earlier = own.position(|(before, turn)| test(before, *turn))?;
    Some(earlier + 1)
}

impl Refutation {
    /// `None` unless the tables show all the way how the side to move in `position` wins.
    ///
    /// # Errors
    ///
    /// The table is for another game, or a block of it cannot be read.
    pub fn of(table: &Tablebase, position: &Position) -> Result<Option<Refutation>, TableError> {
        Refutation::within(table, position, usize::MAX)
    }

    /// Reads at most `length` plies of the line.
    fn within(
        table: &Tablebase,
        position: &Position,
        length: usize,
    ) -> Result<Option<Refutation>, TableError> {
        let Some(Value::Win(_) | Value::WinWithoutDistance) = table.value(position)? else {
            return Ok(None);
        };
        let Some(plies) = table.best_step(position)?.and_then(|step| step.span.plies()) else {
            return Ok(None);
        };
        let line = table.best_line_within(position, length)?;
        let Some(last) = line.last().map(|(before, turn)| before.after(*turn)) else {
            return Ok(None);
        };
        let is_whole = last.end().is_some() || line.len() == length;
        if !is_whole {
            return Ok(None);
        }
        let moves = plies.div_ceil(2).into();
        let idea = Idea::of(&line, &last, moves);
        let turns = line.into_iter().map(|(_, turn)| turn).collect();
        Ok(Some(Refutation { start: *position, missed_by: None, turns, moves, idea }))
    }

    /// The win that `turn` allows or, if it only draws, the one that it misses. That one prints as
    /// "misses a mill at b4". `None` where there is neither, or the turn is not legal.
    ///
    /// # Errors
    ///
    /// As for [`Refutation::of`].
    pub fn of_turn(
        table: &Tablebase,
        position: &Position,
        turn: Turn,
    ) -> Result<Option<Refutation>, TableError> {
        Refutation::of_turn_within(table, position, turn, usize::MAX)
    }

    /// The message of that, for a part of the reading.
    pub(super) fn message_of_turn(
        table: &Tablebase,
        position: &Position,
        turn: Turn,
    ) -> Result<Option<Message>, TableError> {
        let refutation = Refutation::of_turn_within(table, position, turn, 2 * SIGHT)?;
        Ok(refutation.map(|refutation| refutation.message()))
    }

    fn of_turn_within(
        table: &Tablebase,
        position: &Position,
        turn: Turn,
        length: usize,
    ) -> Result<Option<Refutation>, TableError> {
        let Ok(after) = position.play(turn) else { return Ok(None) };
        if table.value(&after)? != Some(Value::Draw) {
            return Refutation::within(table, &after, length);
        }
        let missed = Refutation::within(table, position, length)?;
        Ok(missed.map(|win| Refutation { missed_by: Some(turn), ..win }))
    }

    /// Where the line starts, with the winner to move.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The best line, to the end of the game.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// What stands out in it.
    pub fn idea(&self) -> Idea {
        self.idea
    }
}

/// At how many points `side` could close a mill, were it to move again.
fn threats(position: &Position, side: Side) -> usize {
    let board = position.rules().board();
    let men = position.men(side);
    let is_in_hand = position.hand(side) > 0;
    let flies = position.rules().flying() && position.men_left(side) == 3;
    let closes = |to: &Point| {
        let from = if flies { men } else { men & board.neighbours(*to) };
        let slides = || board.points_in(from).any(|from| board.closes_mill(men - from, *to));
        if is_in_hand { board.closes_mill(men, *to) } else { slides() }
    };
    board.points_in(position.empty()).filter(closes).count()
}

impl Worded for Refutation {
    fn message(&self) -> Message {
        let best = self.turns[0];
        let idea = match self.idea {
            _ if self.missed_by.is_some_and(|played| played.has_step_of(best)) => "wrong-man",
            Idea::Mill(_) => "mill",
            Idea::TwoThreats(_) => "two-threats",
            Idea::DoubleMill(_) => "double-mill",
            Idea::Blockade(_) => "blockade",
            Idea::FirstMan(_) => "first-man",
            Idea::FarOff(_) => "far-off",
        };
        let is_missed = self.missed_by.is_some();
        let moves = match self.idea {
            Idea::DoubleMill(nth) | Idea::Blockade(nth) => nth,
            Idea::FirstMan(nth) if !is_missed => nth,
            _ => self.moves,
        };
        let side = self.start.mover();
        message!("refutation", is_missed, idea, side, point = best.to(), moves)
    }
}

impl fmt::Display for Refutation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}
