use morris::TableError;
use morris::words::{Message, Worded};

/// An answer that may not have come yet.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Known<T> {
    #[default]
    Waiting,
    Failed(Message),
    Ready(T),
}

impl<T> Known<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Known<U> {
        self.and_then(|answer| Known::Ready(change(answer)))
    }

    pub fn and_then<U>(self, next: impl FnOnce(T) -> Known<U>) -> Known<U> {
        match self {
            Known::Waiting => Known::Waiting,
            Known::Failed(error) => Known::Failed(error),
            Known::Ready(answer) => next(answer),
        }
    }

    pub fn ready(self) -> Option<T> {
        if let Known::Ready(answer) = self { Some(answer) } else { None }
    }

    pub fn as_ready(&self) -> Option<&T> {
        if let Known::Ready(answer) = self { Some(answer) } else { None }
    }

    /// The answer or the failure, once there is either.
    pub fn settled(self) -> Option<Result<T, Message>> {
        match self {
            Known::Waiting => None,
            Known::Failed(error) => Some(Err(error)),
            Known::Ready(answer) => Some(Ok(answer)),
        }
    }

    pub fn is_ready(&self) -> bool {
        matches!(self, Known::Ready(_))
    }

    pub fn failure(&self) -> Option<Message> {
        if let Known::Failed(error) = self { Some(error.clone()) } else { None }
    }
}

impl<T> From<Result<T, TableError>> for Known<T> {
    fn from(answer: Result<T, TableError>) -> Known<T> {
        match answer {
            Ok(answer) => Known::Ready(answer),
            Err(error) if error.is_pending() => Known::Waiting,
            Err(error) => Known::Failed(error.message()),
        }
    }
}
