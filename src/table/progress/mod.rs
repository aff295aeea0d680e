//! What a results folder adds for a player who must make progress: how long each win and loss takes.
//!
//! A slice of progress has the rows and slots of its slice of results, and is decoded beside that.
//! The same kind of [net](super::results::net) says how fast each slot is likely to be, and a
//! [`model`] turns that into the chances of each [`stage`].

pub(crate) mod model;
pub(crate) mod nearby;
pub(crate) mod span;
pub(crate) mod stage;
