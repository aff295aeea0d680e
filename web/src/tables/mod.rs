//! Where the page's values come from.

mod hosted;
pub mod library;
pub mod offline;
pub mod shipped;
mod small;
pub mod source;
