//! Playing a game: when it is drawn, and the opponents.

pub(crate) mod draws;
mod evaluation;
pub(crate) mod level;
pub(crate) mod search;
