//! `solver stats`

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use morris::json::result;
use morris::table::{Counts, Slice};
use morris::{Position, Rules, Value};
use morris_solver::{Census, Distances, SolveError, Tables};
use serde_json::{Value as Json, json};

use crate::advice;
use crate::output::{Output, describe, grouped};
use crate::progress::Progress;

#[derive(clap::Args)]
pub struct Args {
    /// A game's id, like six, nine or five-flying
    game: Rules,
    /// Read each slice for its longest win and loss, with their positions, and a histogram
    #[arg(long)]
    records: bool,
    /// List only this slice, like 5-4 or 4-4-5-5; may be repeated
    #[arg(long = "slice", value_name = "SLICE")]
    slices: Vec<Slice>,
}

type Longest = Option<(u16, Position)>;

struct Stats {
    game: Rules,
    start: Option<Value>,
    census: Option<Census>,
    /// Over all the slices, listed or not.
    classes: u64,
    longest_win: u16,
    longest_loss: Longest,
    rows: Vec<Row>,
}

struct Row {
    slice: Slice,
    counts: Counts,
    classes: u64,
    distances: Option<Distances>,
}

pub fn run(args: Args, folder: &Path, output: &mut Output) -> Result<()> {
    let tables = advice::require(folder, args.game)?;
    let rows = rows(&tables, &args)?;
    let table = tables.tablebase();
    let stats = Stats {
        game: args.game,
        start: table.value(&Position::start(args.game))?,
        census: match tables.census() {
            Err(SolveError::NotWhole(_)) => None,
            census => Some(census?),
        },
        classes: table.slices().map(|(slice, _)| tables.class_count(slice)).sum(),
        longest_win: table.slices().map(|(_, counts)| counts.longest_win()).max().unwrap_or(0),
        longest_loss: match tables.longest_loss() {
            Err(SolveError::NoDistances(..) | SolveError::Unsolved(..)) => None,
            longest => longest?,
        },
        rows,
    };
    output.report(&stats.json(), |out| stats.write(out))
}

fn rows(tables: &Tables, args: &Args) -> Result<Vec<Row>> {
    let mut listed: Vec<(Slice, Counts)> = tables.tablebase().slices().collect();
    if !args.slices.is_empty() {
        let counted = |&slice| Ok((slice, tables.counts(slice)?));
        listed = args.slices.iter().map(counted).collect::<Result<_>>()?;
    }
    if args.records {
        tables.check_memory(listed.iter().map(|&(slice, _)| slice))?;
    }
    let progress = Progress::new("read");
    let mut done = 0;
    let total: u64 = listed.iter().map(|(_, counts)| counts.total()).sum();
    let row = |(slice, counts): (Slice, Counts)| {
        let distances = args.records.then(|| tables.distances(slice)).transpose()?;
        done += counts.total();
        if args.records {
            progress.reach(done as f32 / total as f32, None);
        }
        Ok(Row { slice, counts, classes: tables.class_count(slice), distances })
    };
    listed.into_iter().map(row).collect()
}

fn plies(longest: Longest) -> Option<u16> {
    longest.map(|(plies, _)| plies)
}

fn at(longest: Longest) -> Option<String> {
    longest.map(|(_, position)| position.to_string())
}

fn write_longest(out: &mut dyn Write, label: &str, longest: Longest) -> io::Result<()> {
    longest.map_or(Ok(()), |(plies, at)| writeln!(out, "{label}: {plies} plies, at {at}"))
}

impl Stats {
    fn json(&self) -> Json {
        let (census, counts) = (self.census, self.census.map(|census| census.counts()));
        let longest_loss = census.and_then(|census| census.longest_loss());
        json!({
            "game": self.game,
            "start": result(self.start),
            "reachable": counts.map(|counts| counts.total()),
            "classes": census.map(|census| census.classes()),
            "wins": counts.map(|counts| counts.wins()),
            "draws": counts.map(|counts| counts.draws()),
            "losses": counts.map(|counts| counts.losses()),
            "longest_win": counts.map(|counts| counts.longest_win()),
            "longest_win_at": census.and_then(|c| c.longest_win_at()).map(|at| at.to_string()),
            "longest_loss": plies(longest_loss),
            "longest_loss_at": at(longest_loss),
            "all_slices": {
                "classes": self.classes,
                "longest_win": self.longest_win,
                "longest_loss": plies(self.longest_loss),
                "longest_loss_at": at(self.longest_loss),
            },
            "slices": self.rows.iter().map(Row::json).collect::<Vec<_>>(),
        })
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let heads = ["wins", "draws", "losses", "classes"].map(|head| format!("{head:>16}"));
        writeln!(out, "{:<10}{}  longest win", "slice", heads.concat())?;
        self.rows.iter().try_for_each(|row| row.write(out))?;
        writeln!(out, "\n{}: the start is: {}", self.game, describe(self.start))?;
        if let Some((census, counts)) = self.census.map(|census| (census, census.counts())) {
            let [all, classes, wins, draws, losses] =
                [counts.total(), census.classes(), counts.wins(), counts.draws(), counts.losses()]
                    .map(grouped);
            writeln!(
                out,
                "{all} reachable positions: {wins} wins, {draws} draws, {losses} losses"
            )?;
            writeln!(out, "they fall into {classes} symmetry classes")?;
            write_longest(
                out,
                "longest win",
                census.longest_win_at().map(|at| (counts.longest_win(), at)),
            )?;
            write_longest(out, "longest loss", census.longest_loss())?;
        }
        writeln!(out, "all slices, reachable or not: {} symmetry classes", grouped(self.classes))?;
        writeln!(out, "  longest win: {} plies", self.longest_win)?;
        write_longest(out, "  longest loss", self.longest_loss)
    }
}

impl Row {
    fn json(&self) -> Json {
        let Row { slice, counts, classes, .. } = self;
        let mut json = json!({
            "men": [slice.mover_men(), slice.other_men()],
            "hands": [slice.mover_hand(), slice.other_hand()],
            "wins": counts.wins(),
            "draws": counts.draws(),
            "losses": counts.losses(),
            "classes": classes,
            "longest_win": counts.longest_win(),
        });
        if let Some(distances) = &self.distances {
            let bar = |&(value, count): &(Value, u64)| json!({ "result": result(Some(value)), "plies": value.plies(), "arrangements": count });
            json["longest_win_at"] = at(distances.longest_win()).into();
            json["longest_loss"] = plies(distances.longest_loss()).unwrap_or(0).into();
            json["longest_loss_at"] = at(distances.longest_loss()).into();
            json["histogram"] = distances.histogram().iter().map(bar).collect();
        }
        json
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let Row { slice, counts, classes, .. } = self;
        let numbers = [counts.wins(), counts.draws(), counts.losses(), *classes];
        let numbers = numbers.map(|number| format!("{:>16}", grouped(number))).concat();
        writeln!(out, "{:<10}{numbers}{:>13}", slice.to_string(), counts.longest_win())?;
        let Some(distances) = &self.distances else { return Ok(()) };
        write_longest(out, "  longest win", distances.longest_win())?;
        write_longest(out, "  longest loss", distances.longest_loss())?;
        let bar = |&(value, count): &(Value, u64)| {
            writeln!(out, "  {:<19}{:>16}", value.in_plies(), grouped(count))
        };
        distances.histogram().iter().try_for_each(bar)
    }
}
