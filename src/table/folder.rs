use std::fs::File;
use std::io::{ErrorKind, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::error::TableError;
use super::storage::{ReadError, Storage};
use super::tablebase::{Tablebase, read_excerpt};
use crate::game::rules::Rules;

/// Room for more than any block. A longer read grows its buffer as the bytes come.
const USUAL_READ: u64 = 1 << 17;

/// The table files in a folder on disk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folder(PathBuf);

impl Folder {
    /// The folder at `path`, which need not exist yet.
    pub fn new(path: impl Into<PathBuf>) -> Folder {
        Folder(path.into())
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Storage for Folder {
    fn read(&self, file: &str, range: Range<u64>) -> Result<Vec<u8>, ReadError> {
        let length = range.end.saturating_sub(range.start);
        let read = File::open(self.0.join(file)).and_then(|mut file| {
            let mut bytes = Vec::with_capacity(length.min(USUAL_READ) as usize);
            file.seek(SeekFrom::Start(range.start))?;
            file.take(length).read_to_end(&mut bytes)?;
            Ok(bytes)
        });
        read.map_err(|error| match error.kind() {
            ErrorKind::NotFound => ReadError::Missing,
            _ => ReadError::Failed(error.to_string()),
        })
    }

    fn locate(&self, file: &str) -> String {
        self.0.join(file).display().to_string()
    }
}

impl Tablebase {
    /// Opens a game's tables in a folder that `solver solve` wrote. A small game's file is checked
    /// at once, and a large game's blocks as they are read. A large game's
    /// [excerpt](super::excerpt_file) is opened too, if the folder has one.
    ///
    /// # Errors
    ///
    /// The main file, like `nine.morris`, is missing, damaged or not for `rules`.
    pub fn open_folder(rules: Rules, path: impl AsRef<Path>) -> Result<Tablebase, TableError> {
        let folder = Folder::new(path.as_ref());
        if rules.is_small() {
            return Tablebase::open_checked(rules, folder);
        }
        let table = Tablebase::open(rules, folder.clone())?;
        match read_excerpt(rules, &folder)? {
            Some(excerpt) => table.or(excerpt),
            None => Ok(table),
        }
    }
}
