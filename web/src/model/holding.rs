//! How much of a 24-point game the tables at hand have.

use morris::words::Message;
use morris::{Rules, TableError, Tablebase, message};

use super::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    Nothing,
    Shipped,
    /// A host adds some of the rest.
    Part,
    Results,
    ResultsAndProgress,
    Everything,
}

impl Holding {
    pub fn of(table: &Tablebase, is_hosted: bool) -> Result<Holding, TableError> {
        Ok(if table.slices().next().is_none() {
            Holding::Nothing
        } else if !table.is_complete() {
            if is_hosted { Holding::Part } else { Holding::Shipped }
        } else if !table.lacks_distances() {
            Holding::Everything
        } else if table.has_progress()? {
            Holding::ResultsAndProgress
        } else {
            Holding::Results
        })
    }

    pub fn has_gaps(self) -> bool {
        matches!(self, Holding::Nothing | Holding::Shipped | Holding::Part)
    }

    /// `is_typed` says that the person has named a host.
    pub fn words(self, rules: Rules, is_typed: bool) -> Message {
        let game = words::short_name(rules);
        let holder = message!("holder", is_typed);
        match self {
            Holding::Nothing => message!("holding-nothing", game),
            Holding::Shipped => message!("holding-shipped", game),
            Holding::Part => message!("holding-part", game, holder),
            Holding::Results => message!("holding-results", game),
            Holding::ResultsAndProgress => message!("holding-progress", game, holder),
            Holding::Everything => message!("holding-everything", game, holder),
        }
    }
}
