//! Rules, records and tablebase probing for the mill games.
//!
//! ```
//! use morris::{Position, Rules, Tablebase, Value};
//!
//! let six: Rules = "six".parse()?;
//! let table = Tablebase::open_folder(six, "assets")?;
//! let start = Position::start(six);
//! let position = start.play(start.parse_turn("a5")?)?;
//! let analysis = table.analyse(&position)?;
//! assert_eq!(analysis.value(), Some(Value::Draw));
//! for ranked in analysis.turns() {
//!     println!("{} {}", ranked.turn, ranked.value.unwrap()); // "e1 draws", …, "d4 loses in 14"
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each module has an example of its own, and the repository's `examples` are whole programs.
//! The crate `morris-solver` makes the tables.

#![forbid(unsafe_code)]
#![deny(missing_docs)]

pub mod diagram;
pub mod game;
#[doc(hidden)]
pub mod internal;
pub mod json;
pub mod play;
pub mod puzzle;
pub mod record;
pub mod review;
pub mod table;
pub mod text;
pub mod theory;
pub mod words;

#[doc(inline)]
pub use game::{
    Board, End, Game, Outcome, Point, Position, PositionError, Removal, Rules, RulesError, Side,
    Turn, TurnError, Value,
};
#[doc(inline)]
pub use table::{Analysis, RankedTurn, ReadError, Storage, TableError, Tablebase, Trap};

#[cfg(doctest)]
#[doc = include_str!("../docs/programs.md")]
struct ExampleInTheDocs;
