//! The `solver` command. `docs/command-line.md` is its manual.

#![forbid(unsafe_code)]

mod folder;
mod output;
mod progress;
mod shelf;
mod solve;
mod tables;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::folder::Folder;
use crate::output::Output;

/// Builds and reads exact tablebases for the mill games.
#[derive(Parser)]
#[command(name = "solver", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The folder of tables [default: morris, in the user's data folder]
    #[arg(long, global = true, env = "MORRIS_TABLES", value_name = "DIR")]
    tables: Option<PathBuf>,
    /// Report as JSON
    #[arg(long, global = true)]
    json: bool,
    /// How many threads to use [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

#[derive(Subcommand)]
enum Command {
    /// Build a game's tables
    Solve(solve::Args),
}

fn run(cli: Cli) -> Result<()> {
    if let Some(threads) = cli.threads {
        rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global()?;
    }
    let (folder, output) = (&Folder::new(cli.tables)?, &mut Output::new(cli.json));
    match cli.command {
        Command::Solve(args) => solve::run(args, folder, output),
    }
}

fn main() -> ExitCode {
    let reader_left = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match run(Cli::parse()) {
        Err(error) if !error.downcast_ref().is_some_and(reader_left) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
