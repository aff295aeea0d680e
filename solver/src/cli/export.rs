//! `solver export`

use std::io::Write;

use anyhow::{Result, ensure};
use morris::internal::{Layout, PositionExt, RulesExt, Slice};
use morris::{Rules, Value};

use crate::folder::Folder;
use crate::output::{Output, result};
use crate::tables::Tables;

#[derive(clap::Args)]
pub struct Args {
    /// A game's id, like six, nine or five-flying
    game: Rules,
    /// The mover's men, the other's men and their hands, like 5-4-1-1; or 5-4 with empty hands
    slice: Slice,
}

/// Prints one position of each symmetry class, with the number of arrangements that it stands for.
pub fn run(Args { game, slice }: Args, folder: &Folder, output: &mut Output) -> Result<()> {
    ensure!(!output.is_json(), "export writes tab-separated text, and has no --json");
    let tables = Tables::require(folder, game)?;
    tables.entry(slice)?;
    let (table, layout, symmetries) =
        (tables.tablebase()?, Layout::new(game, slice), game.symmetries());
    let out = output.raw();
    writeln!(out, "position\tresult\tplies\tarrangements")?;
    for &men in layout.rows() {
        let keeping: Vec<_> = symmetries.all().iter().filter(|s| s.apply(men) == men).collect();
        for position in layout.positions(men) {
            let other = position.men(!position.mover());
            if keeping.iter().all(|symmetry| symmetry.apply(other) >= other) {
                let (value, copies) = (table.value(&position)?, symmetries.orbit(&[men, other]));
                let plies = value.and_then(Value::plies).map_or(String::new(), |n| n.to_string());
                writeln!(out, "{position}\t{}\t{plies}\t{copies}", result(value))?;
            }
        }
    }
    Ok(out.flush()?)
}
