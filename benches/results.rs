//! Measures a results folder of nine men's morris against the full tables:
//! `MORRIS_TABLES=DIR MORRIS_RESULTS=DIR cargo bench --bench results [-- probe|compare|win]`.
//! With `-- positions` it only lists the positions that it probes.

#[path = "../tests/common/mod.rs"]
mod common;

use std::collections::HashSet;
use std::fmt::Debug;
use std::time::Instant;

use common::distant::Distant;
use common::matches::{benchmark_positions, convert, game_between};
use common::{random_game, rules};
use fastrand::Rng;
use morris::internal::{Layout, PointSet, binomial};
use morris::play::Level;
use morris::table::Slice;
use morris::{Position, Tablebase, Value};

const WON_POSITIONS: usize = 200;
/// The top level must win within so many times the plies of the shortest win.
const MOST_DETOUR: usize = 3;

fn main() {
    if std::env::args().any(|arg| arg == "positions") {
        for position in benchmark_positions(&mut Rng::with_seed(1)) {
            println!("{position}");
        }
        return;
    }
    let [Some(full), Some(folder)] = ["MORRIS_TABLES", "MORRIS_RESULTS"].map(std::env::var_os)
    else {
        return println!("skipped: MORRIS_TABLES and MORRIS_RESULTS must name nine men's tables");
    };
    let full = Tablebase::open_folder(rules("nine"), &full).unwrap();
    let results = Tablebase::open_folder(rules("nine"), &folder).unwrap();
    let parts: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let wants = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    if wants("probe") {
        probe(folder.as_ref());
    }
    if wants("compare") {
        let mut rng = Rng::with_seed(2);
        compare_games(&results, &full, &mut rng);
        compare_slices(&results, &full, &mut rng);
    }
    if wants("win") {
        win(&results, &full);
    }
}

/// Prints the median, the 95th percentile and the most, and returns the first.
fn spread<T: Ord + Copy + Debug>(name: &str, mut all: Vec<T>) -> T {
    all.sort();
    let [median, high, most] = [50, 95, 100].map(|share| all[(all.len() - 1) * share / 100]);
    println!("  {name}: {median:.1?}, {high:.1?}, {most:.1?}");
    median
}

fn probe(folder: &std::path::Path) {
    let positions = benchmark_positions(&mut Rng::with_seed(1));
    println!("{} positions, each with nothing cached: median, 95%, most", positions.len());
    let mut bytes = Vec::new();
    let mut rounds = Vec::new();
    let mut requests = Vec::new();
    let mut times = Vec::new();
    for position in &positions {
        let distant = Distant::new(folder);
        let began = Instant::now();
        let table = distant.wait_for(|| Tablebase::open(position.rules(), distant.clone()));
        let analysis = distant.wait_for(|| table.analyse(position));
        assert!(analysis.turns().iter().all(|ranked| ranked.value.is_some()), "{position}");
        times.push(began.elapsed());
        bytes.push(distant.bytes());
        rounds.push(distant.rounds().len());
        requests.push(distant.rounds().concat().len());
    }
    assert!(spread("bytes", bytes) <= 150_000);
    assert!(spread("rounds, the main file's included", rounds) <= 3);
    spread("requests", requests);
    spread("time", times);
}

/// Whether `results` knows `position`, which it must then have right.
fn knows(results: &Tablebase, full: &Tablebase, position: &Position) -> bool {
    let Some(found) = results.value(position).unwrap() else { return false };
    let wanted = full.value(position).unwrap().unwrap();
    assert!(found == wanted || found == wanted.outcome().into(), "{position}: {found:?}");
    true
}

/// Whether `position` is won or lost, in which case its span must hold the distance.
fn measures(results: &Tablebase, full: &Tablebase, position: &Position) -> bool {
    let Some(plies) = full.value(position).unwrap().and_then(Value::plies) else { return false };
    let span = results.span(position).unwrap().unwrap();
    assert!((span.least()..=span.most()).contains(&plies), "{position}: {span:?}");
    assert!(span.plies().is_some() || !Slice::of(position).is_endgame(), "{position}");
    true
}

fn compare_games(results: &Tablebase, full: &Tablebase, rng: &mut Rng) {
    let nine = full.rules();
    let mut seen = HashSet::new();
    let mut measured = 0;
    // Random games take men early and oddly, which is where a position might be wrongly left out.
    for game in 0..600 {
        let random = random_game(nine, 60, rng).into_iter().map(|(at, _)| at).collect();
        let line = if game % 2 == 0 { random } else { played_game(full, rng) };
        for position in line {
            measured += usize::from(measures(results, full, &position));
            position.each_successor(|_, next| {
                assert!(!seen.insert(next) || knows(results, full, &next), "{next} is unknown");
            });
        }
    }
    println!("{} positions in and next to 600 games: all known, and none differs", seen.len());
    println!("{measured} of those in the games are won or lost, each within its span");
}

fn compare_slices(results: &Tablebase, full: &Tablebase, rng: &mut Rng) {
    let nine = full.rules();
    let mut known = 0_u64;
    let mut unknown = 0_u64;
    for slice in Slice::all(nine) {
        let layout = Layout::new(nine, slice);
        let mut points = Vec::from_iter(0..24);
        let set = |bits: &[u32]| PointSet(bits.iter().map(|bit| 1 << bit).sum());
        // Positions are cheap to probe together if they share a row, or their turns lead to one.
        let looks_ahead = slice.mover_hand() > slice.other_hand()
            || slice.is_endgame() && slice.mover_men() < slice.other_men();
        let own = usize::from(slice.mover_men());
        let other = usize::from(slice.other_men());
        let most = if slice.is_last_placement(nine) || slice.is_endgame() && own <= other {
            50
        } else if looks_ahead {
            1_000
        } else {
            usize::MAX
        };
        let [fixed, varied] = if looks_ahead { [other, own] } else { [own, other] };
        let mut rows = HashSet::new();
        for _ in 0..40 {
            rng.shuffle(&mut points);
            let (men, rest) = points.split_at(fixed);
            if !rows.insert(set(men)) {
                continue;
            }
            let step = binomial(rest.len() as u8, varied as u8).div_ceil(most);
            for packed in PointSet::subsets(rest.len() as u8, varied as u8).step_by(step) {
                let varied = PointSet(packed.bits().map(|bit| 1 << rest[bit]).sum());
                let position = if looks_ahead {
                    layout.position(varied, set(men))
                } else {
                    layout.position(set(men), varied)
                };
                if knows(results, full, &position) {
                    known += 1;
                } else {
                    unknown += 1;
                }
            }
        }
    }
    println!(
        "{known} distinct positions from every slice: none differs; {unknown} more are left out"
    );
    assert!(known >= 10_000_000);
}

/// A game of up to 60 plies between the Casual and Club levels.
fn played_game(full: &Tablebase, rng: &mut Rng) -> Vec<Position> {
    let levels = [(); 2].map(|()| if rng.bool() { Level::Casual } else { Level::Club });
    game_between(full, levels, 60, rng).into_iter().map(|(at, _)| at).collect()
}

/// Half of the wins have men in hand, where the distance is known only roughly.
fn win(results: &Tablebase, full: &Tablebase) {
    let rng = &mut Rng::with_seed(3);
    let mut shortest = Vec::new();
    let mut detours = Vec::new();
    while shortest.len() < WON_POSITIONS {
        let is_placing = shortest.len() % 2 == 0;
        let mut line = played_game(full, rng);
        line.retain(|at| Slice::of(at).is_endgame() != is_placing);
        let Some(start) = rng.choice(line) else { continue };
        let Some(Value::Win(plies @ 15..)) = full.value(&start).unwrap() else { continue };
        let line = convert(results, full, start, MOST_DETOUR * usize::from(plies), rng);
        assert!(line[line.len() - 1].end().is_some(), "{start} is not won in time");
        shortest.push(plies);
        detours.push(100 * (line.len() - 1) / usize::from(plies));
    }
    println!("{WON_POSITIONS} wins against the full tables, all finished: median, 95%, most");
    spread("plies of the shortest win", shortest);
    let placing = detours.iter().copied().step_by(2).collect();
    assert!(spread("plies taken, in per cent of those", detours) <= 125);
    assert!(spread("the same from men in hand", placing) <= 125);
}
