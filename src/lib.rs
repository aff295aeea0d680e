//! Rules, records and tablebase probing for the mill games.

#![forbid(unsafe_code)]

mod analysis;
mod board;
#[doc(hidden)]
pub mod internal;
mod notation;
mod play;
mod point;
mod position;
mod puzzle;
mod record;
mod review;
mod rules;
mod setup;
mod side;
mod symmetry;
mod table;
mod tablebase;
mod text;
mod trap;
mod turn;
mod value;

pub use analysis::{Analysis, RankedTurn};
pub use board::Board;
pub use notation::TurnError;
pub use point::Point;
pub use position::{End, Position};
pub use rules::{Game, Removal, Rules, RulesError};
pub use setup::PositionError;
pub use side::Side;
pub use table::error::TableError;
pub use table::storage::{ReadError, Storage};
pub use tablebase::Tablebase;
pub use trap::Trap;
pub use turn::Turn;
pub use value::{Outcome, Value};
