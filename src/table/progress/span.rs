//! How long a win or a loss takes, as far as the tables tell.

use crate::game::{Outcome, Position, Turn, Value};
use crate::table::failure::Failure;
use crate::table::{Analysis, RankedTurn, TableError, Tablebase};

/// The plies to the end of the game under perfect play lie between two numbers, which may be one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    least: u16,
    most: u16,
}

impl Span {
    pub(crate) fn new(least: u16, most: u16) -> Span {
        Span { least, most }
    }

    pub(crate) fn exactly(plies: u16) -> Span {
        Span::new(plies, plies)
    }

    /// The game takes no fewer plies.
    pub fn least(self) -> u16 {
        self.least
    }

    /// It takes no more.
    pub fn most(self) -> u16 {
        self.most
    }

    /// The plies, if there is no doubt about them.
    pub fn plies(self) -> Option<u16> {
        if self.least == self.most { Some(self.most) } else { None }
    }

    /// The value with this result, which has a distance only if there is no doubt about it.
    pub(crate) fn value(self, outcome: Outcome) -> Value {
        match (outcome, self.plies()) {
            (Outcome::Win, Some(plies)) => Value::Win(plies),
            (Outcome::Loss, Some(plies)) => Value::Loss(plies),
            _ => outcome.into(),
        }
    }

    pub(crate) fn before_move(self) -> Span {
        Span::new(self.least.saturating_add(1), self.most.saturating_add(1))
    }

    /// That of a position with this `outcome`, from the `spans` of all the turns that keep it.
    pub(crate) fn of_choice(outcome: Outcome, spans: &[Option<Span>]) -> Option<Span> {
        let choose = if outcome == Outcome::Win { u16::min } else { u16::max };
        let mut chosen = (*spans.first()?)?;
        for &span in spans {
            chosen = Span::new(choose(chosen.least, span?.least), choose(chosen.most, span?.most));
        }
        Some(chosen)
    }
}

impl Tablebase {
    /// How long a won or lost `position` takes; `None` for any other, and where the tables do not
    /// tell. A results folder tells exactly once all the men are placed, and roughly before.
    ///
    /// # Errors
    ///
    /// As for [`Tablebase::value`].
    pub fn span(&self, position: &Position) -> Result<Option<Span>, TableError> {
        let Some(value) = self.value(position)? else { return Ok(None) };
        self.span_of(position, value)
    }

    /// `analysis`, of `position`, with all that [`Tablebase::span`] adds to its bare results. Where
    /// that is exact it becomes the turn's distance, and elsewhere it ranks the turn. This reads
    /// about as much again as the analysis did.
    ///
    /// # Errors
    ///
    /// As for [`Tablebase::analyse`].
    pub fn measure(&self, position: &Position, analysis: Analysis) -> Result<Analysis, TableError> {
        self.check_rules(position.rules())?;
        self.measure_some(position, analysis, |_| true)
    }

    /// The same for the turns that are `wanted`.
    pub(crate) fn measure_some(
        &self,
        position: &Position,
        analysis: Analysis,
        wanted: impl Fn(&RankedTurn) -> bool,
    ) -> Result<Analysis, TableError> {
        if analysis.is_measured() || !self.has_progress()? {
            return Ok(analysis);
        }
        let mut failure = Failure::default();
        let mut turns = analysis.turns().to_vec();
        for ranked in turns.iter_mut().filter(|ranked| ranked.is_unmeasured() && wanted(ranked)) {
            if let Some(value) = ranked.value
                && let Ok(turn) = position.legal(ranked.turn)
                && let Some(span) = failure.note(self.span_after(position, turn, value)).flatten()
            {
                ranked.value = Some(span.value(value.outcome()));
                ranked.span = Some(span);
            }
        }
        failure.or(analysis.with_turns(self.rules(), turns))
    }

    /// That of a `turn` by which the mover gets `value`.
    fn span_after(
        &self,
        position: &Position,
        turn: Turn,
        value: Value,
    ) -> Result<Option<Span>, TableError> {
        if let Some(plies) = value.plies() {
            return Ok(Some(Span::exactly(plies)));
        }
        // A bare result is the same bare result, seen from the other side.
        Ok(self.span_of(&position.after(turn), value.before_move())?.map(Span::before_move))
    }

    fn span_of(&self, position: &Position, value: Value) -> Result<Option<Span>, TableError> {
        if !value.lacks_distance() {
            Ok(value.plies().map(Span::exactly))
        } else if !self.has_progress()? {
            Ok(None)
        } else if self.is_stored(position) {
            self.stored_span(position, value.outcome())
        } else {
            self.spans.get_or(position, || self.span_ahead(position, value.outcome()))
        }
    }

    /// That of a position that has no slot, from its turns.
    fn span_ahead(
        &self,
        position: &Position,
        outcome: Outcome,
    ) -> Result<Option<Span>, TableError> {
        let mut failure = Failure::default();
        let mut spans = Vec::new();
        for (turn, value) in self.turn_values(position)? {
            let Some(value) = value else { return Ok(None) };
            if value.outcome() != outcome {
                continue;
            }
            // A slide that takes nothing leads to a slot, so that no table can make this loop.
            let is_quiet_slide = turn.from().is_some() && !turn.takes();
            if value.lacks_distance() && is_quiet_slide && !self.is_stored(&position.after(turn)) {
                return Ok(None);
            }
            spans.push(failure.note(self.span_after(position, turn, value)).flatten());
        }
        failure.or(Span::of_choice(outcome, &spans))
    }
}
