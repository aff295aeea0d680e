//! `solver diagram`

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use morris::diagram::Diagram;

use crate::advice;
use crate::output::Output;
use crate::place::Place;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    place: Place,
    /// Draw it in black and white, with no values
    #[arg(long, alias = "no-colors")]
    no_colours: bool,
}

pub fn run(Args { place, no_colours }: Args, folder: &Path, output: &mut Output) -> Result<()> {
    let out = output.raw("SVG")?;
    let position = place.reach(place.position.as_deref())?;
    let mut diagram = Diagram::new(position);
    if !no_colours {
        let tables = advice::open(folder, place.game)?;
        diagram = diagram.coloured(&tables.tablebase().analyse_without_traps(&position)?);
    }
    writeln!(out, "{diagram}")?;
    Ok(out.flush()?)
}
