//! What the page knows and decides, in plain Rust: no signals, no DOM.

pub mod address;
pub mod attempt;
pub mod ending;
pub mod half;
pub mod import;
pub mod lessons;
pub mod picture;
pub mod scene;
pub mod session;
#[cfg(test)]
mod tests;
pub mod words;
