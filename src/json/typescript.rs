//! Generates the npm package's types from those that its answers are made of.

use std::{env, fs};

use ts_rs::{Config, TS};

use super::probe::ProbedTurn;
use super::reviewed::{JudgedTurn, Reason};
use super::verdict::Verdict;
use super::{Chosen, Described, Probe, Reviewed};
use crate::game::End;
use crate::play::Level;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/js/package/answers.d.ts");
const COMMAND: &str = "MORRIS_WRITE_TYPES=1 cargo test --lib typescript";

fn declaration<T: TS>() -> String {
    let docs = T::docs().unwrap_or_default();
    format!("{docs}export {}\n", T::decl(&Config::default()))
}

#[test]
fn the_npm_package_declares_the_types_of_the_answers() {
    let parts = [
        format!("// Generated from src/json by `{COMMAND}`.\n"),
        declaration::<Verdict>(),
        declaration::<Level>(),
        declaration::<End>(),
        declaration::<Described>(),
        declaration::<ProbedTurn>(),
        declaration::<Probe>(),
        declaration::<Chosen>(),
        declaration::<Reason>(),
        declaration::<JudgedTurn>(),
        declaration::<Reviewed>(),
    ];
    let generated = parts.join("\n");
    if env::var_os("MORRIS_WRITE_TYPES").is_some() {
        fs::write(FILE, &generated).unwrap();
    }
    assert_eq!(fs::read_to_string(FILE).unwrap(), generated, "run `{COMMAND}`");
}

#[test]
fn each_level_is_declared_by_the_text_that_is_parsed() {
    let texts: Vec<String> = Level::ALL.iter().map(|level| format!("\"{level}\"")).collect();
    assert_eq!(Level::inline(&Config::default()), texts.join(" | "));
}
