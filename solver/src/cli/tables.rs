//! A game's tables, wherever they are: in the folder, or solved on demand.

use std::ops::Range;
use std::sync::Arc;

use anyhow::{Result, bail};
use morris::internal::{Entry, RulesExt, Slice, TableFile, bytes_in, main_file, open_whole};
use morris::{Game, ReadError, Rules, Storage, Tablebase};

use crate::folder::Folder;

#[derive(Clone)]
pub struct Tables {
    pub rules: Rules,
    folder: Folder,
    solved: Option<Arc<[u8]>>,
    /// The slices that hold this game's values, in the order of solving.
    pub entries: Vec<Entry>,
}

impl Tables {
    /// What there is for `rules`, which for a large game may be nothing.
    pub fn find(folder: &Folder, rules: Rules) -> Result<Tables> {
        let mut tables = Tables { rules, folder: folder.clone(), solved: None, entries: vec![] };
        if !folder.has(&main_file(rules))? {
            if !rules.is_small() {
                return Ok(tables);
            }
            tables.solved = Some(morris_solver::solve(rules, |_| {})?.into());
        }
        let file = TableFile::new(&tables, rules, main_file(rules));
        let directory = if rules.is_small() { file.check()? } else { file.directory()? };
        let applies = |entry: &&Entry| entry.slice.is_shared_with(rules);
        tables.entries = directory.entries().iter().filter(applies).copied().collect();
        tables.entries.sort_by_key(|entry| entry.slice.order());
        Ok(tables)
    }

    /// As [`Tables::find`], for commands that have nothing to do without a table.
    pub fn require(folder: &Folder, rules: Rules) -> Result<Tables> {
        let tables = Tables::find(folder, rules)?;
        if tables.entries.is_empty() {
            bail!("{}", tables.how_to_solve());
        }
        Ok(tables)
    }

    /// Opens the tables for probing, and says so if there are none.
    pub fn probe(folder: &Folder, rules: Rules) -> Result<Tablebase> {
        let tables = Tables::find(folder, rules)?;
        if tables.entries.is_empty() {
            eprintln!("note: {}", tables.how_to_solve());
        }
        tables.tablebase()
    }

    fn how_to_solve(&self) -> String {
        let (path, rules) = (self.folder.path().display(), self.rules);
        let endgames = format!("`solver solve {rules} --max-men 8` solves its smallest endgames");
        let advice = match (rules.game() == Game::Nine, rules.placing_only()) {
            (true, true) => format!("`solver solve {rules}` solves it"),
            (true, false) => format!("`solver solve {rules}` solves it, and {endgames}"),
            (false, true) => "it is beyond this solver".into(),
            (false, false) => endgames,
        };
        format!("{path} has no tables for {rules}; {advice}")
    }

    /// Whether this is a small game with all of its slices.
    pub fn is_whole(&self) -> bool {
        self.rules.is_small() && self.entries.len() == Slice::all(self.rules).len()
    }

    pub fn tablebase(&self) -> Result<Tablebase> {
        Ok(if self.entries.is_empty() {
            Tablebase::empty(self.rules)
        } else if self.is_whole() {
            open_whole(self.rules, self.clone())?
        } else {
            Tablebase::open(self.rules, self.clone())?
        })
    }

    pub fn entry(&self, slice: Slice) -> Result<&Entry> {
        match self.entries.iter().find(|entry| entry.slice == slice) {
            Some(entry) => Ok(entry),
            None if !slice.belongs_to(self.rules) => bail!("{} has no slice {slice}", self.rules),
            None => bail!("{} does not list slice {slice}", self.locate(&main_file(self.rules))),
        }
    }
}

impl Storage for Tables {
    fn read(&self, file: &str, range: Range<u64>) -> Result<Vec<u8>, ReadError> {
        match &self.solved {
            Some(bytes) => Ok(bytes_in(bytes, range)),
            None => self.folder.read(file, range),
        }
    }

    fn locate(&self, file: &str) -> String {
        self.folder.locate(file)
    }
}
