use super::slice::Slice;

/// Why a table cannot answer. The message names the file and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct TableError {
    file: String,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("still loading")]
    Pending,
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
    /// Whether the bytes are merely on their way, so that asking again later will succeed.
    pub fn is_pending(&self) -> bool {
        self.cause == Cause::Pending
    }

    /// Whether the bytes could not be had at all, so that nothing is known about them.
    pub fn is_unreadable(&self) -> bool {
        matches!(self.cause, Cause::Unreadable(_))
    }

    /// Whether the file comes from a later release, and may well be sound.
    pub fn is_newer(&self) -> bool {
        matches!(self.cause, Cause::Newer(_) | Cause::NewerEncoding)
    }
}
