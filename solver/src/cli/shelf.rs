//! The finished slices of a 24-point game in a folder, and the main file that lists them.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::path::Path;

use anyhow::{Context, Result, bail};
use morris::internal::{
    Encoding, Entry, Packed, Slice, TableFile, main_file, slice_file, write_table,
};
use morris::{Rules, Storage, TableError};
use morris_solver::internal::Values;
use rayon::prelude::*;

use crate::folder::{Folder, PARTIAL};

pub struct Shelf<'a> {
    folder: &'a Folder,
    rules: Rules,
    entries: BTreeMap<Slice, Entry>,
    _lock: File,
}

impl<'a> Shelf<'a> {
    /// Takes the game's files for this process alone, and finds out which of them are sound.
    /// Of the others, the caller must make those that are `wanted`; the rest stay as they are.
    pub fn open(folder: &'a Folder, rules: Rules, wanted: &[Slice]) -> Result<Shelf<'a>> {
        let _lock = lock(folder, rules)?;
        let mut listed = BTreeMap::new();
        if folder.has(&main_file(rules))? {
            match TableFile::new(folder, rules, main_file(rules)).check() {
                Ok(main) => listed.extend(main.entries().iter().map(|entry| (entry.slice, *entry))),
                Err(error) => report_damage(error)?,
            }
        }
        let entry_of = |slice: Slice| -> Result<Option<Entry>> {
            let (name, listing) = (slice_file(rules, slice), listed.get(&slice).copied());
            if !folder.has(&name)? {
                let is_gone = listing.is_some_and(|entry| entry.encoding == Encoding::OwnFile);
                if is_gone {
                    let step = if wanted.contains(&slice) {
                        "making it again"
                    } else {
                        "taking it off the list"
                    };
                    eprintln!("warning: {} is missing; {step}", folder.locate(&name));
                }
                return Ok(listing.filter(|_| !is_gone));
            }
            let file = TableFile::new(folder, rules, name);
            match file.check().and_then(|directory| file.own_entry(&directory, slice)) {
                Ok(entry) => Ok(Some(entry)),
                Err(error) if wanted.contains(&slice) => report_damage(error).map(|()| None),
                Err(error) => {
                    eprintln!("warning: {error}; it is left as it is, since it was not asked for");
                    Ok(listing)
                }
            }
        };
        let found: Result<Vec<_>> = Slice::all(rules).into_par_iter().map(entry_of).collect();
        let entries = found?.into_iter().flatten().map(|entry| (entry.slice, entry)).collect();
        Ok(Shelf { folder, rules, entries, _lock })
    }

    pub fn holds(&self, slice: &Slice) -> bool {
        self.entries.contains_key(slice)
    }

    /// The bytes of all the slices' values.
    pub fn bytes(&self) -> u64 {
        self.entries.values().map(|entry| entry.length).sum()
    }

    pub fn load(&self, slice: Slice) -> Result<Values> {
        Ok(Values::load(self.folder, self.rules, &Packed::listing(&self.entries[&slice]).entry())?)
    }

    /// Writes a slice's own file, and only then lists it.
    pub fn store(&mut self, packed: Packed) -> Result<()> {
        let (entry, rules) = (packed.entry(), self.rules);
        if entry.encoding != Encoding::LookAhead {
            let name = slice_file(rules, entry.slice);
            self.folder.write(&name, |out| write_table(rules, vec![packed], out))?;
        }
        self.entries.insert(entry.slice, entry);
        self.write_main_file()
    }

    pub fn write_main_file(&self) -> Result<()> {
        let listings = self.entries.values().map(Packed::listing).collect();
        self.folder.write(&main_file(self.rules), |out| write_table(self.rules, listings, out))?;
        Ok(())
    }
}

/// Says that a file will be replaced, unless it may well be sound.
pub fn report_damage(error: TableError) -> Result<()> {
    if error.is_newer() {
        bail!("{error}; move it away, or choose another folder with --tables");
    } else if error.is_unreadable() {
        bail!("{error}; it may well be sound, so it is not replaced");
    }
    eprintln!("warning: {error}; making it again");
    Ok(())
}

/// Keeps other solves of this game out until it is dropped or the process ends,
/// and clears away what an interrupted one left half written.
fn lock(folder: &Folder, rules: Rules) -> Result<File> {
    let slices = folder.make(Path::new(&rules.to_string()))?;
    let path = slices.join(".lock");
    let lock = File::create(&path).with_context(|| format!("cannot write {}", path.display()))?;
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => {
            bail!("another solve of {rules} is running in {}", folder.path().display())
        }
        locked => locked.with_context(|| format!("cannot lock {}", path.display()))?,
    }
    for (place, prefix) in [(&*slices, String::new()), (folder.path(), main_file(rules))] {
        for file in fs::read_dir(place)? {
            let file = file?;
            let name = file.file_name().to_string_lossy().into_owned();
            if name.starts_with(&prefix) && name.contains(".morris.") && name.ends_with(PARTIAL) {
                fs::remove_file(file.path())?;
            }
        }
    }
    Ok(lock)
}
