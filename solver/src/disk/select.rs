//! Takes positions from the tables by their values.

use fastrand::Rng;
use morris::internal::{Entry, Layout};
use morris::table::Slice;
use morris::{Outcome, Position};
use rayon::iter::Either;

use super::event::Event;
use super::sample::sample;
use super::scan::Scan;
use super::selection::{Sample, Selection, is_zugzwang};
use super::slice_class::{SliceClass, men};
use super::tables::Tables;
use crate::error::SolveError;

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
        let Some(Sample { count, seed }) = selection.sample else {
            return Ok(Either::Right(self.scan(selection.clone(), slices, report)?));
        };
        let mut rng = Rng::with_seed(seed);
        let probed = self.sample_by_probing(selection, &slices, count, &mut rng, &mut report)?;
        let classes = match probed {
            Some(classes) => classes,
            None => sample(self.scan(selection.clone(), slices, report)?, count, &mut rng)?,
        };
        Ok(Either::Left(classes.into_iter().map(Ok)))
    }

    fn slices_for(&self, selection: &Selection) -> Result<Vec<Slice>, SolveError> {
        let mut slices = selection.slices.clone();
        if slices.is_empty() {
            slices.extend(self.entries.iter().map(|entry| entry.slice));
            slices.retain(|slice| slice.is_endgame() || !selection.zugzwangs);
        }
        let mut promising = Vec::new();
        for slice in slices {
            if self.may_have(selection, self.entry_with_distances(slice)?) {
                promising.push(slice);
            }
        }
        Ok(promising)
    }

    /// Whether the counts of a slice leave open that `selection` takes any of it.
    pub(super) fn may_have(&self, selection: &Selection, entry: &Entry) -> bool {
        let Entry { slice, counts, .. } = *entry;
        if selection.zugzwangs && !slice.is_endgame() {
            return false;
        }
        let wins = counts.wins() > 0 && selection.may_take(Outcome::Win, counts.longest_win());
        let draws = counts.draws() > 0 && selection.may_take(Outcome::Draw, 0);
        let losses =
            counts.losses() > 0 && selection.may_take(Outcome::Loss, self.bound_on_losses(slice));
        wins || draws || losses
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
        let total: u64 = slices.iter().map(|&slice| self.slots(slice)).sum();
        let mut done = 0;
        // Each slice is read, and reported, only when the caller asks for its first class.
        let start = move |slice: Slice| {
            report(Event::Progress(done as f32 / total as f32, None));
            done += self.slots(slice);
            match self.scan_slice(&selection, slice) {
                Ok(classes) => Either::Left(classes.map(Ok)),
                Err(error) => Either::Right(std::iter::once(Err(error))),
            }
        };
        Ok(slices.into_iter().flat_map(start))
    }

    fn scan_slice(
        &self,
        selection: &Selection,
        slice: Slice,
    ) -> Result<impl Iterator<Item = SliceClass> + use<>, SolveError> {
        if self.entry(slice)?.place.is_derived()
            && let Some(few) = self.find_backwards(selection, slice)?
        {
            return Ok(Either::Left(few.into_iter()));
        }
        let needs_turned = selection.zugzwangs && slice.turned() != slice;
        let turned = if needs_turned { Some(self.whole_slice(slice.turned())?) } else { None };
        let scan = Scan::new(selection.clone(), self.whole_slice(slice)?, turned);
        Ok(Either::Right(scan.flatten()))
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
        let value = value_of(position)?;
        if !selection.takes(value) {
            return Ok(None);
        }
        if selection.zugzwangs {
            let [mover, other] = men(&position);
            let turned = Layout::new(self.rules(), Slice::of(&position).turned());
            if !is_zugzwang(value, value_of(turned.position(other, mover))?) {
                return Ok(None);
            }
        }
        Ok(Some(SliceClass::new(position, value)))
    }
}
