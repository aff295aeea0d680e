//! Positions as pictures that stand alone, and worksheets of them.
//!
//! ```
//! use morris::diagram::Diagram;
//! use morris::{Position, Tablebase};
//!
//! let table = Tablebase::open_folder("six".parse()?, "assets")?;
//! let position = Position::parse(table.rules(), "W../.../..../.../... b 5 6")?;
//! let svg = Diagram::new(position).coloured(&table.analyse(&position)?).to_string();
//! assert_eq!(svg.matches(r#"data-result="loss""#).count(), 8);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod grid;
mod marks;
mod picture;
mod worksheet;

pub use self::picture::Diagram;
pub use self::worksheet::Worksheet;
