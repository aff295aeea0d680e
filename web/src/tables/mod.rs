//! Where the page's values come from.

pub mod large;
pub mod library;
pub mod shipped;
