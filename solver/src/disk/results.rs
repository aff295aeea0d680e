//! Makes a results folder: the whole game, with only the cheap distances.

use std::path::Path;

use morris::internal::{Coverage, Encoding, Entry, Layout, Packed, TableFile, packed_file};
use morris::table::{Folder, Slice, TableErrorKind, main_file};
use morris::{Rules, TableError};

use super::destination::{Destination, Kind, replaceable};
use super::event::Event;
use super::loader::Loader;
use super::pack::Packing;
use super::store::Solved;
use super::tables::Tables;
use crate::error::SolveError;
use crate::results::{Encoder, stored};

/// Fewer placements' slots than endgames' can be reached, so they take about this much less time.
const ENDGAME_WEIGHT: u64 = 4;

/// A slice that gets a file.
struct Job<'a> {
    source: &'a Entry,
    /// The positions whose results it holds; `None` where it keeps every distance.
    coverage: Option<Coverage>,
}

impl Tables {
    /// Writes the result of every position that a game can reach to the folder `out`, and the
    /// distances of the slices that `distances` names. A pack that was stopped goes on from the
    /// files that it had finished; the folder can be opened once all are.
    ///
    /// # Errors
    ///
    /// The game is Lasker's or is not solved in full, `out` holds other tables of it, or a file cannot be read
    /// or written.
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
        let (sources, encoder) = (sources.collect::<Result<Vec<_>, _>>()?, Encoder::new()?);
        let folder = Folder::new(out.as_ref());
        let out = Destination::open(&folder, rules, Kind::Results, &mut report)?;

        let (stored, mut entries, mut jobs) = (stored(rules), Vec::new(), Vec::new());
        for source in sources {
            let is_kept =
                distances.takes(rules, source.slice) && !source.slice.is_last_placement(rules);
            let coverage = stored.get(&source.slice).copied().filter(|_| !is_kept);
            if !is_kept && coverage.is_none() {
                entries.push(Entry { encoding: Encoding::ResultAhead, length: 0, ..*source });
                continue;
            }
            let job = Job { source, coverage };
            match job.finished(&folder, rules) {
                Ok(Some(entry)) => entries.push(entry),
                Err(error) if error.kind() != TableErrorKind::Missing => {
                    report(Event::Remaking(replaceable(error)?));
                    jobs.push(job);
                }
                _ => jobs.push(job),
            }
        }

        let (total, mut done): (u64, u64) = (jobs.iter().map(|job| job.weight(rules)).sum(), 0);
        let mut loader = Loader::new(self)?;
        for job in &jobs {
            let (values, slice) = (loader.load(job.source.slice)?, job.source.slice);
            loader.keep_only(|_| false);
            let packed = match job.coverage {
                Some(coverage) => encoder.encode(job.source, &values, coverage),
                None => values.deflate()?,
            };
            entries.push(packed.entry());
            out.write(&packed_file(rules, slice), vec![packed])?;
            done += job.weight(rules);
            report(Event::Progress(done as f32 / total as f32, Some(slice)));
        }
        let listings = entries.iter().map(listing).collect();
        out.write(&main_file(rules), listings)?;
        let bytes = entries.iter().map(|entry| entry.length).sum();
        Ok(Solved { slices: entries.len(), written: jobs.len(), bytes })
    }
}

impl Job<'_> {
    /// The entry in its file, if that is sound and holds what it should.
    fn finished(&self, out: &Folder, rules: Rules) -> Result<Option<Entry>, TableError> {
        let file = TableFile::new(out, rules, packed_file(rules, self.source.slice));
        let entry = file.own_entry(&file.check()?, self.source.slice)?;
        let coverage = entry.encoding.coding().map(|coding| coding.coverage);
        Ok((coverage == self.coverage && entry.counts == self.source.counts).then_some(entry))
    }

    fn weight(&self, rules: Rules) -> u64 {
        let slice = self.source.slice;
        Layout::new(rules, slice).slots() * if slice.is_endgame() { ENDGAME_WEIGHT } else { 1 }
    }
}

/// What the main file says about a slice.
fn listing(entry: &Entry) -> Packed {
    let encoding = match entry.encoding {
        Encoding::Results(coding) => Encoding::OwnResultsFile(coding),
        Encoding::Blocks(_) => Encoding::OwnPackedFile,
        unstored => unstored,
    };
    Packed::unstored(entry.slice, encoding, entry.counts)
}
