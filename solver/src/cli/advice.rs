//! What to do about a failure, in terms of this command's own options.

use std::path::Path;

use anyhow::{Result, bail};
use morris::Rules;
use morris::table::TableErrorKind;
use morris_solver::{SolveError, Tables};

use crate::progress::say;

/// Opens a game's tables, and says so if there are none.
pub fn open(folder: &Path, rules: Rules) -> Result<Tables> {
    let tables = Tables::open(rules, folder)?;
    if tables.is_empty() {
        say(format_args!("note: {}", how_to_solve(folder, rules)));
    }
    Ok(tables)
}

/// The same, for commands that have nothing to do without a table.
pub fn require(folder: &Path, rules: Rules) -> Result<Tables> {
    let tables = Tables::open(rules, folder)?;
    if tables.is_empty() {
        bail!(how_to_solve(folder, rules));
    }
    Ok(tables)
}

fn how_to_solve(folder: &Path, rules: Rules) -> String {
    let whole = format!("`solver solve {rules}` solves it");
    let endgames = format!("`solver solve {rules} --max-men 8` solves its smallest endgames");
    let advice = if rules.placing_only() { whole } else { format!("{whole}, and {endgames}") };
    format!("{} has no tables for {rules}; {advice}", folder.display())
}

pub fn on(error: &SolveError) -> Option<String> {
    Some(match error {
        SolveError::MemoryLimit { needed, .. } => {
            format!("for --memory, the least that would do is {}M", needed.div_ceil(1_000_000))
        }
        SolveError::NotReplaced(error) => match error.kind() {
            TableErrorKind::Newer | TableErrorKind::Unreadable => {
                "it may well be sound, so move it away, or choose another folder".into()
            }
            _ => "a solve with no --max-men makes it again".into(),
        },
        _ => return None,
    })
}
