//! `solver verify`: checks stored values with the ordinary move generator, not the solver's.
//!
//! If every value equals its best move's, distance included, then all of them are right.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use morris::internal::{
    Encoding, Entry, Layout, PointSet, PositionExt, Row, RulesExt, Scale, Slice,
};
use morris::{Position, Rules, Value};
use morris_solver::internal::Values;
use rayon::prelude::*;
use serde_json::json;

use crate::folder::Folder;
use crate::output::{Output, describe, grouped};
use crate::progress::Progress;
use crate::tables::Tables;

#[derive(clap::Args)]
pub struct Args {
    /// A game's id, like six, nine or five-flying
    game: Rules,
    /// Check only this slice, like 5-4 or 5-4-1-1; may be repeated
    #[arg(long)]
    slice: Vec<Slice>,
    /// Check only this many positions, chosen at random
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    sample: Option<u64>,
    /// The seed of the sample
    #[arg(long, default_value_t = 1, requires = "sample")]
    seed: u64,
}

pub fn run(args: Args, folder: &Folder, output: &mut Output) -> Result<()> {
    let tables = Tables::require(folder, args.game)?;
    let chosen: Result<Vec<&Entry>> = args.slice.iter().map(|&slice| tables.entry(slice)).collect();
    let chosen = if args.slice.is_empty() { tables.entries.iter().collect() } else { chosen? };
    let (linked, frontier): (Vec<&Entry>, Vec<&Entry>) =
        chosen.into_iter().partition(|entry| has_successors(&tables, entry.slice));
    ensure!(!linked.is_empty(), "the tables lack the slices that these moves lead to");

    let positions = match args.sample {
        Some(count) => check_sample(&tables, &linked, count, args.seed)?,
        None => {
            let stored = frontier.iter().filter(|entry| entry.encoding != Encoding::LookAhead);
            for entry in stored {
                check_counts(entry, &Values::load(&tables, tables.rules, entry)?)?;
            }
            check_slices(&tables, &linked)?
        }
    };
    let report = json!({
        "game": args.game.to_string(),
        "ok": true,
        "positions": positions,
        "slices": linked.len(),
        "slices_without_successors": frontier.len(),
    });
    output.report(&report, |out| {
        let (game, positions, slices) = (args.game, grouped(positions), linked.len());
        writeln!(out, "{game}: {positions} values in {slices} slices agree with their successors")?;
        if !frontier.is_empty() {
            writeln!(
                out,
                "{} slices lead outside these tables, and are not checked",
                frontier.len()
            )?;
        }
        Ok(())
    })
}

fn has_successors(tables: &Tables, slice: Slice) -> bool {
    slice.successors().all(|next| match tables.entry(next) {
        Ok(entry) => entry.encoding != Encoding::LookAhead || has_successors(tables, next),
        Err(_) => false,
    })
}

fn slots(rules: Rules, entry: &Entry) -> u64 {
    Layout::new(rules, entry.slice).slots()
}

fn agree(position: &Position, stored: Option<Value>, derived: Option<Value>) -> Result<()> {
    if stored != derived || stored.is_none() {
        let (slice, stored, derived) = (Slice::of(position), describe(stored), describe(derived));
        bail!("slice {slice}: \"{position}\" is stored as {stored}, but its moves give {derived}");
    }
    Ok(())
}

/// Checks random positions through the same probe that answers users.
fn check_sample(tables: &Tables, entries: &[&Entry], count: u64, seed: u64) -> Result<u64> {
    let (rules, table) = (tables.rules, tables.tablebase()?);
    let mut rng = fastrand::Rng::with_seed(seed);
    let stored = entries.iter().filter(|entry| entry.encoding != Encoding::LookAhead);
    let stored: Vec<Slice> = stored.map(|entry| entry.slice).collect();
    let mut points: Vec<usize> = rules.all_points().bits().collect();
    for _ in 0..count {
        let slice = *rng.choice(&stored).context("these slices store no values to sample")?;
        rng.shuffle(&mut points);
        let set = |bits: &[usize]| PointSet(bits.iter().map(|bit| 1 << bit).sum());
        let (mover, other) = points[..slice.men().into()].split_at(slice.mover_men.into());
        let position = slice.position(rules, set(mover), set(other));
        let analysis = table.analyse(&position)?;
        let best = analysis.turns().first().map_or(position.final_value(), |first| first.value);
        agree(&position, analysis.value(), best)?;
    }
    Ok(count)
}

fn check_slices(tables: &Tables, entries: &[&Entry]) -> Result<u64> {
    let rules = tables.rules;
    let total = entries.iter().map(|entry| slots(rules, entry)).sum();
    let progress = (!rules.is_small()).then(|| Progress::new(total));
    let mut held = BTreeMap::new();
    for entry in entries {
        let slice = entry.slice;
        held.retain(|&kept, _| slice.successors().any(|next| next == kept));
        let derived = derive(tables, slice, &mut held)?;
        if entry.encoding != Encoding::LookAhead {
            let stored = Values::load(tables, rules, entry)?;
            if stored != derived {
                let wrong = stored.bytes.iter().zip(&derived.bytes).take_while(|(a, b)| a == b);
                let (slot, layout, scale) = (wrong.count(), stored.layout(), Scale::of(rules));
                let mut row = layout.positions(layout.rows()[slot / layout.width()]);
                let position = row.nth(slot % layout.width()).context("a slot has no position")?;
                let [stored, derived] = [&stored, &derived].map(|v| scale.value(v.bytes[slot]));
                agree(&position, Some(stored), Some(derived))?;
            }
        }
        check_counts(entry, &derived)?;
        if let Some(progress) = &progress {
            progress.advance(slots(rules, entry), &format!("checked {slice}"));
        }
    }
    Ok(total)
}

fn check_counts(entry: &Entry, values: &Values) -> Result<()> {
    let slice = entry.slice;
    ensure!(values.counts()? == entry.counts, "slice {slice}: its counts differ from its values");
    Ok(())
}

/// The values that the moves of each position of `slice` give.
fn derive(tables: &Tables, slice: Slice, held: &mut BTreeMap<Slice, Values>) -> Result<Values> {
    let rules = tables.rules;
    for next in slice.successors() {
        if !held.contains_key(&next) {
            let values = match tables.entry(next)? {
                entry if entry.encoding == Encoding::LookAhead => derive(tables, next, held)?,
                entry => Values::load(tables, rules, entry)?,
            };
            held.insert(next, values);
        }
    }
    let quiet = &held[&slice.after_quiet_turn()];
    let smaller = slice.after_removal().map(|next| &held[&next]);
    let value_of = |position: &Position| {
        let (mut best, waiting) = (position.final_value(), position.men(!position.mover()));
        let quiet_row = Row::of(rules, waiting);
        position.each_turn(|turn| {
            let next = position.after(turn);
            let value = match smaller {
                _ if !turn.takes() => Some(quiet.value(&quiet_row, &next)),
                Some(values) => Some(values.value(&Row::of(rules, next.men(next.mover())), &next)),
                None => next.final_value(),
            };
            best = best.max(value.map(Value::before_move));
        });
        best.and_then(|value| Scale::of(rules).byte(value))
    };

    let mut values = Values::filled(rules, slice, 0);
    let layout = values.layout();
    values.bytes.par_chunks_mut(layout.width()).zip(layout.rows()).try_for_each(
        |(row, &men)| {
            row.iter_mut().zip(layout.positions(men)).try_for_each(|(byte, position)| {
                let fault =
                    || format!("the moves of \"{position}\" give a value that no table holds");
                value_of(&position).map(|derived| *byte = derived).with_context(fault)
            })
        },
    )?;
    Ok(values)
}
