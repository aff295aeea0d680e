//! `solver solve`

mod large;
mod needs;
mod plan;

use std::io::Write;
use std::time::Instant;

use anyhow::{Result, bail};
use bytesize::ByteSize;
use morris::internal::{LEAST_MEN, Layout, RulesExt, Slice, TableFile, main_file};
use morris::{Game, Rules, Storage};
use morris_solver::internal::{Kernel, solve_slices, table_of};
use serde_json::json;

use self::needs::Needs;
use crate::folder::Folder;
use crate::output::{Output, grouped};
use crate::shelf::report_damage;

#[derive(clap::Args)]
pub struct Args {
    /// A game's id, like six, nine or five-flying
    game: Rules,
    /// Use at most this much memory, like 8G, or refuse to start
    #[arg(long, value_name = "SIZE")]
    memory: Option<ByteSize>,
    /// Solve only the endgames of up to this many men in all
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2 * i64::from(LEAST_MEN)..))]
    max_men: Option<u8>,
}

/// What a solve leaves on disk.
struct Outcome {
    solved: usize,
    bytes: u64,
}

pub fn run(args: Args, folder: &Folder, output: &mut Output) -> Result<()> {
    let began = Instant::now();
    let rules = args.game.table_rules();
    let mut slices = Slice::all(rules);
    match args.max_men {
        Some(_) if rules.placing_only() => {
            bail!("{} ends with its last placement, so it has no endgames for --max-men", args.game)
        }
        None if rules.game() == Game::Morabaraba && rules.placing_only() => {
            bail!("{} has too many positions for this solver", args.game)
        }
        Some(most) => slices.retain(|slice| slice.is_endgame() && slice.men() <= most),
        None if matches!(args.game.game(), Game::Lasker | Game::Morabaraba) => bail!(
            "{0} has over 100 billion positions, and a full solve is beyond this solver; \
             `solver solve {0} --max-men 10` solves its endgames",
            args.game
        ),
        None => {}
    }
    if rules != args.game {
        eprintln!("The endgames of {} are those of {rules}.", args.game);
    }

    let solve = if rules.is_small() { solve_small } else { large::solve };
    let Outcome { solved, bytes } = solve(folder, rules, &slices, args.memory)?;
    let (file, seconds) = (folder.locate(&main_file(rules)), began.elapsed().as_secs_f64());
    let report = json!({
        "game": args.game.to_string(),
        "file": file,
        "slices": slices.len(),
        "solved": solved,
        "bytes": bytes,
        "seconds": seconds,
    });
    output.report(&report, |out| {
        let (game, kept, size) = (args.game, slices.len() - solved, ByteSize(bytes).display().si());
        writeln!(out, "{game}: solved {solved} slices and kept {kept}, in {seconds:.2} s")?;
        writeln!(out, "{file}: {size} in all ({} bytes)", grouped(bytes))
    })
}

/// A small game is one file, and takes less time to solve than to resume.
fn solve_small(
    folder: &Folder,
    rules: Rules,
    slices: &[Slice],
    memory: Option<ByteSize>,
) -> Result<Outcome> {
    let name = main_file(rules);
    if folder.has(&name)? {
        match TableFile::new(folder, rules, name.clone()).check() {
            Ok(held) if held.entries().len() > slices.len() => {
                return Ok(Outcome { solved: 0, bytes: held.file_length() });
            }
            Ok(_) => {}
            // A part of the game must not take the place of what may have been all of it.
            Err(error) if slices.len() < Slice::all(rules).len() => {
                bail!("{error}; `solver solve {rules}` makes it again")
            }
            Err(error) => report_damage(error)?,
        }
    }
    let slots: u64 = slices.iter().map(|&slice| Layout::new(rules, slice).slots()).sum();
    // Many slices are solved at once, each with its counters and its lists of decided values.
    Needs::new(rules, slices, 12 * slots).check(folder, memory)?;
    let solved = rayon::scope(|_| solve_slices(&Kernel::new(rules), slices, &mut |_| {}));
    let table = table_of(rules, &solved)?;
    let bytes = folder.write(&name, |out| out.write_all(&table))?;
    Ok(Outcome { solved: slices.len(), bytes })
}
