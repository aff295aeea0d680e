use super::slice::Slice;
use crate::game::rules::Rules;
use crate::message;
use crate::words::{Message, Worded};

/// Exactly what is wrong with a table's file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum Cause {
    /// The bytes are on their way.
    Pending,
    /// The file is not there.
    Missing,
    /// The bytes could not be had, for the reason that the [storage](super::Storage) gave.
    Unreadable(String),
    /// It is a web page, as some hosts send in place of a missing file.
    Html,
    /// It is some other kind of file.
    Foreign,
    /// It has this version of the format, which a later release wrote.
    Newer(u16),
    /// A slice has an encoding that a later release added.
    NewerEncoding,
    /// It is for another game.
    WrongGame {
        /// The id that it has, which need not be one that this release knows.
        found: String,
        /// The game that was asked for.
        wanted: Rules,
    },
    /// It has the name of a game's main file, but is the file of this slice.
    SliceInPlaceOfList(Slice),
    /// It should hold this slice, and does not.
    LacksSlice(Slice),
    /// It should hold the whole game, and does not.
    Partial,
    /// It should be the net of this game, and is not.
    NoNet(Rules),
    /// It ends too soon.
    Truncated,
    /// This part of it fails its checksum, or makes no sense.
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

impl Worded for Cause {
    fn message(&self) -> Message {
        match self.clone() {
            Cause::Pending => message!("table-pending"),
            Cause::Missing => message!("table-missing"),
            Cause::Unreadable(why) => Message::verbatim(why),
            Cause::Html => message!("table-html"),
            Cause::Foreign => message!("table-foreign"),
            Cause::Newer(version) => message!("table-newer", version),
            Cause::NewerEncoding => message!("table-newer-encoding"),
            Cause::WrongGame { found, wanted } => message!("table-wrong-game", found, wanted),
            Cause::SliceInPlaceOfList(slice) => message!("table-slice-for-list", slice),
            Cause::LacksSlice(slice) => message!("table-lacks-slice", slice),
            Cause::Partial => message!("table-partial"),
            Cause::NoNet(game) => message!("table-no-net", game),
            Cause::Truncated => message!("table-truncated"),
            Cause::Damaged(FilePart::Header) => message!("damaged-header"),
            Cause::Damaged(FilePart::Directory) => message!("damaged-directory"),
            Cause::Damaged(FilePart::Model(slice)) => message!("damaged-model", slice),
            Cause::Damaged(FilePart::Index(slice)) => message!("damaged-index", slice),
            Cause::Damaged(FilePart::Block { slice, number }) => {
                message!("damaged-block", slice, number)
            }
            Cause::Damaged(FilePart::End) => message!("damaged-end"),
            Cause::Damaged(FilePart::Excerpt) => message!("damaged-excerpt"),
        }
    }
}
