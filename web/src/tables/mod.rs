//! Where the page's values come from.

pub mod for_search;
pub mod hosted;
pub mod keeper;
mod kept;
mod large;
pub mod library;
pub mod local_solve;
pub mod offline;
mod pace;
mod reviews;
pub mod shipped;
mod small;
mod source;
