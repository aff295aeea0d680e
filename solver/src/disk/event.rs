use morris::TableError;
use morris::table::Slice;

/// What a long task tells its caller on the way.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// What a solve will take at most, in bytes, before it checks that this is free.
    Needs {
        /// Of memory.
        memory: u64,
        /// Of disk, roughly.
        disk: u64,
    },
    /// The share of the work that is done, and the slice that has just been finished, if any.
    Progress(f32, Option<Slice>),
    /// A check that was stopped goes on after so many slices.
    Resuming(usize),
    /// A file is damaged or missing, and will be made again.
    Remaking(TableError),
    /// A file is missing and was not asked for, so it is taken off the list.
    Unlisting(TableError),
    /// A file is damaged or cannot be read, and was not asked for, so it is left as it is.
    Leaving(TableError),
}
