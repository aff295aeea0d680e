use super::slice::Slice;

/// Why a table cannot answer. The message names the file and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {cause}")]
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

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error("still loading")]
    Pending,
    #[error("there is no such file")]
    Missing,
    #[error("{0}")]
    Unreadable(String),
    #[error("this is an HTML page, not a table")]
    Html,
    #[error("this is not a morris table")]
    Foreign,
    #[error("the table has format version {0}, which is newer than this program reads")]
    Newer(u16),
    #[error("a slice's encoding is newer than this program reads")]
    NewerEncoding,
    #[error("this is a table for {found}, not for {wanted}")]
    WrongGame { found: String, wanted: String },
    #[error("this is the file of slice {0}, and not the list of the game's slices")]
    SliceInPlaceOfList(Slice),
    #[error("it does not hold slice {0}")]
    LacksSlice(Slice),
    #[error("it does not hold the whole game")]
    Partial,
    #[error("the table is truncated")]
    Truncated,
    #[error("{0} is damaged")]
    Damaged(String),
}

impl Cause {
    /// Names the file at fault.
    pub fn in_file(self, file: impl Into<String>) -> TableError {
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

    /// What is wrong, in words and without the file's name.
    pub fn cause(&self) -> impl std::fmt::Display {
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
