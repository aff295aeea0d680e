//! Remembers how far a whole check has got, until it ends.

use std::fs;
use std::path::{Path, PathBuf};

use morris::Rules;
use morris::internal::Entry;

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

    /// How many of the slices an earlier check finished, and how many values they have.
    pub fn read(&self) -> Option<(usize, u64)> {
        let text = fs::read_to_string(&self.path).ok()?;
        let (slices, values) =
            text.strip_prefix(&self.task)?.strip_suffix('\n')?.split_once(' ')?;
        slices.parse().ok().zip(values.parse().ok())
    }

    pub fn write(&self, slices: usize, values: u64) {
        let _ = fs::write(&self.path, format!("{}{slices} {values}\n", self.task));
    }

    pub fn remove(&self) {
        let _ = fs::remove_file(&self.path);
    }
}
