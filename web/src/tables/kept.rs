//! The copy of a host's results that the person has had kept on this device.
//!
//! Its list of contents is kept first and its main file last, so that only a whole copy opens.

use std::ops::Range;

use morris::table::{ListedFile, contents_file, main_file};
use morris::words::Message;
use morris::{ReadError, Rules, message};

use crate::browser::cache::KEPT;
use crate::browser::fetch;

const CONTENTS_BYTES: usize = 1 << 20;
/// No file of results is nearly so long, and each is held in memory on its way.
const MOST_FILE_BYTES: usize = 256 << 20;

/// The files that a copy has, once it is whole.
#[derive(Clone, PartialEq)]
pub struct Contents {
    rules: Rules,
    files: Vec<ListedFile>,
}

fn place(file: &str) -> String {
    format!("kept/{file}")
}

/// The bytes of `file` in `range`, if it is kept.
pub async fn read(file: &str, range: Range<u64>) -> Option<Vec<u8>> {
    KEPT.part(&place(file), range).await
}

/// Whether there is a whole copy.
pub async fn is_whole(rules: Rules) -> bool {
    KEPT.has(&place(&main_file(rules))).await
}

impl Contents {
    /// Those of the results in the `folder` of a host, if that lists any.
    pub async fn of_host(rules: Rules, folder: &str) -> Result<Option<Contents>, Message> {
        let url = format!("{folder}{}", contents_file(rules));
        match fetch::table(&url, None, CONTENTS_BYTES).await {
            Ok(bytes) => Ok(Contents::read(rules, &bytes)),
            Err(ReadError::Failed(cause)) => Err(message!("in-file", file = url, cause)),
            Err(_) => Ok(None),
        }
    }

    /// Those of the copy, if one has been begun.
    pub async fn of_copy(rules: Rules) -> Option<Contents> {
        Contents::read(rules, &KEPT.get(&place(&contents_file(rules))).await?)
    }

    fn read(rules: Rules, bytes: &[u8]) -> Option<Contents> {
        let files = ListedFile::read_all(rules, str::from_utf8(bytes).ok()?)?;
        let fits = files.iter().all(|file| file.length() <= MOST_FILE_BYTES);
        if fits { Some(Contents { rules, files }) } else { None }
    }

    pub fn bytes(&self) -> u64 {
        self.files.iter().map(|file| file.length() as u64).sum()
    }

    /// How many of those are kept.
    pub async fn kept_bytes(&self) -> u64 {
        let mut bytes = 0;
        for file in &self.files {
            if KEPT.has(&place(file.name())).await {
                bytes += file.length() as u64;
            }
        }
        bytes
    }

    /// Keeps each file from the host's `folder` that is not kept yet. `report` is told how many
    /// bytes are done.
    pub async fn keep(&self, folder: &str, report: impl Fn(u64)) -> Result<(), Message> {
        // What an earlier deploy left is checked like anything else, and replaced where it differs.
        let list: String = self.files.iter().map(|file| format!("{file}\n")).collect();
        put(&contents_file(self.rules), list.into_bytes()).await?;
        let mut done = 0;
        for file in &self.files {
            let kept = KEPT.get(&place(file.name())).await;
            if !kept.is_some_and(|bytes| file.is(&bytes)) {
                let progress = |bytes: usize| report(done + bytes as u64);
                put(file.name(), download(folder, file, &progress).await?).await?;
            }
            done += file.length() as u64;
            report(done);
        }
        Ok(())
    }

    /// The main file goes first.
    pub async fn remove(&self) {
        for file in self.files.iter().rev() {
            KEPT.remove(&place(file.name())).await;
        }
        KEPT.remove(&place(&contents_file(self.rules))).await;
    }
}

async fn download(
    folder: &str,
    file: &ListedFile,
    progress: &dyn Fn(usize),
) -> Result<Vec<u8>, Message> {
    let url = format!("{folder}{}", file.name());
    let cause = match fetch::whole(&url, file.length(), progress).await {
        Ok(bytes) if file.is(&bytes) => return Ok(bytes),
        Ok(_) => message!("keep-other-file"),
        Err(cause) => cause,
    };
    Err(message!("in-file", file = url, cause))
}

async fn put(file: &str, mut bytes: Vec<u8>) -> Result<(), Message> {
    KEPT.put(&place(file), &mut bytes).await.ok_or(message!("keep-no-room"))
}
