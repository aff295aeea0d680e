//! What the page knows and decides, in plain Rust: no signals, no DOM.

pub mod address;
pub mod attempt;
pub mod caption;
pub mod challenge;
pub mod chips;
pub mod cursor;
pub mod desk;
pub mod document;
pub mod ending;
pub mod game_record;
pub mod holding;
pub mod import;
pub mod kept_review;
pub mod known;
pub mod lessons;
pub mod mark;
mod migration;
pub mod opening;
pub mod partial;
pub mod players;
pub mod rulebook;
pub mod saved;
pub mod scene;
pub mod search;
pub mod session;
pub mod sheet;
pub mod source;
pub mod tables;
#[cfg(test)]
mod tests;
pub mod thumbnail;
pub mod twins;
pub mod verdict;
pub mod view;
pub mod walk;
pub mod words;
