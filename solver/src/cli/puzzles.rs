//! `solver puzzles`: mines puzzles from games between sensible players.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Result, ensure};
use fastrand::Rng;
use morris::internal::{
    Difficulty, Goal, Level, PositionExt, Puzzle, RulesExt, Search, Slice, Theme,
    analyse_without_traps,
};
use morris::{Analysis, End, Position, RankedTurn, Rules, Tablebase, Turn, Value};
use serde_json::json;

use crate::folder::Folder;
use crate::output::Output;
use crate::tables::Tables;

const GAMES_PER_PUZZLE: usize = 40;
const PLIES_PER_GAME: usize = 60;
/// The longest win that a puzzle asks for, and the slowest loss that it asks to avoid.
const LONGEST: u16 = 19;

#[derive(clap::Args)]
pub struct Args {
    /// The ids of 9- or 16-point games
    #[arg(required = true, value_name = "GAME")]
    games: Vec<Rules>,
    /// How many puzzles to look for in each game
    #[arg(long, default_value_t = 20, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    count: u16,
    /// The seed of the games that are played
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The same for positions that differ only by symmetry, by swapping the colours, or by their game.
type Class = (Slice, Option<(u32, u32)>);

pub fn run(args: Args, folder: &Folder, output: &mut Output) -> Result<()> {
    let (mut rng, mut seen) = (Rng::with_seed(args.seed), HashSet::new());
    for game in args.games {
        let tables = Tables::require(folder, game)?;
        ensure!(tables.is_whole(), "puzzles need the whole table of a 9- or 16-point game");
        for puzzle in mine(&tables.tablebase()?, args.count.into(), &mut seen, &mut rng)? {
            output.report(&json!(puzzle), |out| {
                let Puzzle { game, position, goal, difficulty, themes } = &puzzle;
                let themes: Vec<&str> = themes.iter().map(|theme| theme.name()).collect();
                writeln!(out, "{game}\t{position}\t{goal:?}\t{difficulty:?}\t{}", themes.join(", "))
            })?;
        }
    }
    Ok(())
}

fn mine(
    table: &Tablebase,
    count: usize,
    seen: &mut HashSet<Class>,
    rng: &mut Rng,
) -> Result<Vec<Puzzle>> {
    let mut kinds = BTreeMap::<_, Vec<Puzzle>>::new();
    for _ in 0..count * GAMES_PER_PUZZLE {
        let mut found = play_a_game(table, rng)?;
        // One puzzle a game, since its positions are much alike; rare themes come first.
        rng.shuffle(&mut found);
        found.sort_by_key(|(puzzle, _)| kinds.get(&kind(puzzle)).map_or(0, Vec::len));
        if let Some((puzzle, _)) = found.into_iter().find(|(_, at)| seen.insert(class(at))) {
            kinds.entry(kind(&puzzle)).or_default().push(puzzle);
        }
    }
    let rounds = (0..count).flat_map(|nth| kinds.values().filter_map(move |k| k.get(nth)));
    let mut puzzles: Vec<Puzzle> = rounds.take(count).cloned().collect();
    puzzles.sort_by_key(|puzzle| puzzle.difficulty);
    Ok(puzzles)
}

/// Puzzles are taken from each kind in turn.
fn kind(puzzle: &Puzzle) -> (Option<Theme>, Goal, Difficulty) {
    (puzzle.themes.first().copied(), puzzle.goal, puzzle.difficulty)
}

fn class(position: &Position) -> Class {
    let (mover, other) = (position.men(position.mover()), position.men(!position.mover()));
    let images = position.rules().symmetries().all().iter();
    (Slice::of(position), images.map(|s| (s.apply(mover).0, s.apply(other).0)).min())
}

fn play_a_game(table: &Tablebase, rng: &mut Rng) -> Result<Vec<(Puzzle, Position)>> {
    let (mut position, mut found) = (Position::start(table.rules()), Vec::new());
    for _ in 0..PLIES_PER_GAME {
        let analysis = analyse_without_traps(table, &position)?;
        found.extend(puzzle_at(table, &position, &analysis)?.map(|puzzle| (puzzle, position)));
        let level = if rng.bool() { Level::Casual } else { Level::Club };
        let shortlist = level.shortlist(&position, &analysis, rng);
        let estimate = Search::new(None, &[], &mut || false).choose(&position, &shortlist);
        let Some(estimate) = estimate else { break };
        position = position.after(estimate.turn);
    }
    Ok(found)
}

fn puzzle_at(
    table: &Tablebase,
    position: &Position,
    analysis: &Analysis,
) -> Result<Option<Puzzle>> {
    let turns = analysis.turns();
    let (right, wrong) = turns.split_at(turns.partition_point(|r| r.value == analysis.value()));
    // How far one must see: to the win, or to the slowest of the losses.
    let (goal, sight) = match (analysis.value(), wrong.first().and_then(|ranked| ranked.value)) {
        (Some(Value::Win(plies @ 3..)), Some(Value::Draw | Value::Loss(_))) => (Goal::Win, plies),
        (Some(Value::Draw), Some(Value::Loss(plies))) if right.len() == 1 => (Goal::Draw, plies),
        _ => return Ok(None),
    };
    if sight > LONGEST || wrong.len() < 3 * right.len() {
        return Ok(None);
    }

    let (solution, line) = (right[0].turn, best_line(table, position)?);
    // Where nobody flies, the game without flying has the same puzzle.
    let flies = position.flies() || line.iter().any(|(before, _)| before.flies());
    if position.rules().flying() && !flies {
        return Ok(None);
    }
    let same_step =
        |r: &RankedTurn| (r.turn.from(), r.turn.to()) == (solution.from(), solution.to());
    let takes = |ranked: &RankedTurn| ranked.turn.takes();
    let swings = |(before, turn): &(Position, Turn)| {
        let men = before.men(before.mover());
        let mut mills = before.rules().mills().iter().filter(|&&mill| men.covers(mill));
        turn.takes() && mills.any(|mill| turn.from().is_some_and(|from| mill.contains(from)))
    };
    let end = line.last().and_then(|(before, turn)| before.after(*turn).end());
    let themes = [
        (Theme::DoubleMill, line.iter().step_by(2).any(swings)),
        (Theme::DecliningAMill, wrong.iter().any(takes) && !right.iter().any(takes)),
        (Theme::Blockade, end == Some(End::Blocked)),
        (Theme::RightMan, wrong.iter().any(same_step)),
    ];
    let themes: Vec<Theme> =
        themes.into_iter().filter_map(|(t, holds)| holds.then_some(t)).collect();
    // A mill that must be passed over is a move that people do not look at.
    let difficulty = match sight + 4 * u16::from(themes.contains(&Theme::DecliningAMill)) {
        ..=6 => Difficulty::Easy,
        7..=12 => Difficulty::Medium,
        _ => Difficulty::Hard,
    };
    let (game, position) = (position.rules().to_string(), position.to_string());
    Ok(Some(Puzzle { game, position, goal, difficulty, themes }))
}

/// Each position of a decided game, with its best turn; nothing for a drawn one.
fn best_line(table: &Tablebase, start: &Position) -> Result<Vec<(Position, Turn)>> {
    let (mut line, mut position) = (Vec::new(), *start);
    loop {
        let analysis = analyse_without_traps(table, &position)?;
        let Some(turn) = analysis.best().filter(|_| analysis.value() != Some(Value::Draw)) else {
            return Ok(line);
        };
        line.push((position, turn));
        position = position.after(turn);
    }
}
