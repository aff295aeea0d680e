//! `solver solve`

use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use bytesize::ByteSize;
use morris::Rules;
use morris::game::LEAST_MEN;
use morris::table::main_file;
use morris_solver::{Event, Solve};
use serde_json::json;

use crate::output::{Output, grouped};
use crate::progress::{Progress, say};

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
    /// For `solver serve`: print the share that is done, and stop when standard input closes
    #[arg(long, hide = true)]
    attended: bool,
}

pub fn run(args: Args, folder: &Path, output: &mut Output) -> Result<()> {
    let Args { game, memory, max_men, attended } = args;
    let began = Instant::now();
    let mut solve = Solve::new(game);
    if let Some(men) = max_men {
        solve = solve.max_men(men);
    }
    if let Some(size) = memory {
        solve = solve.memory(size.as_u64());
    }
    if solve.rules() != game {
        say(format_args!("The endgames of {game} are those of {}.", solve.rules()));
    }
    if attended {
        return run_attended(solve, folder);
    }
    let progress = Progress::new("solved");
    let outcome = solve.run(folder, move |event| progress.show(event))?;

    let slices = outcome.slices();
    let solved = outcome.written();
    let bytes = outcome.bytes();
    let file = folder.join(main_file(solve.rules())).display().to_string();
    let seconds = began.elapsed().as_secs_f64();
    let report = json!({
        "game": game,
        "file": file,
        "slices": slices,
        "solved": solved,
        "bytes": bytes,
        "seconds": seconds,
    });
    output.report(&report, |out| {
        let kept = slices - solved;
        let size = ByteSize(bytes).display().si();
        writeln!(out, "{game}: solved {solved} slices and kept {kept}, in {seconds:.2} s")?;
        writeln!(out, "{file}: {size} in all ({} bytes)", grouped(bytes))
    })
}

fn run_attended(solve: Solve, folder: &Path) -> Result<()> {
    std::thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        std::process::exit(1);
    });
    solve.run(folder, |event| {
        if let Event::Progress(share, _) = event {
            let _ = writeln!(io::stdout(), "{share}");
        }
    })?;
    Ok(())
}
