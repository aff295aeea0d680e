//! The parts of a client's line.

use std::str::{FromStr, SplitWhitespace};

use anyhow::{Result, anyhow, bail};
use morris::text::excerpt;

/// The words up to `end`, which is passed over.
pub fn until(words: &mut SplitWhitespace, end: &str) -> String {
    words.take_while(|word| !word.eq_ignore_ascii_case(end)).collect::<Vec<_>>().join(" ")
}

/// The `value` of an option or an argument called `name`.
pub fn number<T: FromStr>(name: &str, value: &str) -> Result<T> {
    value.parse().map_err(|_| anyhow!("{name} needs a whole number, not \"{}\"", excerpt(value)))
}

/// The same for one that is on or off.
pub fn switch(name: &str, value: &str) -> Result<bool> {
    match value.to_ascii_lowercase().as_str() {
        "true" | "1" | "yes" | "on" => Ok(true),
        "false" | "0" | "no" | "off" => Ok(false),
        _ => bail!("{name} is true or false, not \"{}\"", excerpt(value)),
    }
}
