//! How many mistakes get a reason, and how far off it lies. Every claim is replayed.
//! `MORRIS_TABLES=DIR MORRIS_RESULTS=DIR cargo bench --bench reasons [-- print]`.

#[path = "../tests/common/mod.rs"]
mod common;

use std::collections::BTreeMap;

use common::{claims, open_whole, shipped, table};
use morris::review::Why;
use morris::{Position, Tablebase, Turn};

const GAMES: u64 = 100;

fn main() {
    let six = table("six");
    report("six", &six, &six, &claims::mistakes(&six, &six, GAMES));
    let open = |name| open_whole("nine", std::env::var_os(name)?.as_ref()).unwrap();
    let Some(full) = open("MORRIS_TABLES") else {
        return println!("nine is skipped: MORRIS_TABLES does not have all of it");
    };
    let mistakes = claims::mistakes(&shipped("nine"), &full, GAMES);
    report("nine, full tables", &full, &full, &mistakes);
    if let Some(results) = open("MORRIS_RESULTS") {
        report("nine, results folder", &results, &full, &mistakes);
    }
}

fn report(name: &str, table: &Tablebase, judge: &Tablebase, mistakes: &[(Position, Turn)]) {
    let prints = std::env::args().any(|argument| argument == "print");
    let mut ideas = BTreeMap::<_, usize>::new();
    let mut moves = Vec::new();
    for (position, turn) in mistakes {
        let why = Why::of(table, position, *turn).unwrap().unwrap();
        let Some(refutation) = why.refutation() else { continue };
        if prints {
            println!("{position}: {why}");
            for highlight in refutation.highlights() {
                println!("    {}", highlight.words());
            }
        }
        claims::check(judge, &why);
        *ideas.entry(refutation.idea().id()).or_default() += 1;
        moves.push(refutation.line().len().div_ceil(2));
    }
    moves.sort_unstable();
    let at = |percent: usize| moves[(moves.len() - 1) * percent / 100];
    println!("{name}: {} of {} mistakes have a line", moves.len(), mistakes.len());
    println!("  its moves: median {}, 95th percentile {}, most {}", at(50), at(95), at(100));
    println!("  {ideas:?}");
}
