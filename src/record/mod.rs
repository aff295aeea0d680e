//! Games with their variations and comments, and the text that people keep them in.
//! `docs/records.md` lists the layouts that are read.
//!
//! ```
//! use morris::record::{self, NodeId};
//!
//! let pasted = "Club night\n1. A5 B2 2. E5";
//! let reading = record::read_records(pasted, "six".parse()?)?.next().unwrap();
//! assert_eq!(reading.notes()[0].to_string(), "ignored: \"Club night\"");
//!
//! let mut record = reading.into_record()?;
//! let other = record.add(NodeId::ROOT, record.start().parse_turn("c5")?)?;
//! record.set_comment(other, "quieter")?;
//! assert!(record.to_string().ends_with("1. a5 (1. c5 {quieter}) 1... b2 2. e5 *\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod fen;
mod key;
mod node;
mod number;
mod read;
mod score;
mod tree;
mod write;

pub use self::key::GameKey;
pub use self::node::{Node, Played};
pub use self::number::MoveNumber;
pub use self::read::{
    EngineLine, EngineLineError, Fault, MAX_BYTES, Note, Reading, Readings, RecordError,
    check_size, read_moves, read_position, read_records,
};
pub use self::score::{Score, ScoreError};
pub use self::tree::{EditError, NodeId, Record};
pub use self::write::Step;
