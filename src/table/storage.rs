use std::ops::Range;

use super::results::coded_row::CodedRow;
use crate::game::rules::Rules;

/// Where the bytes of table files come from: memory, a disk or a web server.
///
/// Threads share an open table, and so its storage.
pub trait Storage: Send + Sync {
    /// The bytes of `file` in `range`; fewer only where the file ends first.
    /// File names are relative, like `nine.morris` and `nine/5-4-0-0.morris`.
    ///
    /// # Errors
    ///
    /// Storage that cannot wait starts to fetch the bytes, and answers [`ReadError::Pending`].
    fn read(&self, file: &str, range: Range<u64>) -> Result<Vec<u8>, ReadError>;

    /// How messages name `file`: its full path or address.
    fn locate(&self, file: &str) -> String {
        file.into()
    }

    /// What [`CodedRow::decode`] gives for `row`. Only a results table asks for this, which is the
    /// slow part of its probes. By default it is done on the calling thread.
    ///
    /// # Errors
    ///
    /// Storage that cannot wait has the row decoded elsewhere, and answers
    /// [`ReadError::Pending`] until the same row is asked for after that is done.
    fn decode(&self, rules: Rules, row: CodedRow) -> Result<Vec<u8>, ReadError> {
        Ok(row.decode(rules))
    }
}

/// Why [`Storage`] has no bytes to give.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    /// They are on their way: probe again when they have come.
    Pending,
    /// There is no such file.
    Missing,
    /// They cannot be had, for this reason.
    Failed(String),
}

/// One file, held in memory.
pub struct InMemory<B>(pub B);

impl<B: AsRef<[u8]> + Send + Sync> Storage for InMemory<B> {
    fn read(&self, _: &str, range: Range<u64>) -> Result<Vec<u8>, ReadError> {
        let file = self.0.as_ref();
        let clamp = |offset: u64| offset.min(file.len() as u64) as usize;
        Ok(file[clamp(range.start)..clamp(range.end)].to_vec())
    }
}
