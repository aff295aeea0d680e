//! The files of progress in a results folder. They have a list of their own, so that a program
//! that knows nothing of them still reads the results.

use std::collections::BTreeMap;

use morris::Rules;
use morris::internal::{Coverage, Entry, Packed, Place, TableFile, progress_file, progress_list};
use morris::table::{Slice, TableErrorKind};

use super::destination::{Destination, replaceable};
use super::event::Event;
use crate::error::SolveError;

pub struct ProgressStore<'a> {
    out: &'a Destination<'a>,
    rules: Rules,
    /// The slices that have a sound file.
    entries: BTreeMap<Slice, Entry>,
}

impl<'a> ProgressStore<'a> {
    pub fn new(out: &'a Destination<'a>, rules: Rules) -> ProgressStore<'a> {
        ProgressStore { out, rules, entries: BTreeMap::new() }
    }

    /// Whether there is a sound file for the slice of `source` already. If so, it will be listed.
    pub fn find(
        &mut self,
        source: &Entry,
        coverage: Coverage,
        report: &mut dyn FnMut(Event),
    ) -> Result<bool, SolveError> {
        let name = progress_file(self.rules, source.slice);
        let file = TableFile::new(self.out.folder(), self.rules, name);
        match file.check().and_then(|directory| file.own_entry(&directory, source.slice)) {
            Ok(entry) => {
                let covers = entry.place.coding().is_some_and(|coding| coding.coverage == coverage);
                if covers && entry.counts == source.counts {
                    self.entries.insert(source.slice, entry);
                }
            }
            Err(error) if error.kind() == TableErrorKind::Missing => {}
            Err(error) => report(Event::Remaking(replaceable(error)?)),
        }
        Ok(self.entries.contains_key(&source.slice))
    }

    pub fn store(&mut self, packed: Packed) -> Result<(), SolveError> {
        let entry = packed.entry();
        self.out.write(&progress_file(self.rules, entry.slice), vec![packed])?;
        self.entries.insert(entry.slice, entry);
        Ok(())
    }

    /// Makes those that were found or stored all that the folder holds, and returns their bytes.
    pub fn list(self) -> Result<u64, SolveError> {
        let listing = |entry: &Entry| {
            let place = Place::PackedFile(entry.place.encoding()?);
            Some(Packed::unstored(entry.slice, place, entry.counts))
        };
        let listed = self.entries.values().filter_map(listing).collect();
        self.out.write(&progress_list(self.rules), listed)?;
        for slice in Slice::all(self.rules) {
            if !self.entries.contains_key(&slice) {
                self.out.remove(&progress_file(self.rules, slice));
            }
        }
        Ok(self.entries.values().map(|entry| entry.length).sum())
    }
}
