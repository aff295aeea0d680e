use constriction::stream::Decode;

use super::block::Coder;
use super::coverage::Coverage;
use super::net::{Net, Weights};
use super::row::Slots;
use crate::game::point::PointSet;
use crate::game::rules::Rules;
use crate::game::value::Outcome;
use crate::table::fields::Fields;
use crate::table::layout::binomial;

/// A row of a results table with all that its decoding needs, for
/// [`Storage::decode`](crate::Storage::decode) to hand to another thread or a web worker.
///
/// Its bytes, and those that it decodes to, mean something only to the same release.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CodedRow(Vec<u8>);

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

    /// The row whose [bytes](CodedRow::as_bytes) these are.
    pub fn from_bytes(bytes: Vec<u8>) -> CodedRow {
        CodedRow(bytes)
    }

    /// The row in a form that can be sent.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    /// A byte for the result in each column, or none at all if the row is malformed.
    pub fn decode(&self, rules: Rules) -> Vec<u8> {
        self.outcomes(rules).unwrap_or_default()
    }

    fn outcomes(&self, rules: Rules) -> Option<Vec<u8>> {
        let (head, rest) = self.0.split_at_checked(CodedRow::HEAD_BYTES)?;
        let (weights, words) = rest.split_first_chunk()?;
        let mut fields = Fields(head);
        let coverage = Coverage::read(&mut fields);
        let mover_men = PointSet(fields.number(4) as u32);
        let other_men = fields.number(1) as u8;
        let mix = fields.number(1) as u8;
        let board = rules.board();
        if !board.all().covers(mover_men) || other_men > board.size() - mover_men.len() {
            return None;
        }

        let words = words.as_chunks().0.iter().map(|&word| u16::from_le_bytes(word));
        let mut coder = Coder::from_compressed(words.collect()).ok()?;
        let mut outcomes = vec![0; binomial(board.size() - mover_men.len(), other_men)];
        let slots = Slots::new(rules, coverage, mover_men, other_men);
        slots.predict(&Net::new(weights), mix, |column, _, odds| {
            let outcome = coder.decode_symbol(odds).unwrap_or(Outcome::Draw);
            outcomes[column] = outcome as u8;
            outcome
        });
        if coder.is_empty() { Some(outcomes) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_whose_men_do_not_fit_the_board_decodes_to_nothing() {
        let six = Rules::default();
        for (mover_men, other_men) in [(u32::MAX, 3), (0b111, 14)] {
            let mover_men = PointSet(mover_men);
            let place = RowPlace { coverage: Coverage::default(), mover_men, other_men };
            let row = CodedRow::new(place, &[0; size_of::<Weights>()], 0, &[]);
            assert_eq!(row.decode(six), []);
        }
        assert_eq!(CodedRow::from_bytes(Vec::new()).decode(six), []);
    }
}
