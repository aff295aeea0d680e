//! Tables in a folder: making them, and all that reads whole slices of them.

mod bookmark;
mod by_slice;
mod census;
mod derive;
mod event;
mod export;
mod files;
mod loader;
mod memory;
mod needs;
mod pack;
mod plan;
mod results;
mod solve;
mod squeeze;
mod store;
mod tables;
mod verify;
mod verify_results;

pub use self::census::Census;
pub use self::event::Event;
pub use self::export::SliceClass;
pub use self::needs::Needs;
pub use self::pack::Packing;
pub use self::solve::Solve;
pub use self::store::Solved;
pub use self::tables::Tables;
pub use self::verify::{Verified, Verify};
