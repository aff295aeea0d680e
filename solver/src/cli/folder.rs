//! The folder of tables.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use morris::{ReadError, Storage};

/// The extension of a file that is still being written.
pub const PARTIAL: &str = "part";

#[derive(Clone)]
pub struct Folder(PathBuf);

impl Folder {
    /// The folder that was asked for, or else the one in the user's data folder.
    pub fn new(chosen: Option<PathBuf>) -> Result<Folder> {
        let path = chosen.or_else(|| Some(dirs::data_dir()?.join("morris")));
        path.map(Folder).context("there is no data folder: name one with --tables")
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn has(&self, file: &str) -> Result<bool> {
        fs::exists(self.0.join(file)).with_context(|| self.locate(file))
    }

    /// Makes the folder, or one inside it.
    pub fn make(&self, inner: &Path) -> Result<PathBuf> {
        let path = self.0.join(inner);
        fs::create_dir_all(&path).with_context(|| format!("cannot make {}", path.display()))?;
        Ok(path)
    }

    /// Writes `file` whole or not at all, and returns its length.
    pub fn write(
        &self,
        file: &str,
        content: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
    ) -> Result<u64> {
        self.make(Path::new(file).parent().unwrap_or(Path::new("")))?;
        let path = self.0.join(file);
        let temporary = path.with_added_extension(format!("{}.{PARTIAL}", std::process::id()));
        let written = File::create(&temporary).and_then(|out| {
            let mut buffered = BufWriter::with_capacity(1 << 20, &out);
            content(&mut buffered)?;
            buffered.into_inner()?.sync_all()?;
            fs::rename(&temporary, &path)?;
            Ok(out.metadata()?.len())
        });
        if written.is_err() {
            // The first error is the one to report.
            let _ = fs::remove_file(&temporary);
        }
        written.with_context(|| format!("cannot write {}", path.display()))
    }
}

impl Storage for Folder {
    fn read(&self, file: &str, range: Range<u64>) -> Result<Vec<u8>, ReadError> {
        let read = File::open(self.0.join(file)).and_then(|mut file| {
            let mut bytes = Vec::with_capacity((range.end - range.start) as usize);
            file.seek(SeekFrom::Start(range.start))?;
            file.take(range.end - range.start).read_to_end(&mut bytes)?;
            Ok(bytes)
        });
        read.map_err(|error| ReadError::Failed(error.to_string()))
    }

    fn locate(&self, file: &str) -> String {
        self.0.join(file).display().to_string()
    }
}
