//! Tables in a folder: making them, and all that reads whole slices of them.

mod backwards;
mod bookmark;
mod by_slice;
mod census;
mod derive;
mod destination;
mod event;
mod extremes;
mod files;
mod loader;
mod memory;
mod needs;
mod pack;
mod plan;
mod results;
mod scan;
mod select;
mod selection;
mod solve;
mod squeeze;
mod store;
mod tables;
mod verify;
mod verify_results;
mod whole_slice;

pub use self::census::Census;
pub use self::event::Event;
pub use self::extremes::Distances;
pub use self::needs::Needs;
pub use self::pack::Packing;
pub use self::select::SliceClass;
pub use self::selection::Selection;
pub use self::solve::Solve;
pub use self::store::Solved;
pub use self::tables::Tables;
pub use self::verify::{Verified, Verify};
