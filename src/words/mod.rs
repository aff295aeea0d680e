//! Turns facts into sentences, from the [Fluent](https://projectfluent.org) catalogue
//! `locales/en.ftl`.
//!
//! A [`Message`] is the id of a sentence, with the numbers, points and sides that it is about. A
//! [`Language`] says it. Whatever is [`Worded`] prints as its message in English.
//!
//! ```
//! use morris::words::{Language, Worded};
//! use morris::{Position, Rules};
//!
//! let error = Position::start(Rules::default()).parse_turn("a1-a3").unwrap_err();
//! assert_eq!(error.message().id(), "turn-still-placing");
//! assert_eq!(Language::english().say(&error), "a1-a3: White still has men to place");
//! ```

mod fact;
mod language;
mod message;

pub use self::fact::Fact;
pub use self::language::Language;
pub use self::message::{Message, Worded};
