//! Playing a game: the opponents, and the rules that draw it.
//!
//! ```
//! use morris::play::{Level, Opponent};
//! use morris::{Position, Tablebase};
//!
//! let table = Tablebase::open_folder("six".parse()?, "assets")?;
//! let line = [Position::start(table.rules())];
//! let choice = Opponent::new(Level::Club, 7).choose(&table, &line)?.unwrap();
//! assert!(line[0].turns().contains(&choice.turn()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod counting;
mod draws;
mod ease;
mod evaluator;
mod field;
mod glance;
mod guesses;
mod improvement;
pub(crate) mod instinct;
mod level;
mod memory;
pub(crate) mod net;
mod opponent;
mod plan;
mod ranking;
mod score;
mod search;

pub use self::counting::evaluate;
pub use self::draws::{DrawLimits, DrawRule};
pub use self::ease::Ease;
pub use self::evaluator::{Evaluator, Judge};
pub(crate) use self::glance::pick_by_search;
pub use self::glance::rough_score;
pub use self::guesses::{Guess, Guesses};
pub use self::improvement::likely_improvement;
pub use self::level::{Level, LevelError};
pub use self::opponent::Opponent;
pub use self::plan::{Basis, Choice, Plan};
pub use self::ranking::Ranking;
pub use self::score::forced_value;
