use std::fmt::Display;

use serde::{Serialize, Serializer};

/// Something that JSON has as its text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}
