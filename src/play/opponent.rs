use fastrand::Rng;

use super::level::Level;
use super::plan::{Choice, Plan};
use crate::game::Position;
use crate::table::{Analysis, TableError, Tablebase};

/// Left to itself, a search stops after this many of its checks: about a million positions.
const CHECKS: u32 = 4000;

/// The computer as a player. The same level and seed always play the same game.
#[derive(Clone, Debug)]
pub struct Opponent {
    level: Level,
    rng: Rng,
}

impl Opponent {
    /// A player whose luck is `seed`.
    pub fn new(level: Level, seed: u64) -> Opponent {
        Opponent { level, rng: Rng::with_seed(seed) }
    }

    /// The turn to play in the last position of `line`, unless the game is over. The positions
    /// before it may be left out; a search avoids repeating those that it is given.
    ///
    /// # Errors
    ///
    /// The table is for another game, or a block of it cannot be read.
    pub fn choose(
        &mut self,
        table: &Tablebase,
        line: &[Position],
    ) -> Result<Option<Choice>, TableError> {
        let mut checks = 0..CHECKS;
        Ok(self.plan(table, line)?.map(|plan| plan.search(table, || checks.next().is_none())))
    }

    /// The quick half of [`Opponent::choose`], for callers that search elsewhere, or by the clock.
    ///
    /// # Errors
    ///
    /// As for [`Opponent::choose`].
    pub fn plan(
        &mut self,
        table: &Tablebase,
        line: &[Position],
    ) -> Result<Option<Plan>, TableError> {
        let Some(position) = line.last() else { return Ok(None) };
        let analysis = match self.level {
            Level::Perfect => table.analyse_with_traps(position)?,
            _ => table.measure(position, table.analyse_without_traps(position)?)?,
        };
        Ok(self.plan_with(line, &analysis))
    }

    /// The same from an `analysis` of the last position of `line`, for callers that
    /// [rank its draws](super::Ranking) by the clock.
    pub fn plan_with(&mut self, line: &[Position], analysis: &Analysis) -> Option<Plan> {
        Plan::new(self.level, line, analysis, &mut self.rng)
    }
}
