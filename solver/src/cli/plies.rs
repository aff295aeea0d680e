//! The arguments that bound the length of a win or a loss.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};

#[derive(clap::Args)]
pub struct Plies {
    /// Only wins or losses in at least so many plies
    #[arg(long, value_name = "N")]
    min_plies: Option<u16>,
    /// Only wins or losses in at most so many plies
    #[arg(long, value_name = "N")]
    max_plies: Option<u16>,
}

impl Plies {
    /// `None` if neither end is given.
    pub fn range(&self) -> Result<Option<RangeInclusive<u16>>> {
        if self.min_plies.is_none() && self.max_plies.is_none() {
            return Ok(None);
        }
        let range = self.min_plies.unwrap_or(0)..=self.max_plies.unwrap_or(u16::MAX);
        ensure!(!range.is_empty(), "--min-plies is more than --max-plies");
        Ok(Some(range))
    }
}
