//! The language that the page speaks.

use std::sync::OnceLock;

use morris::words::{Language, Worded};

use crate::model::address;

static PSEUDO: OnceLock<Language> = OnceLock::new();

/// Follows `lang` in the address that the page was opened at.
pub fn choose(query: &str) {
    let Some(tag) = address::language(query) else { return };
    let pseudo = Language::pseudo();
    if tag.eq_ignore_ascii_case(pseudo.tag()) {
        PSEUDO.get_or_init(|| pseudo);
    }
}

pub fn current() -> &'static Language {
    PSEUDO.get().unwrap_or_else(|| Language::english())
}

pub fn say(what: impl Worded) -> String {
    current().say(&what)
}

/// Says a message, which is given as to `message!`.
macro_rules! say_message {
    ($($message:tt)*) => {
        $crate::language::say(morris::message!($($message)*))
    };
}

pub(crate) use say_message as say;
