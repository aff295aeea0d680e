//! Answers in the form that programs get them: from `solver --json`, over HTTP and in JavaScript.
//! `docs/command-line.md` describes the fields.

mod chosen;
mod described;
mod probe;
mod reviewed;
mod text;
#[cfg(test)]
mod typescript;
mod verdict;

pub use self::chosen::Chosen;
pub use self::described::Described;
pub use self::probe::Probe;
pub use self::reviewed::Reviewed;
pub use self::verdict::result;
