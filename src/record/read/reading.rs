use super::error::{Fault, Note, RecordError};
use crate::record::tree::Record;

/// One game of a text: all of it, or the part before a fault.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub(super) record: Option<Record>,
    pub(super) error: Option<RecordError>,
    pub(super) notes: Vec<Note>,
}

impl Reading {
    /// The whole game.
    ///
    /// # Errors
    ///
    /// Names the first thing that is wrong with it.
    pub fn into_record(self) -> Result<Record, RecordError> {
        match self.error {
            Some(error) => Err(error),
            None => self.record.ok_or_else(|| Fault::Empty.into()),
        }
    }

    /// All that is legal; `None` if not even the start is.
    pub fn legal_part(&self) -> Option<&Record> {
        self.record.as_ref()
    }

    /// The first thing that is wrong, if anything is.
    pub fn error(&self) -> Option<&RecordError> {
        self.error.as_ref()
    }

    /// What was assumed or left out. People should be shown these.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// A line that tells this game from the others of its text.
    pub fn title(&self) -> String {
        let mut parts = Vec::new();
        if let Some(record) = &self.record {
            parts.push(record.title());
        }
        if let Some(error) = &self.error {
            parts.push(error.to_string());
        }
        parts.join(" · ")
    }

    pub(super) fn failed(error: impl Into<RecordError>) -> Reading {
        Reading { record: None, error: Some(error.into()), notes: Vec::new() }
    }
}
