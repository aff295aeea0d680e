//! Makes a results folder: the whole game, with only the cheap distances.

use std::path::Path;

use morris::Rules;
use morris::internal::{Coverage, Entry, FolderKind, Layout, Place};
use morris::table::{Folder, Slice};

use super::event::Event;
use super::loader::Loader;
use super::pack::Packing;
use super::results_store::ResultsStore;
use super::store::Solved;
use super::tables::Tables;
use crate::compressed::Compressed;
use crate::error::SolveError;
use crate::results::{Encoder, stored};

/// Fewer placements' slots than endgames' can be reached, so they take about this much less time.
const ENDGAME_WEIGHT: u64 = 4;

/// A slice that gets a file.
struct SliceToPack<'a> {
    source: &'a Entry,
    /// The positions whose results it holds; `None` where it keeps every distance.
    coverage: Option<Coverage>,
}

/// The slices of a results folder, sorted by what is left to do.
#[derive(Default)]
struct Work<'a> {
    /// Those that need no file, or have a sound one.
    finished: Vec<Entry>,
    jobs: Vec<SliceToPack<'a>>,
}

impl Tables {
    /// Writes the result of every position that a game can reach to the folder `out`, and the
    /// distances of the slices that `distances` names. A pack that was stopped goes on from the
    /// files that it had finished. Until all are, the folder answers as it did before.
    ///
    /// # Errors
    ///
    /// The game is Lasker's or is not solved in full, `out` holds other tables of it, the memory is
    /// too small, or a file cannot be read or written.
    pub fn pack_results(
        &self,
        distances: Packing,
        out: impl AsRef<Path>,
        mut report: impl FnMut(Event),
    ) -> Result<Solved, SolveError> {
        let rules = self.rules();
        if rules.slides_while_placing() {
            return Err(SolveError::NoResults(rules));
        }
        let sources = Slice::all(rules).into_iter().map(|slice| self.entry_with_distances(slice));
        let sources = sources.collect::<Result<Vec<_>, _>>()?;
        let encoder = Encoder::new()?;
        let folder = Folder::new(out.as_ref());
        let mut store = ResultsStore::open(&folder, rules, &mut report)?;

        let Work { finished: mut entries, jobs } =
            Work::find(rules, sources, distances, &mut store, &mut report)?;

        self.check_room(self.room_to_pack(jobs.iter().map(|job| job.source.slice)))?;
        let total: u64 = jobs.iter().map(|job| job.weight(rules)).sum();
        let mut done = 0;
        let mut loader = Loader::new(self)?;
        for job in &jobs {
            let slice = job.source.slice;
            let values = loader.load(slice)?;
            loader.keep_only(|_| false);
            let packed = match job.coverage {
                Some(coverage) => encoder.encode(job.source, &values, coverage),
                None => values.deflate()?,
            };
            entries.push(packed.entry());
            store.store(packed)?;
            done += job.weight(rules);
            report(Event::Progress(done as f32 / total as f32, Some(slice)));
        }
        store.list(&entries, |slice| {
            loader.keep_only(|_| false);
            Ok(Compressed::pack(&loader.load(slice)?))
        })?;
        let bytes = entries.iter().map(|entry| entry.length).sum();
        Ok(Solved { slices: entries.len(), written: jobs.len(), bytes })
    }
}

impl<'a> Work<'a> {
    fn find(
        rules: Rules,
        sources: Vec<&'a Entry>,
        distances: Packing,
        store: &mut ResultsStore,
        report: &mut dyn FnMut(Event),
    ) -> Result<Work<'a>, SolveError> {
        let stored = stored(rules);
        let mut work = Work::default();
        for source in sources {
            let slice = source.slice;
            let job = if distances.takes(rules, slice) && !slice.is_last_placement(rules) {
                SliceToPack { source, coverage: None }
            } else if let Some(&coverage) = stored.get(&slice) {
                SliceToPack { source, coverage: Some(coverage) }
            } else {
                let place = Place::Nowhere(FolderKind::Results);
                work.finished.push(Entry { place, length: 0, ..*source });
                continue;
            };
            match store.find(slice, |entry| job.is_done_by(entry), report)? {
                Some(entry) => work.finished.push(entry),
                None => work.jobs.push(job),
            }
        }
        Ok(work)
    }
}

impl SliceToPack<'_> {
    /// Whether a file with this entry holds what it should.
    fn is_done_by(&self, entry: &Entry) -> bool {
        let coverage = entry.place.coding().map(|coding| coding.coverage);
        coverage == self.coverage && entry.counts == self.source.counts
    }

    fn weight(&self, rules: Rules) -> u64 {
        let slice = self.source.slice;
        let slots = Layout::new(rules, slice).slots();
        if slice.is_endgame() { slots * ENDGAME_WEIGHT } else { slots }
    }
}
