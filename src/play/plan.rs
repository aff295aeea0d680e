//! How a turn is chosen: the tables narrow the field, and a search picks from what is left.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::draws::{QUIET_PLIES, quiet_run};
use super::field::{Field, NextStep};
use super::level::Level;
use super::search::{Estimate, Search};
use crate::game::{Position, Turn, Value};
use crate::table::{Analysis, TableError, Tablebase};

/// Where the tables do the seeing, a search only gives the play some purpose, and its depth is
/// drawn from 0 up to this. A steady deep one would play every game alike, and fall for no trap.
const GLANCE: u8 = 4;

/// A turn that has been chosen, and how far to trust it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    turn: Turn,
    basis: Basis,
    found: Option<Estimate>,
}

/// What a [`Choice`] rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Basis {
    /// The tables cover the position. At the top level, no turn is better.
    Tables,
    /// The tables show a turn that keeps the result, but one whose distance they lack may be faster.
    SomeTables,
    /// A search followed every line to the end of the game, so no turn is better.
    FullSearch,
    /// A search of so many plies. With 0, only one turn was worth considering.
    Estimate(u8),
}

impl Choice {
    /// The turn to play.
    pub fn turn(self) -> Turn {
        self.turn
    }

    /// What it rests on.
    pub fn basis(self) -> Basis {
        self.basis
    }

    /// What the search thinks that the mover gets, on [the evaluator's scale](super::Evaluator::score);
    /// `None` with no search.
    pub fn score(self) -> Option<i32> {
        self.found.map(|found| found.score)
    }

    /// What the mover gets, where the basis is [`Basis::FullSearch`].
    pub fn searched_value(self) -> Option<Value> {
        if self.basis != Basis::FullSearch {
            return None;
        }
        self.found?.value()
    }
}

/// A choice that may still need a search. It can be sent to another thread or, through serde,
/// to another process.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "PlanText", try_from = "PlanText")]
pub struct Plan {
    position: Position,
    /// The positions that the game could go back to.
    seen: Vec<Position>,
    /// Legal, in random order, and never empty.
    turns: Vec<Turn>,
    /// How many plies to search; with 0, the first turn is as good as any.
    depth: u8,
    /// The other levels count, as a person might, and so stay within a person's reach.
    is_top_level: bool,
    probes: bool,
    /// Whether the position is won, by a way that the search has to find.
    must_win: bool,
    vouched: Option<Basis>,
}

impl Plan {
    /// Narrows the turns of the last position of `line` to those that look best at `level`.
    pub(crate) fn new(
        level: Level,
        line: &[Position],
        analysis: &Analysis,
        rng: &mut Rng,
    ) -> Option<Plan> {
        let (&position, before) = line.split_last()?;
        let mut depth = level.depth();
        let mut field = Field::new(level, position, analysis);
        let is_covered = analysis.best().is_some() && !field.has_bare_result();
        if level != Level::Perfect && is_covered {
            depth = rng.u8(..=depth.min(GLANCE));
        }

        let is_bare_win = analysis.value() == Some(Value::WinWithoutDistance);
        let must_win = level == Level::Perfect && is_bare_win;
        if must_win {
            field.keep_least_visited(before);
        }
        let next_step = field.narrow(analysis)?;
        let mut turns = field.turns();
        rng.shuffle(&mut turns);
        if next_step == NextStep::PickAny || turns.len() < 2 {
            depth = 0;
        }

        Some(Plan {
            position,
            seen: quiet_run(&position, before).take(QUIET_PLIES + 1).copied().collect(),
            turns,
            depth,
            is_top_level: level == Level::Perfect,
            probes: level == Level::Perfect && (field.has_unknown() || field.has_bare_result()),
            must_win,
            vouched: basis_in_tables(analysis),
        })
    }

    /// How to find the best turn, as for a hint: the first of the tables' ranking, or else the
    /// top level's estimate, among the turns that keep the result if only that is known. It is the
    /// same each time, and `None` when the game is over.
    ///
    /// # Errors
    ///
    /// The table is for another game, or a block of it cannot be read.
    pub fn for_best(table: &Tablebase, position: &Position) -> Result<Option<Plan>, TableError> {
        Ok(Plan::for_best_of(position, &table.analyse_with_traps(position)?))
    }

    /// The same from an `analysis` of `position`.
    pub fn for_best_of(position: &Position, analysis: &Analysis) -> Option<Plan> {
        let plan = Plan::new(Level::Perfect, &[*position], analysis, &mut Rng::with_seed(0))?;
        let is_ranked = !analysis.value().is_some_and(Value::lacks_distance);
        if is_ranked
            && let Some(best) = analysis.best()
            && let Ok(best) = position.legal(best)
        {
            return Some(Plan { turns: vec![best], depth: 0, ..plan });
        }
        Some(plan)
    }

    /// The same plan, with a search of at most so many plies, and at least one.
    #[must_use]
    pub fn no_deeper_than(self, plies: u8) -> Plan {
        Plan { depth: self.depth.min(plies.max(1)), ..self }
    }

    /// The position to move in.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Whether its search would take values from tables.
    pub fn probes(&self) -> bool {
        self.probes
    }

    /// Whether its search would go by the [evaluator](Tablebase::evaluator) of the table.
    pub fn uses_evaluator(&self) -> bool {
        self.is_top_level
    }

    /// The choice, if it needs no search.
    pub fn settled(&self) -> Option<Choice> {
        if self.depth > 0 {
            return None;
        }
        let basis = self.vouched.unwrap_or(Basis::Estimate(0));
        Some(Choice { turn: self.turns[0], basis, found: None })
    }

    /// Makes the choice. The search deepens until it is done or `stop` says so, which it is asked
    /// every few hundred positions. Where `table` cannot answer, it does without.
    pub fn search(&self, table: &Tablebase, mut stop: impl FnMut() -> bool) -> Choice {
        if let Some(choice) = self.settled() {
            return choice;
        }
        let mut search = if self.probes {
            Search::with_all_of(table, &mut stop)
        } else if self.is_top_level {
            Search::with_evaluator_of(table, &mut stop)
        } else {
            Search::new(&mut stop)
        };
        search.avoid(&self.seen);
        if self.must_win {
            search.shun_draws(self.position.mover());
        }
        let found = search.best(&self.position, &self.turns, self.depth);
        let turn = found.turn;
        let basis = self.vouched.unwrap_or(found.basis());
        Choice { turn, basis, found: Some(found) }
    }
}

/// How far the tables vouch for a choice, if they show a turn that keeps the result.
fn basis_in_tables(analysis: &Analysis) -> Option<Basis> {
    let best = analysis.best()?;
    if analysis.is_exact() && analysis.value_of(best) == analysis.value() {
        Some(Basis::Tables)
    } else {
        Some(Basis::SomeTables)
    }
}

/// A plan whose turns have not been checked yet.
#[derive(Serialize, Deserialize)]
struct PlanText {
    position: Position,
    seen: Vec<Position>,
    turns: Vec<String>,
    depth: u8,
    #[serde(default)]
    is_top_level: bool,
    probes: bool,
    #[serde(default)]
    must_win: bool,
    vouched: Option<Basis>,
}

impl From<Plan> for PlanText {
    fn from(
        Plan { position, seen, turns, depth, is_top_level, probes, must_win, vouched }: Plan,
    ) -> PlanText {
        let turns = turns.iter().map(Turn::to_string).collect();
        PlanText { position, seen, turns, depth, is_top_level, probes, must_win, vouched }
    }
}

impl TryFrom<PlanText> for Plan {
    type Error = Box<dyn std::error::Error>;

    fn try_from(text: PlanText) -> Result<Plan, Self::Error> {
        let PlanText { position, seen, turns, depth, is_top_level, probes, must_win, vouched } =
            text;
        let turns: Vec<Turn> =
            turns.iter().map(|turn| position.parse_turn(turn)).collect::<Result<_, _>>()?;
        if turns.is_empty() {
            return Err("a plan needs a turn".into());
        }
        Ok(Plan { position, seen, turns, depth, is_top_level, probes, must_win, vouched })
    }
}
