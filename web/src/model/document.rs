//! A game as a document: an identity, and a record that holds all the rest.

use morris::record::Record;

use super::saved::SavedGame;

#[derive(Clone, Debug)]
pub struct Document {
    pub id: String,
    pub record: Record,
    /// What storage held for it when this tab last looked.
    pub stored: Option<SavedGame>,
}
