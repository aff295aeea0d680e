//! Random endgames to practise on.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::kinds::Goal;
use crate::game::point::PointSet;
use crate::game::{Outcome, Position, Rules, Value};
use crate::table::layout::Layout;
use crate::table::{RankedTurn, Slice, Span, TableError, Tablebase};

/// The search gives up after so many arrangements of the side with more men.
const ROWS: u32 = 300;
/// One of bare results takes as long to read as so many with distances.
const BARE_ROW: u32 = 10;
/// With each, it tries so many of the other side's, whose values lie in the same few blocks.
const TRIES: u32 = 1500;
/// Of the draws among those, it looks at the turns of so many, which takes other blocks.
const DRAWS: usize = 8;

/// A seeded source of endgames with certain numbers of men.
///
/// ```
/// use morris::puzzle::{Drills, Goal};
/// use morris::{Tablebase, Value};
///
/// let table = Tablebase::open_folder("nine".parse()?, "assets")?;
/// let mut drills = Drills::new("5-4".parse()?, Goal::Win, 1).plies(9..=9);
/// let position = drills.find(&table, || false)?.unwrap();
/// assert_eq!(table.value(&position)?, Some(Value::Win(9)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drills {
    slice: Slice,
    goal: Goal,
    plies: RangeInclusive<u16>,
    rng: Rng,
    rows_left: u32,
}

impl Drills {
    /// Positions of `slice` that the side to move wins, though not at once; or that it draws,
    /// while at least half of its turns lose.
    pub fn new(slice: Slice, goal: Goal, seed: u64) -> Drills {
        Drills { slice, goal, plies: 0..=u16::MAX, rng: Rng::with_seed(seed), rows_left: ROWS }
    }

    /// Only wins that take so many plies, or draws whose slowest losing turn does. Where a table
    /// cannot tell [how long](Tablebase::span) they take, nothing fits unless any length will do.
    #[must_use]
    pub fn plies(self, plies: RangeInclusive<u16>) -> Drills {
        Drills { plies, ..self }
    }

    /// The endgames that `table` has, the smallest first.
    pub fn endgames(table: &Tablebase) -> Vec<Slice> {
        let slices = table.slices().map(|(slice, _)| slice);
        slices.filter(|slice| slice.is_endgame() && !table.rules().placing_only()).collect()
    }

    /// Whether it has given up: such positions are too rare, or there are none.
    pub fn is_exhausted(&self) -> bool {
        self.rows_left == 0
    }

    /// The next position; `None` once it [has given up](Drills::is_exhausted), or `stop` says so.
    ///
    /// # Errors
    ///
    /// A block cannot be read. Where it is only [pending](TableError::is_pending), calling again
    /// goes on from there.
    pub fn find(
        &mut self,
        table: &Tablebase,
        mut stop: impl FnMut() -> bool,
    ) -> Result<Option<Position>, TableError> {
        let is_bare = !table.has_distances(self.slice);
        if !self.may_exist(table) || is_bare && !self.takes_any_length() && !table.has_progress()? {
            self.rows_left = 0;
        }
        while !self.is_exhausted() && !stop() {
            let mut rng = self.rng.clone();
            let found = self.try_a_row(table, &mut rng)?;
            self.rng = rng;
            self.rows_left = self.rows_left.saturating_sub(if is_bare { BARE_ROW } else { 1 });
            if found.is_some() {
                self.rows_left = ROWS;
                return Ok(found);
            }
        }
        Ok(None)
    }

    fn may_exist(&self, table: &Tablebase) -> bool {
        table.counts(self.slice).is_some_and(|counts| match self.goal {
            Goal::Win => counts.longest_win() >= 3.max(*self.plies.start()),
            Goal::Draw => counts.draws() > 0,
        })
    }

    fn try_a_row(&self, table: &Tablebase, rng: &mut Rng) -> Result<Option<Position>, TableError> {
        let rules = table.rules();
        let mut draws = 0;
        // A slice that is left out has its values in rows by the men of the side that waits.
        let is_turned = self.slice.may_look_ahead(rules);
        let slice = if is_turned { self.slice.turned() } else { self.slice };
        let kept = random_men(rules, PointSet::EMPTY, slice.mover_men(), rng);
        for _ in 0..TRIES {
            let others = random_men(rules, kept, slice.other_men(), rng);
            let layout = Layout::new(rules, self.slice);
            let position = if is_turned {
                layout.position(others, kept)
            } else {
                layout.position(kept, others)
            };
            // Its value would take rows that no other try shares.
            let is_far = if is_turned { position.can_take() } else { !table.is_stored(&position) };
            if is_far && !table.has_distances(self.slice) {
                continue;
            }
            let fits = match (self.goal, table.value(&position)?) {
                (Goal::Win, Some(Value::WinWithoutDistance)) if can_end(&position) => false,
                (Goal::Win, Some(Value::Win(3..) | Value::WinWithoutDistance)) => {
                    self.takes_any_length() || self.has_length(table.span(&position)?)
                }
                (Goal::Draw, Some(Value::Draw)) if draws == DRAWS => break,
                (Goal::Draw, Some(Value::Draw)) => {
                    draws += 1;
                    self.is_hard_to_hold(table, &position)?
                }
                _ => false,
            };
            if fits {
                return Ok(Some(position));
            }
        }
        Ok(None)
    }

    fn is_hard_to_hold(&self, table: &Tablebase, position: &Position) -> Result<bool, TableError> {
        let analysis = table.analyse_without_traps(position)?;
        let losses = analysis.count(Some(Outcome::Loss));
        if losses == 0 || 2 * losses < analysis.turns().len() {
            return Ok(false);
        }
        if self.takes_any_length() {
            return Ok(true);
        }
        let analysis = table.measure(position, analysis)?;
        let slowest = analysis.turns_with(Some(Outcome::Loss)).next();
        Ok(self.has_length(slowest.and_then(RankedTurn::span)))
    }

    fn takes_any_length(&self) -> bool {
        self.plies == (0..=u16::MAX)
    }

    fn has_length(&self, span: Option<Span>) -> bool {
        span.and_then(Span::plies).is_some_and(|plies| self.plies.contains(&plies))
    }
}

/// Whether one turn can end the game.
fn can_end(position: &Position) -> bool {
    position.turns().into_iter().any(|turn| position.after(turn).end().is_some())
}

/// So many `men` on points that are not `taken`.
pub(super) fn random_men(rules: Rules, taken: PointSet, men: u8, rng: &mut Rng) -> PointSet {
    let mut set = PointSet::EMPTY;
    while set.len() < men {
        set = set | (PointSet(1 << rng.u8(..rules.board().size())) - taken);
    }
    set
}
