//! `solver pack`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use morris::Rules;
use morris::internal::{Encoding, Packed, RulesExt, Slice};
use morris_solver::internal::Values;
use serde_json::json;

use crate::folder::Folder;
use crate::output::{Output, grouped};
use crate::shelf::Shelf;
use crate::tables::Tables;

#[derive(clap::Args)]
pub struct Args {
    /// A game's id, like nine
    game: Rules,
    /// The folder to add the slices to
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Take the positions after up to this many plies
    #[arg(long, value_name = "N")]
    plies: Option<u8>,
    /// Take the endgames of up to this many men in all
    #[arg(long, value_name = "N", required_unless_present = "plies")]
    max_men: Option<u8>,
}

pub fn run(args: Args, folder: &Folder, output: &mut Output) -> Result<()> {
    let rules = args.game.table_rules();
    ensure!(!rules.is_small(), "the table of {rules} is one small file: copy it whole");
    let tables = Tables::require(folder, rules)?;
    let is_wanted = |slice: &Slice| {
        let plies = 2 * rules.men() - slice.mover_hand - slice.other_hand;
        Some(plies) <= args.plies || slice.is_endgame() && Some(slice.men()) <= args.max_men
    };
    let slices: Vec<Slice> = Slice::all(rules).into_iter().filter(is_wanted).collect();
    let wanted = slices.iter().map(|&slice| tables.entry(slice)).collect::<Result<Vec<_>>>()?;

    let out = Folder::new(Some(args.out))?;
    let mut shelf = Shelf::open(&out, rules, &slices)?;
    for entry in &wanted {
        shelf.store(match entry.encoding {
            Encoding::LookAhead => Packed::listing(entry),
            _ => Values::load(&tables, rules, entry)?.pack()?,
        })?;
    }
    let (slices, bytes) = (wanted.len(), shelf.bytes());
    output.report(&json!({ "game": rules.to_string(), "slices": slices, "bytes": bytes }), |text| {
        writeln!(text, "{}: {slices} slices, {} bytes", out.path().display(), grouped(bytes))
    })
}
