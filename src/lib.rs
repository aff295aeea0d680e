//! Rules, records and tablebase probing for the mill games.

#![forbid(unsafe_code)]

mod game;
#[doc(hidden)]
pub mod internal;
mod play;
mod puzzle;
mod record;
mod review;
mod table;
mod text;

pub use game::board::Board;
pub use game::notation::TurnError;
pub use game::point::Point;
pub use game::position::{End, Position};
pub use game::rules::{Game, Removal, Rules, RulesError};
pub use game::setup::PositionError;
pub use game::side::Side;
pub use game::turn::Turn;
pub use game::value::{Outcome, Value};
pub use table::analysis::{Analysis, RankedTurn};
pub use table::error::TableError;
pub use table::storage::{ReadError, Storage};
pub use table::tablebase::Tablebase;
pub use table::trap::Trap;
