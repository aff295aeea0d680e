use serde::{Deserialize, Serialize};

use super::message::Message;
use crate::game::{Outcome, Point, Rules, Side, Turn};
use crate::play::Level;
use crate::record::MoveNumber;
use crate::table::Slice;

/// One thing that a [`Message`] is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Fact {
    /// A count, by which the catalogue may choose a plural.
    Number(u64),
    /// An id to choose by, or text to show as it is. A truth is `yes` or `no`, and what is absent
    /// is `none`.
    Text(String),
    /// A name or a whole clause, to be said in the same language.
    Message(Message),
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl From<$type> for Fact {
            fn from(number: $type) -> Fact {
                Fact::Number(number as u64)
            }
        }
    )*};
}

/// These print as an id or a notation, and never as English.
macro_rules! texts {
    ($($type:ty),*) => {$(
        impl From<$type> for Fact {
            fn from(value: $type) -> Fact {
                Fact::Text(value.to_string())
            }
        }
    )*};
}

numbers!(u8, u16, u32, u64, usize);
texts!(&str, &String, Level, MoveNumber, Outcome, Point, Rules, Slice, Turn);

impl From<String> for Fact {
    fn from(text: String) -> Fact {
        Fact::Text(text)
    }
}

impl From<Message> for Fact {
    fn from(message: Message) -> Fact {
        Fact::Message(message)
    }
}

impl From<Side> for Fact {
    fn from(side: Side) -> Fact {
        side.id().into()
    }
}

impl From<bool> for Fact {
    fn from(holds: bool) -> Fact {
        if holds { "yes".into() } else { "no".into() }
    }
}

impl<T: Into<Fact>> From<Option<T>> for Fact {
    fn from(fact: Option<T>) -> Fact {
        match fact {
            Some(fact) => fact.into(),
            None => "none".into(),
        }
    }
}
