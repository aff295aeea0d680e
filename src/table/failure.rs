use super::error::TableError;

/// The first error that is worth telling. Probes go on after one, so that all the blocks that are
/// missing are asked for at once.
#[derive(Default)]
pub(crate) struct Failure(Option<TableError>);

impl Failure {
    pub fn note<T>(&mut self, answer: Result<T, TableError>) -> Option<T> {
        match answer {
            Ok(answer) => return Some(answer),
            Err(error) if self.0.as_ref().is_none_or(TableError::is_pending) => {
                self.0 = Some(error);
            }
            Err(_) => {}
        }
        None
    }

    pub fn or<T>(self, answer: T) -> Result<T, TableError> {
        match self.0 {
            Some(error) => Err(error),
            None => Ok(answer),
        }
    }
}
