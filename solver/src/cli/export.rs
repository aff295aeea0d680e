//! `solver export`

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use morris::table::Slice;
use morris::{Rules, Value};

use crate::advice;
use crate::output::{Output, result};

#[derive(clap::Args)]
pub struct Args {
    /// A game's id, like six, nine or five-flying
    game: Rules,
    /// The mover's men, the other's men and their hands, like 5-4-1-1; or 5-4 with empty hands
    slice: Slice,
}

pub fn run(Args { game, slice }: Args, folder: &Path, output: &mut Output) -> Result<()> {
    ensure!(!output.is_json(), "export writes tab-separated text, and has no --json");
    let tables = advice::require(folder, game)?;
    let (classes, out) = (tables.classes(slice)?, output.raw());
    writeln!(out, "position\tresult\tplies\tarrangements")?;
    for class in classes {
        let class = class?;
        let (position, value) = (class.position(), class.value());
        let plies = value.and_then(Value::plies).map_or(String::new(), |n| n.to_string());
        writeln!(out, "{position}\t{}\t{plies}\t{}", result(value), class.arrangements())?;
    }
    Ok(out.flush()?)
}
