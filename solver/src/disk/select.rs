//! Takes positions from the tables by their values.

use fastrand::Rng;
use morris::internal::{Entry, Layout, PointSet, Symmetries};
use morris::table::Slice;
use morris::{Outcome, Position, Value};
use rayon::iter::Either;
use rustc_hash::FxHashSet;

use super::event::Event;
use super::scan::Scan;
use super::selection::{Selection, is_zugzwang};
use super::tables::Tables;
use crate::error::SolveError;

/// A scan goes through about so many slots in the time of one probe at a random place.
const SLOTS_PER_PROBE: u64 = 100_000;

/// The positions of a slice that are alike by symmetry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SliceClass {
    position: Position,
    value: Value,
    arrangements: u64,
}

impl SliceClass {
    pub(super) fn new(position: Position, value: Value) -> SliceClass {
        let arrangements = Symmetries::of(position.rules()).orbit(&men(&position));
        SliceClass { position, value, arrangements }
    }

    /// One of them.
    pub fn position(self) -> Position {
        self.position
    }

    /// Their value.
    pub fn value(self) -> Value {
        self.value
    }

    /// How many there are.
    pub fn arrangements(self) -> u64 {
        self.arrangements
    }
}

impl Tables {
    /// The classes that `selection` takes, slice after slice, or a sample of them in no set order.
    /// Each slice is read whole when its turn comes, unless its counts show that it has none.
    ///
    /// ```
    /// use morris::{Outcome, Value};
    /// use morris_solver::{Selection, Tables};
    ///
    /// let tables = Tables::open("nine".parse()?, "../assets")?;
    /// let long = Selection::all().slices(["3-3".parse()?]).result(Outcome::Win).plies(25..=25);
    /// assert_eq!(tables.select(&long, |_| {})?.next().unwrap()?.value(), Value::Win(25));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A slice is not solved, has only its results, or does not fit in memory. An item is an error
    /// where a slice cannot be read.
    pub fn select<R: FnMut(Event)>(
        &self,
        selection: &Selection,
        mut report: R,
    ) -> Result<impl Iterator<Item = Result<SliceClass, SolveError>> + use<'_, R>, SolveError> {
        let slices = self.slices_for(selection)?;
        Ok(match selection.sample {
            Some((count, seed)) => {
                let mut rng = Rng::with_seed(seed);
                let sample = match self.sample_by_probing(
                    selection,
                    &slices,
                    count,
                    &mut rng,
                    &mut report,
                )? {
                    Some(sample) => sample,
                    None => sample(self.scan(selection.clone(), slices, report)?, count, &mut rng)?,
                };
                Either::Left(sample.into_iter().map(Ok))
            }
            None => Either::Right(self.scan(selection.clone(), slices, report)?),
        })
    }

    fn slices_for(&self, selection: &Selection) -> Result<Vec<Slice>, SolveError> {
        let mut slices = selection.slices.clone();
        if slices.is_empty() {
            slices.extend(self.entries.iter().map(|entry| entry.slice));
            slices.retain(|slice| slice.is_endgame() || !selection.zugzwangs);
        }
        let mut promising = Vec::new();
        for slice in slices {
            let may_have = self.may_have(selection, self.entry_with_distances(slice)?);
            promising.extend(may_have.then_some(slice));
        }
        Ok(promising)
    }

    /// Whether the counts of a slice leave open that `selection` takes any of it.
    pub(super) fn may_have(
        &self,
        selection: &Selection,
        &Entry { slice, counts, .. }: &Entry,
    ) -> bool {
        let kinds = [
            (Outcome::Win, counts.wins(), counts.longest_win()),
            (Outcome::Draw, counts.draws(), 0),
            (Outcome::Loss, counts.losses(), self.bound_on_losses(slice)),
        ];
        let may_take = |&(result, count, longest)| count > 0 && selection.may_take(result, longest);
        kinds.iter().any(may_take) && (slice.is_endgame() || !selection.zugzwangs)
    }

    /// No loss of `slice` takes more plies than this.
    pub(super) fn bound_on_losses(&self, slice: Slice) -> u16 {
        let after = |next| self.entry(next).map_or(u16::MAX, |entry| entry.counts.longest_win());
        slice.successors(self.rules()).map(after).max().unwrap_or(0).saturating_add(1)
    }

    fn scan<R: FnMut(Event)>(
        &self,
        selection: Selection,
        slices: Vec<Slice>,
        mut report: R,
    ) -> Result<impl Iterator<Item = Result<SliceClass, SolveError>> + use<'_, R>, SolveError> {
        self.check_room(self.room_to_scan(&selection, &slices))?;
        let slots = |slice: &Slice| self.slots(*slice);
        let total = slices.iter().map(slots).sum::<u64>();
        let mut done = 0;
        let start = move |slice: Slice| {
            report(Event::Progress(done as f32 / total as f32, None));
            done += slots(&slice);
            if self.entry(slice)?.place.is_derived()
                && let Some(few) = self.find_backwards(&selection, slice)?
            {
                return Ok(Either::Left(few.into_iter()));
            }
            let turned =
                Some(slice.turned()).filter(|&turned| selection.zugzwangs && turned != slice);
            let turned = turned.map(|turned| self.whole_slice(turned)).transpose()?;
            Ok(Either::Right(
                Scan::new(selection.clone(), self.whole_slice(slice)?, turned).flatten(),
            ))
        };
        Ok(slices.into_iter().map(start).flat_map(|found| match found {
            Ok(classes) => Either::Left(classes.map(Ok)),
            Err(error) => Either::Right(std::iter::once(Err(error))),
        }))
    }

    /// Tries random slots; `None` once the hits prove so rare that a scan would be faster.
    fn sample_by_probing(
        &self,
        selection: &Selection,
        slices: &[Slice],
        count: usize,
        rng: &mut Rng,
        report: &mut dyn FnMut(Event),
    ) -> Result<Option<Vec<SliceClass>>, SolveError> {
        let layouts = || slices.iter().map(|&slice| Layout::new(self.rules(), slice));
        let slots: u64 = layouts().map(|layout| layout.slots()).sum();
        let mut found = Vec::new();
        let mut seen = FxHashSet::default();
        let mut tries = 0_u64;
        while found.len() < count {
            tries += 1;
            if tries.saturating_mul(count as u64) / (found.len() as u64 + 1)
                > slots / SLOTS_PER_PROBE
            {
                return Ok(None);
            }
            let mut slot = rng.u64(..slots);
            let layout = layouts().find(|layout| {
                slot.checked_sub(layout.slots()).map(|beyond| slot = beyond).is_none()
            });
            let position = layout.expect("the slot is within one of them").position_in(slot);
            if stands_for_its_class(&position) && seen.insert(position) {
                found.extend(self.probe(selection, position)?);
                report(Event::Progress(found.len() as f32 / count as f32, None));
            }
        }
        Ok(Some(found))
    }

    pub(super) fn probe(
        &self,
        selection: &Selection,
        position: Position,
    ) -> Result<Option<SliceClass>, SolveError> {
        let value_of = |position: Position| {
            let unknown = || SolveError::Unknown(position);
            self.tablebase().value(&position)?.ok_or_else(unknown)
        };
        let [mover, other] = men(&position);
        let value = value_of(position)?;
        let turned =
            Layout::new(self.rules(), Slice::of(&position).turned()).position(other, mover);
        let is_taken = selection.takes(value)
            && (!selection.zugzwangs || is_zugzwang(value, value_of(turned)?));
        Ok(is_taken.then(|| SliceClass::new(position, value)))
    }
}

fn sample(
    classes: impl Iterator<Item = Result<SliceClass, SolveError>>,
    count: usize,
    rng: &mut Rng,
) -> Result<Vec<SliceClass>, SolveError> {
    let mut kept = Vec::new();
    for (nth, class) in classes.enumerate() {
        let class = class?;
        if nth < count {
            kept.push(class);
        } else if let Some(place) = kept.get_mut(rng.usize(..=nth)) {
            *place = class;
        }
    }
    Ok(kept)
}

/// The mover's, and the other side's.
pub fn men(position: &Position) -> [PointSet; 2] {
    [position.mover(), !position.mover()].map(|side| PointSet::men(position, side))
}

/// Whether this is the one position of its class that a scan gives.
fn stands_for_its_class(position: &Position) -> bool {
    let men = men(position);
    Symmetries::of(position.rules()).all().iter().all(|s| men.map(|men| s.apply(men)) >= men)
}
