//! The files of a results folder, which answers as it did until a pack lists all the new ones.
//!
//! A slice's file has one name, whether it holds results or distances. So where the main file
//! lists the one and the other is wanted, the new file waits under another name. No rename
//! changes several files at once, so while those go to their places the main file lists a
//! *stand-in* for each: the slice as the full tables would store it.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;

use morris::internal::{Entry, Packed, Place, TableFile, packed_file, slice_file};
use morris::table::{ListedFile, Slice, TableErrorKind, contents_file, main_file};
use morris::{Rules, TableError};

use super::destination::{Destination, replaceable};
use super::event::Event;
use super::files;
use crate::error::SolveError;

pub struct ResultsStore<'a> {
    out: &'a Destination<'a>,
    rules: Rules,
    /// The slices whose new file has to wait.
    waiting: BTreeSet<Slice>,
}

impl<'a> ResultsStore<'a> {
    pub fn new(out: &'a Destination<'a>, rules: Rules) -> ResultsStore<'a> {
        ResultsStore { out, rules, waiting: BTreeSet::new() }
    }

    /// The entry of a sound file of `slice` that `is_wanted`. With none, the caller stores one.
    pub fn find(
        &mut self,
        slice: Slice,
        is_wanted: impl Fn(&Entry) -> bool,
        report: &mut dyn FnMut(Event),
    ) -> Result<Option<Entry>, SolveError> {
        match self.check(packed_file(self.rules, slice), slice) {
            Ok(entry) if is_wanted(&entry) => return Ok(Some(entry)),
            Ok(_) if self.is_listed(slice) => {
                self.waiting.insert(slice);
                return Ok(self.check(self.waiting_file(slice), slice).ok().filter(is_wanted));
            }
            Ok(_) => {}
            Err(error) if error.kind() == TableErrorKind::Missing => {}
            Err(error) => report(Event::Remaking(replaceable(error)?)),
        }
        Ok(None)
    }

    /// Writes a slice's file. It is not listed yet.
    pub fn store(&self, packed: Packed) -> Result<(), SolveError> {
        let slice = packed.entry().slice;
        let file = if self.waiting.contains(&slice) {
            self.waiting_file(slice)
        } else {
            packed_file(self.rules, slice)
        };
        self.out.write(&file, vec![packed])
    }

    /// Makes `entries` all that the folder holds of the game.
    pub fn list(
        &self,
        entries: &[Entry],
        mut stand_in: impl FnMut(Slice) -> Result<Packed, SolveError>,
    ) -> Result<(), SolveError> {
        let rules = self.rules;
        if !self.waiting.is_empty() {
            for &slice in &self.waiting {
                self.out.write(&slice_file(rules, slice), vec![stand_in(slice)?])?;
            }
            self.write_main(entries, &self.waiting)?;
            for &slice in &self.waiting {
                self.out.rename(&self.waiting_file(slice), &packed_file(rules, slice))?;
            }
        }
        self.write_main(entries, &BTreeSet::new())?;
        for entry in entries {
            self.out.remove(&slice_file(rules, entry.slice));
            self.out.remove(&self.waiting_file(entry.slice));
            if !entry.place.is_here() {
                self.out.remove(&packed_file(rules, entry.slice));
            }
        }
        self.write_contents(entries)
    }

    fn write_contents(&self, entries: &[Entry]) -> Result<(), SolveError> {
        let stored = entries.iter().filter(|entry| entry.place.is_here());
        let mut names: Vec<String> =
            stored.map(|entry| packed_file(self.rules, entry.slice)).collect();
        names.sort();
        names.push(main_file(self.rules));
        let mut text = String::new();
        for name in names {
            let path = self.out.folder().path().join(&name);
            let bytes = fs::read(&path).map_err(SolveError::io("read", &path))?;
            text += &format!("{}\n", ListedFile::new(name, &bytes));
        }
        let name = contents_file(self.rules);
        files::write(self.out.folder(), &name, |out| out.write_all(text.as_bytes()))?;
        Ok(())
    }

    fn write_main(&self, entries: &[Entry], stand_ins: &BTreeSet<Slice>) -> Result<(), SolveError> {
        let listing = |entry: &Entry| {
            let place = match entry.place {
                _ if stand_ins.contains(&entry.slice) => Place::SliceFile,
                Place::Here(encoding) => Place::PackedFile(encoding),
                unstored => unstored,
            };
            Packed::unstored(entry.slice, place, entry.counts)
        };
        self.out.write(&main_file(self.rules), entries.iter().map(listing).collect())
    }

    /// Whether a probe of the folder as it was reads the packed file of `slice`.
    fn is_listed(&self, slice: Slice) -> bool {
        let listed = self.out.listed().and_then(|main| main.entry(slice));
        listed.is_some_and(|entry| entry.place.is_packed_file())
    }

    fn check(&self, name: String, slice: Slice) -> Result<Entry, TableError> {
        let file = TableFile::new(self.out.folder(), self.rules, name);
        file.own_entry(&file.check()?, slice)
    }

    fn waiting_file(&self, slice: Slice) -> String {
        packed_file(self.rules, slice) + ".new"
    }
}

#[cfg(test)]
mod tests {
    use morris::Value;
    use morris::internal::{FolderKind, Layout};
    use morris::table::Folder;

    use super::*;
    use crate::{Packing, Tables, Verify};

    #[test]
    fn a_folder_is_sound_while_its_files_are_being_exchanged() {
        let three: Rules = "three".parse().unwrap();
        let place = tempfile::tempdir().unwrap();
        let folder = Folder::new(place.path());
        let full = Tables::open(three, place.path()).unwrap();
        full.pack_results(Packing::default(), place.path(), |_| {}).unwrap();

        let out = Destination::open(&folder, three, FolderKind::Results, &mut |_| {}).unwrap();
        let mut store = ResultsStore::new(&out, three);
        let stored = |listed: &Entry| TableFile::holding(&folder, three, listed).unwrap().1;
        let mut entries: Vec<_> =
            store.out.listed().unwrap().entries().iter().map(stored).collect();
        let mut changed = Vec::new();
        for entry in entries.iter_mut().filter(|entry| entry.place.is_here()) {
            assert_eq!(store.find(entry.slice, |_| false, &mut |_| {}), Ok(None));
            let packed = full.whole_slice(entry.slice).unwrap().deflate().unwrap();
            *entry = packed.entry();
            store.store(packed).unwrap();
            changed.push(entry.slice);
        }
        // The last rename fails, after the others have replaced their files.
        fs::remove_file(place.path().join(store.waiting_file(changed[changed.len() - 1]))).unwrap();
        let stand_in = |slice| full.whole_slice(slice)?.deflate();
        assert!(changed.len() > 1 && store.list(&entries, stand_in).is_err());
        drop(out);

        let between = Tables::open(three, place.path()).unwrap();
        between.verify(&Verify::all(), |_| {}).unwrap();
        for &slice in &changed {
            let position = Layout::new(three, slice).position_in(0);
            let value =
                |tables: &Tables| -> Option<Value> { tables.tablebase().value(&position).unwrap() };
            assert_eq!(value(&between), value(&full));
        }
        full.pack_results(Packing::default(), place.path(), |_| {}).unwrap();
        assert!(changed.iter().all(|&slice| !place.path().join(slice_file(three, slice)).exists()));
    }
}
