use constriction::stream::Decode;

use super::block::Coder;
use super::coverage::Coverage;
use super::net::{Net, Weights};
use super::row::Slots;
use crate::game::point::PointSet;
use crate::game::rules::Rules;
use crate::game::value::Outcome;
use crate::table::directory::Fields;
use crate::table::layout::binomial;

/// A row of results with all that its decoding needs, as bytes that another thread can be sent.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct CodedRow(pub Vec<u8>);

/// Which row of which slice, and so which slots it has.
#[derive(Clone, Copy)]
pub(crate) struct RowPlace {
    pub coverage: Coverage,
    pub mover_men: PointSet,
    pub other_men: u8,
}

impl CodedRow {
    const HEAD_BYTES: usize = Coverage::BYTES + 6;

    pub(crate) fn new(place: RowPlace, weights: &Weights, mix: u8, words: &[u8]) -> CodedRow {
        let mut bytes = Vec::with_capacity(CodedRow::HEAD_BYTES + weights.len() + words.len());
        place.coverage.write(&mut bytes);
        bytes.extend(place.mover_men.0.to_le_bytes());
        bytes.extend([place.other_men, mix]);
        bytes.extend(weights);
        bytes.extend(words);
        CodedRow(bytes)
    }

    /// The result in each column, or none at all if the row is malformed.
    pub fn decode(&self, rules: Rules) -> Vec<u8> {
        self.outcomes(rules).unwrap_or_default()
    }

    fn outcomes(&self, rules: Rules) -> Option<Vec<u8>> {
        let (head, rest) = self.0.split_at_checked(CodedRow::HEAD_BYTES)?;
        let (weights, words) = rest.split_first_chunk()?;
        let mut fields = Fields(head);
        let (coverage, mover_men) =
            (Coverage::read(&mut fields), PointSet(fields.number(4) as u32));
        let (other_men, mix) = (fields.number(1) as u8, fields.number(1) as u8);

        let words = words.as_chunks().0.iter().map(|&word| u16::from_le_bytes(word));
        let mut coder = Coder::from_compressed(words.collect()).ok()?;
        let mut outcomes = vec![0; binomial(rules.board().size() - mover_men.len(), other_men)];
        let slots = Slots::new(rules, coverage, mover_men, other_men);
        slots.predict(&Net::new(weights), mix, |column, _, odds| {
            let outcome = coder.decode_symbol(odds).unwrap_or(Outcome::Draw);
            outcomes[column] = outcome as u8;
            outcome
        });
        coder.is_empty().then_some(outcomes)
    }
}
