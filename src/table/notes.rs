use std::num::NonZeroUsize;
use std::sync::Mutex;

use lru::LruCache;

use super::error::TableError;
use super::reader::lock;
use crate::game::Position;

const KEPT: NonZeroUsize = NonZeroUsize::new(4096).unwrap();

/// What has lately been worked out about positions. A question that has to wait for its blocks is
/// asked again, and with these it goes on from where it stopped, however many blocks that took.
pub(super) struct Notes<T>(Mutex<LruCache<Position, T>>);

impl<T: Copy> Notes<T> {
    pub fn new() -> Notes<T> {
        Notes(Mutex::new(LruCache::sparse(KEPT)))
    }

    /// What is noted, or else what `work_out` gives.
    pub fn get_or(
        &self,
        position: &Position,
        work_out: impl FnOnce() -> Result<Option<T>, TableError>,
    ) -> Result<Option<T>, TableError> {
        if let Some(&noted) = lock(&self.0).get(position) {
            return Ok(Some(noted));
        }
        let found = work_out()?;
        if let Some(found) = found {
            lock(&self.0).put(*position, found);
        }
        Ok(found)
    }
}
