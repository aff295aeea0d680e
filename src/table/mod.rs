//! The table format, and reading values from it. `docs/table-format.md` has the layout.

pub(crate) mod analysis;
pub(crate) mod body;
pub(crate) mod checksum;
pub(crate) mod directory;
pub(crate) mod error;
pub(crate) mod file;
pub(crate) mod layout;
pub(crate) mod reader;
pub(crate) mod scale;
pub(crate) mod slice;
pub(crate) mod storage;
pub(crate) mod tablebase;
pub(crate) mod trap;
pub(crate) mod write;
