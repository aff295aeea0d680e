//! Slices that hold results and no distances.
//!
//! A [`net`] gives the odds of each result in a row from its [`features`], and an entropy coder
//! spends few bits on what the net expects. Writing and reading share every step but the last.

pub(crate) mod block;
pub(crate) mod coded_row;
pub(crate) mod coding;
pub(crate) mod coverage;
pub(crate) mod features;
pub(crate) mod net;
pub(crate) mod odds;
pub(crate) mod row;
mod seen;
