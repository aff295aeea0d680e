//! What the page knows and decides, in plain Rust: no signals, no DOM.

pub mod address;
pub mod attempt;
pub mod ending;
pub mod import;
pub mod known;
pub mod lessons;
pub mod partial;
pub mod picture;
pub mod scene;
pub mod session;
pub mod sheet;
#[cfg(test)]
mod tests;
pub mod words;
