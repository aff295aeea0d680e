use super::cause::Cause;
use crate::message;
use crate::words::{Message, Worded};

/// Why a table cannot answer. The message names the file and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct TableError {
    file: String,
    cause: Cause,
}

/// What kind of thing is wrong with a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableErrorKind {
    /// The bytes are on their way, so asking again later will succeed.
    Pending,
    /// The file is not there.
    Missing,
    /// The bytes could not be had, so nothing is known about them.
    Unreadable,
    /// The file comes from a later release, and may well be sound.
    Newer,
    /// The table is for other rules.
    WrongGame,
    /// The file is not what its name says, or has been changed or cut short.
    Damaged,
}

impl Cause {
    /// Names the file at fault.
    pub(crate) fn in_file(self, file: impl Into<String>) -> TableError {
        TableError { file: file.into(), cause: self }
    }
}

impl TableError {
    /// What is wrong.
    pub fn kind(&self) -> TableErrorKind {
        match self.cause {
            Cause::Pending => TableErrorKind::Pending,
            Cause::Missing => TableErrorKind::Missing,
            Cause::Unreadable(_) => TableErrorKind::Unreadable,
            Cause::Newer(_) | Cause::NewerEncoding => TableErrorKind::Newer,
            Cause::WrongGame { .. } => TableErrorKind::WrongGame,
            _ => TableErrorKind::Damaged,
        }
    }

    /// Exactly what is wrong. Its text is the message without the file's name.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }

    /// The path or the address of the file at fault.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// Whether the bytes are merely on their way, so that asking again later will succeed.
    pub fn is_pending(&self) -> bool {
        self.kind() == TableErrorKind::Pending
    }

    /// Whether the file comes from a later release, and may well be sound.
    pub fn is_newer(&self) -> bool {
        self.kind() == TableErrorKind::Newer
    }
}

impl Worded for TableError {
    fn message(&self) -> Message {
        message!("in-file", file = &self.file, cause = self.cause.message())
    }
}
