use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::fact::Fact;
use super::language::Language;

/// Makes a [`Message`] of an id and its facts. As in a struct, a bare name stands for the variable
/// of that name, and `..other` adds the facts of something [`Worded`].
///
/// ```
/// use morris::{Side, Value, message};
///
/// let side = Side::Black;
/// assert_eq!(message!("prospect", side, ..Value::Win(7)).to_string(), "Black wins in 4");
/// ```
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(, ..$other:expr)? $(,)?) => {
        $crate::words::Message::new($id)
            $(.with(stringify!($name), $crate::message!(@value $name $($value)?)))*
            $(.about(&$other))?
    };
}

/// Something to say, in no language yet. It prints in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    id: Cow<'static, str>,
    facts: Vec<(Cow<'static, str>, Fact)>,
}

/// What has a message for people.
pub trait Worded {
    /// That message.
    fn message(&self) -> Message;
}

impl Message {
    /// A message of the catalogue, with no facts yet.
    pub const fn new(id: &'static str) -> Message {
        Message { id: Cow::Borrowed(id), facts: Vec::new() }
    }

    /// Text that is the same in every language: a person's own, a move, or another program's.
    pub fn verbatim(text: impl ToString) -> Message {
        message!("verbatim", text = text.to_string())
    }

    /// Its name in the catalogue.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Each fact, with the name that the catalogue knows it by.
    pub fn facts(&self) -> impl Iterator<Item = (&str, &Fact)> {
        self.facts.iter().map(|(name, fact)| (name.as_ref(), fact))
    }

    /// Adds a fact.
    #[must_use]
    pub fn with(self, name: &'static str, fact: impl Into<Fact>) -> Message {
        self.with_fact(name, fact.into())
    }

    /// Not generic, so that it is compiled only once.
    #[inline(never)]
    fn with_fact(mut self, name: &'static str, fact: Fact) -> Message {
        self.facts.push((name.into(), fact));
        self
    }

    /// Adds all the facts of `other`.
    #[must_use]
    pub fn about(mut self, other: &dyn Worded) -> Message {
        self.facts.extend(other.message().facts);
        self
    }

    /// This sentence, and then the `next` if there is one.
    #[must_use]
    pub fn then(self, next: impl Into<Option<Message>>) -> Message {
        match next.into() {
            Some(next) => message!("join-sentences", first = self, next),
            None => self,
        }
    }

    /// Two clauses that could each stand alone.
    #[must_use]
    pub fn and(self, next: Message) -> Message {
        message!("join-clauses", first = self, next)
    }

    /// Two items of a list.
    #[must_use]
    pub fn comma(self, next: Message) -> Message {
        message!("join-items", first = self, next)
    }

    /// Two labels on one line.
    #[must_use]
    pub fn beside(self, next: Message) -> Message {
        message!("join-labels", first = self, next)
    }
}

impl Worded for Message {
    fn message(&self) -> Message {
        self.clone()
    }
}

impl<T: Worded> Worded for &T {
    fn message(&self) -> Message {
        T::message(self)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Language::english().format(self))
    }
}
