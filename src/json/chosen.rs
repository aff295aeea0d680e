use serde::Serialize;

use super::text::Text;
use crate::game::Turn;
use crate::play::{Basis, Choice};

/// An opponent's turn. An estimate comes from a search, where no table reaches.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Choice"))]
pub struct Chosen {
    #[cfg_attr(test, ts(type = "string"))]
    r#move: Text<Turn>,
    estimate: bool,
}

impl Chosen {
    /// From an opponent's `choice`.
    pub fn new(choice: Choice) -> Chosen {
        let estimate = matches!(choice.basis(), Basis::Estimate(_));
        Chosen { r#move: Text(choice.turn()), estimate }
    }
}
