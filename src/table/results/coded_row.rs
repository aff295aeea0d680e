use constriction::stream::Decode;

use super::block::{Coder, StoredRow};
use super::coverage::Coverage;
use super::net::Net;
use super::row::Slots;
use crate::game::point::PointSet;
use crate::game::rules::Rules;
use crate::game::value::Outcome;
use crate::table::fields::Fields;
use crate::table::layout::binomial;
use crate::table::progress::model::{MODEL_BYTES, Model};

/// A row of a results folder with all that its decoding needs, for
/// [`Storage::decode`](crate::Storage::decode) to put off, or to hand to another thread.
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

impl RowPlace {
    pub fn width(self, rules: Rules) -> usize {
        binomial(rules.board().size() - self.mover_men.len(), self.other_men)
    }
}

impl CodedRow {
    const HEAD_BYTES: usize = Coverage::BYTES + 7;

    /// A row of results; or of progress, if its `results` are given.
    pub(crate) fn new(
        place: RowPlace,
        model: &[u8],
        results: Option<&[u8]>,
        stored: StoredRow,
    ) -> CodedRow {
        let mut head = Vec::new();
        place.coverage.write(&mut head);
        head.extend(place.mover_men.0.to_le_bytes());
        head.extend([place.other_men, stored.mix, results.is_some().into()]);
        CodedRow([&head, model, results.unwrap_or_default(), stored.words].concat())
    }

    /// The row whose [bytes](CodedRow::as_bytes) these are.
    pub fn from_bytes(bytes: Vec<u8>) -> CodedRow {
        CodedRow(bytes)
    }

    /// The row in a form that can be sent.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    /// A byte for each column, or none at all if the row is malformed.
    pub fn decode(&self, rules: Rules) -> Vec<u8> {
        self.columns(rules).unwrap_or_default()
    }

    fn columns(&self, rules: Rules) -> Option<Vec<u8>> {
        let (head, rest) = self.0.split_at_checked(CodedRow::HEAD_BYTES)?;
        let mut fields = Fields(head);
        let coverage = Coverage::read(&mut fields);
        let mover_men = PointSet(fields.number(4) as u32);
        let other_men = fields.number(1) as u8;
        let mix = fields.number(1) as u8;
        let is_progress = fields.number(1) != 0;
        let board = rules.board();
        if !board.all().covers(mover_men) || other_men > board.size() - mover_men.len() {
            return None;
        }
        let slots = Slots::new(rules, coverage, mover_men, other_men);
        let mut columns = vec![0; RowPlace { coverage, mover_men, other_men }.width(rules)];
        let decode = if is_progress { decode_stages } else { decode_results };
        let coder = decode(&slots, mix, rest, &mut columns)?;
        if coder.is_empty() { Some(columns) } else { None }
    }
}

fn coder(words: &[u8]) -> Option<Coder> {
    let words = words.as_chunks().0.iter().map(|&word| u16::from_le_bytes(word));
    Coder::from_compressed(words.collect()).ok()
}

/// Fills `columns`, and gives what is left of the coder.
fn decode_results(slots: &Slots, mix: u8, bytes: &[u8], columns: &mut [u8]) -> Option<Coder> {
    let (weights, words) = bytes.split_first_chunk()?;
    let mut coder = coder(words)?;
    slots.predict(&Net::new(weights), mix, |column, _, odds| {
        let outcome = coder.decode_symbol(odds).unwrap_or(Outcome::Draw);
        columns[column] = outcome as u8;
        outcome
    });
    Some(coder)
}

fn decode_stages(slots: &Slots, mix: u8, bytes: &[u8], columns: &mut [u8]) -> Option<Coder> {
    let (model, rest) = bytes.split_at_checked(MODEL_BYTES)?;
    let (results, words) = rest.split_at_checked(columns.len())?;
    let model = Model::read(model)?;
    let mut coder = coder(words)?;
    let outcome = |column: usize| {
        [Outcome::Loss, Outcome::Draw, Outcome::Win][usize::from(results[column].min(2))]
    };
    model.forecaster.walk(slots, mix, outcome, |asked| {
        let stage = coder.decode_symbol(model.chances(asked)).unwrap_or(0) as u8;
        columns[asked.column] = stage;
        stage
    });
    Some(coder)
}

#[cfg(test)]
mod tests {
    use super::super::net::Weights;
    use super::*;

    #[test]
    fn a_row_whose_men_do_not_fit_the_board_decodes_to_nothing() {
        let six = Rules::default();
        for (mover_men, other_men) in [(u32::MAX, 3), (0b111, 14)] {
            let mover_men = PointSet(mover_men);
            let place = RowPlace { coverage: Coverage::default(), mover_men, other_men };
            let stored = StoredRow { mix: 0, words: &[] };
            let row = CodedRow::new(place, &[0; size_of::<Weights>()], None, stored);
            assert_eq!(row.decode(six), []);
        }
        assert_eq!(CodedRow::from_bytes(Vec::new()).decode(six), []);
    }
}
