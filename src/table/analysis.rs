//! The value of a position and of each of its turns, in the one ranking that everything uses.

use std::cmp::Reverse;

use crate::game::position::Position;
use crate::game::rules::Rules;
use crate::game::turn::Turn;
use crate::game::value::{Outcome, Value};
use crate::table::error::TableError;
use crate::table::look_ahead::{best_of, fastest_unknown};
use crate::table::tablebase::Tablebase;
use crate::table::trap::{Strength, Trap};

/// What the tables say about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    value: Option<Value>,
    exact: bool,
    turns: Vec<RankedTurn>,
}

/// A legal turn, and what the mover gets by playing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RankedTurn {
    /// The turn.
    pub turn: Turn,
    /// Its value, this turn counted; `None` where no table covers it.
    pub value: Option<Value>,
    /// For a drawing turn: how easily the other side goes wrong after it. On 24 points that takes
    /// [`Tablebase::analyse_with_traps`].
    pub trap: Option<Trap>,
}

/// What turns are ranked by. Greater is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Merit {
    Loss(Value),
    Unknown,
    Draw(Option<Strength>),
    Win(Value),
}

impl RankedTurn {
    pub(crate) fn merit(&self) -> Merit {
        let Some(value) = self.value else { return Merit::Unknown };
        match value.outcome() {
            Outcome::Win => Merit::Win(value),
            Outcome::Draw => Merit::Draw(self.trap.map(Trap::strength)),
            Outcome::Loss => Merit::Loss(value),
        }
    }
}

impl Analysis {
    /// `turns` are ranked.
    fn new(rules: Rules, stored: Option<Value>, turns: Vec<RankedTurn>) -> Analysis {
        if let Some(stored) = stored
            && !stored.lacks_distance()
        {
            return Analysis { value: Some(stored), exact: true, turns };
        }
        // The turns may have their distances where the position has only its result.
        if let Some(best) = best_of(rules, &mut turns.iter().map(|ranked| ranked.value))
            && stored.is_none_or(|stored| stored.outcome() == best.outcome())
        {
            return Analysis { value: Some(best), exact: !best.lacks_distance(), turns };
        }
        // One turn that wins is enough, though an unknown one may win faster.
        if stored.is_none()
            && let Some(first) = turns.first().and_then(|first| first.value)
            && first.outcome() == Outcome::Win
        {
            let exact = first.plies().is_some_and(|plies| plies <= fastest_unknown(rules));
            return Analysis { value: Some(first), exact, turns };
        }
        Analysis { value: stored, exact: false, turns }
    }

    /// The position's value; `None` where the tables cannot tell.
    pub fn value(&self) -> Option<Value> {
        self.value
    }

    /// Whether the value is a draw, or has a distance that no unknown turn can better.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// Every legal turn, best first: the fastest win, draws, unknown, the slowest loss. Wins with
    /// no distance come after the others, and such losses before.
    pub fn turns(&self) -> &[RankedTurn] {
        &self.turns
    }

    /// The turns that give the mover `outcome`, best first. `None` stands for the unknown ones.
    pub fn turns_with(&self, outcome: Option<Outcome>) -> impl Iterator<Item = &RankedTurn> {
        self.turns.iter().filter(move |ranked| ranked.value.map(Value::outcome) == outcome)
    }

    /// How many turns give the mover `outcome`. `None` stands for the unknown ones.
    pub fn count(&self, outcome: Option<Outcome>) -> usize {
        self.turns_with(outcome).count()
    }

    /// What the mover gets by `turn`; `None` where no table covers it, or it is not legal.
    pub fn value_of(&self, turn: Turn) -> Option<Value> {
        self.turns.iter().find(|ranked| ranked.turn == turn)?.value
    }

    /// The first turn of the ranking, where it is known to keep the position's result.
    pub fn best(&self) -> Option<Turn> {
        let first = self.turns.first()?;
        let keeps_result = first.value?.outcome() == self.value?.outcome();
        if keeps_result { Some(first.turn) } else { None }
    }

    /// The analysis of `position` if only `turns` were allowed, as when a mill has been closed
    /// and the man to take is still open.
    #[must_use]
    pub fn among(&self, position: &Position, turns: &[Turn]) -> Analysis {
        let allowed = self.turns.iter().filter(|ranked| turns.contains(&ranked.turn));
        Analysis::new(position.rules(), None, allowed.copied().collect())
    }

    /// Gives `trap` to each turn that `sets_it`, and ranks again.
    pub(crate) fn set_trap(&mut self, trap: Trap, sets_it: impl Fn(Turn) -> bool) {
        for ranked in self.turns.iter_mut().filter(|ranked| sets_it(ranked.turn)) {
            ranked.trap = Some(trap);
        }
        sort(&mut self.turns);
    }
}

fn sort(turns: &mut [RankedTurn]) {
    turns.sort_by_key(|ranked| (Reverse(ranked.merit()), ranked.turn));
}

impl Tablebase {
    /// The value of `position` and of every legal turn. In a 9- or 16-point game of which the
    /// tables have every distance, the draws are ranked by their [traps](Trap).
    ///
    /// ```
    /// use morris::{Position, Rules, Tablebase, Value};
    ///
    /// let six = Rules::default();
    /// let table = Tablebase::from_bytes(six, include_bytes!("../../assets/six.morris").to_vec())?;
    /// let analysis = table.analyse(&Position::parse(six, "W../.../..../.../... b 5 6")?)?;
    /// assert_eq!(analysis.value(), Some(Value::Draw));
    /// assert_eq!(analysis.turns().last().unwrap().value, Some(Value::Loss(28)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A block that holds one of the values cannot be read.
    pub fn analyse(&self, position: &Position) -> Result<Analysis, TableError> {
        let mut analysis = self.analyse_without_traps(position)?;
        if self.is_whole() {
            for ranked in analysis.turns.iter_mut().filter(|r| r.value == Some(Value::Draw)) {
                ranked.trap = Some(Trap::of(self, &position.after(ranked.turn))?);
            }
            sort(&mut analysis.turns);
        }
        Ok(analysis)
    }

    /// The same values at a small part of the cost, with the draws left unranked.
    ///
    /// # Errors
    ///
    /// As for [`Tablebase::analyse`].
    pub fn analyse_without_traps(&self, position: &Position) -> Result<Analysis, TableError> {
        self.check_rules(position.rules())?;
        // Both are asked for before either can fail, so that their blocks are fetched together.
        let stored = self.value(position);
        let values = self.turn_values(position);
        let ranked = |(turn, value)| RankedTurn { turn, value, trap: None };
        let mut turns: Vec<RankedTurn> = values?.into_iter().map(ranked).collect();
        sort(&mut turns);
        Ok(Analysis::new(self.rules(), stored?, turns))
    }

    /// Each position from a won or lost `start` on, with its best turn: to the end of the game,
    /// or as far as the tables have distances. A drawn position has no such line.
    ///
    /// # Errors
    ///
    /// As for [`Tablebase::analyse`].
    pub fn best_line(&self, start: &Position) -> Result<Vec<(Position, Turn)>, TableError> {
        self.best_line_within(start, usize::MAX)
    }

    /// At most the first `length` plies of that.
    pub(crate) fn best_line_within(
        &self,
        start: &Position,
        length: usize,
    ) -> Result<Vec<(Position, Turn)>, TableError> {
        let mut line = Vec::new();
        let mut position = *start;
        let mut left = u16::MAX;
        while line.len() < length {
            let analysis = self.analyse_without_traps(&position)?;
            let Some(turn) = analysis.best() else { break };
            let Some(plies) = analysis.value().and_then(Value::plies) else { break };
            // The distance must fall, so that not even a false table can lead round in a circle.
            if plies >= left {
                break;
            }
            line.push((position, turn));
            position = position.after(turn);
            left = plies;
        }
        Ok(line)
    }
}
