//! Remembers how far a whole check has got, until it ends.

use std::fs;
use std::path::{Path, PathBuf};

use morris::Rules;
use morris::internal::Entry;

/// What a check has finished.
#[derive(Clone, Copy, Default)]
pub struct Checked {
    pub slices: usize,
    pub values: u64,
}

/// A folder that cannot be written is checked all the same, and merely keeps no bookmark.
pub struct Bookmark {
    path: PathBuf,
    /// What is being checked. Other slices, or other bytes in any file that is read, start anew.
    task: String,
}

impl Bookmark {
    pub fn new(folder: &Path, rules: Rules, entries: &[&Entry], files: &str) -> Bookmark {
        let path = folder.join(rules.to_string()).join(".verifying");
        let order: String = entries.iter().map(|entry| format!("{} ", entry.slice)).collect();
        Bookmark { path, task: format!("{files}{order}\n") }
    }

    /// What an earlier check finished.
    pub fn read(&self) -> Option<Checked> {
        let text = fs::read_to_string(&self.path).ok()?;
        let line = text.strip_prefix(&self.task)?.strip_suffix('\n')?;
        let (slices, values) = line.split_once(' ')?;
        Some(Checked { slices: slices.parse().ok()?, values: values.parse().ok()? })
    }

    pub fn write(&self, Checked { slices, values }: Checked) {
        let _ = fs::write(&self.path, format!("{}{slices} {values}\n", self.task));
    }

    pub fn remove(&self) {
        let _ = fs::remove_file(&self.path);
    }
}
