use std::fmt;

use super::slice::Slice;
use crate::game::rules::Rules;

/// Exactly what is wrong with a table's file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The bytes are on their way.
    #[error("still loading")]
    Pending,
    /// The file is not there.
    #[error("there is no such file")]
    Missing,
    /// The bytes could not be had, for the reason that the [storage](super::Storage) gave.
    #[error("{0}")]
    Unreadable(String),
    /// It is a web page, as some hosts send in place of a missing file.
    #[error("this is an HTML page, not a table")]
    Html,
    /// It is some other kind of file.
    #[error("this is not a morris table")]
    Foreign,
    /// It has this version of the format, which a later release wrote.
    #[error("the table has format version {0}, which is newer than this program reads")]
    Newer(u16),
    /// A slice has an encoding that a later release added.
    #[error("a slice's encoding is newer than this program reads")]
    NewerEncoding,
    /// It is for another game.
    #[error("this is a table for {found}, not for {wanted}")]
    WrongGame {
        /// The id that it has, which need not be one that this release knows.
        found: String,
        /// The game that was asked for.
        wanted: Rules,
    },
    /// It has the name of a game's main file, but is the file of this slice.
    #[error("this is the file of slice {0}, and not the list of the game's slices")]
    SliceInPlaceOfList(Slice),
    /// It should hold this slice, and does not.
    #[error("it does not hold slice {0}")]
    LacksSlice(Slice),
    /// It should hold the whole game, and does not.
    #[error("it does not hold the whole game")]
    Partial,
    /// It ends too soon.
    #[error("the table is truncated")]
    Truncated,
    /// This part of it fails its checksum, or makes no sense.
    #[error("{0} is damaged")]
    Damaged(FilePart),
}

/// A part of a table's file that is checked by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FilePart {
    /// The first bytes, which name the game.
    Header,
    /// The list of the slices.
    Directory,
    /// The net by which the results of this slice are coded.
    Model(Slice),
    /// The list of this slice's blocks.
    Index(Slice),
    /// One block of values.
    Block {
        /// The slice that it belongs to.
        slice: Slice,
        /// Its place in the slice, from 0.
        number: usize,
    },
    /// What follows the last slice, where there should be nothing.
    End,
    /// All of an [excerpt](super::excerpt_file).
    Excerpt,
}

impl fmt::Display for FilePart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            FilePart::Header => f.write_str("the header"),
            FilePart::Directory => f.write_str("the directory"),
            FilePart::Model(slice) => write!(f, "the model of slice {slice}"),
            FilePart::Index(slice) => write!(f, "the index of slice {slice}"),
            FilePart::Block { slice, number } => write!(f, "block {number} of slice {slice}"),
            FilePart::End => f.write_str("the end of the file"),
            FilePart::Excerpt => f.write_str("the excerpt"),
        }
    }
}
