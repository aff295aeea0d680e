//! Random commands, reloads, Back and Forward in two tabs.

use std::collections::BTreeSet;

use fastrand::Rng;
use morris::play::Level;
use morris::record::{Node, Record, Step};
use morris::{Game, Position, Side};
#[cfg(target_family = "wasm")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::{Browser, Tab};
use crate::model::desk::Desk;
use crate::model::game_record::Backing;
use crate::model::saved::Saved;
use crate::model::view::View;

/// Each move with the line that leads to it, and each comment with its move.
type Work = BTreeSet<String>;

fn work_in(record: &Record) -> Work {
    let turns = record
        .steps()
        .into_iter()
        .filter_map(|step| if let Step::Turn(node, _) = step { Some(node) } else { None });
    let describe = |node: Node| {
        let line: Vec<String> =
            node.path().iter().filter_map(|node| Some(node.turn()?.to_string())).collect();
        let line = format!("{} {}", record.start(), line.join(" "));
        let comment =
            (!node.comment().is_empty()).then(|| format!("{line} {{{}}}", node.comment()));
        node.turn().map(|_| line).into_iter().chain(comment)
    };
    turns.chain([record.root()]).flat_map(describe).collect()
}

fn saved_work(browser: &Browser) -> Work {
    let games = Saved::new(browser.clone()).games();
    games.iter().flat_map(|(_, game)| work_in(&Record::from_pgn(&game.pgn).unwrap())).collect()
}

/// Does something that must lose nothing.
fn look_or_add(tab: &mut Tab, rng: &mut Rng) {
    let turn = rng.choice(tab.desk.position().turns().into_iter().take(3).collect::<Vec<_>>());
    let ids = tab.desk.saved().games();
    let id = rng.choice(ids).map(|(id, _)| id);
    let is_game = *tab.desk.view() == View::Play;
    let is_shown = is_game || *tab.desk.view() == View::Explore;
    match (rng.usize(..22), turn, id) {
        (..=5, Some(turn), _) if is_shown => {
            let plies = tab.desk.record().steps().len();
            let is_new = tab.with(|desk| desk.play(turn)).desk.record().steps().len() > plies;
            assert!(!is_new || saved_work(&tab.browser).is_superset(&work_in(tab.desk.record())));
            tab
        }
        (6, Some(turn), _) if is_game => tab.with(|desk| desk.reply(turn, Backing::Search)),
        (7, ..) => tab.with(|desk| desk.step(rng.isize(-3..3))),
        (8, ..) => tab.with(|desk| _ = desk.change_variation(1)),
        (9, ..) => tab.reload(),
        (10, ..) => tab.travel(-1),
        (11, ..) => tab.travel(1),
        (12, ..) => tab.with(Desk::enter_play),
        (13, ..) if is_game => tab.with([Desk::take_back, Desk::resign][rng.usize(..2)]),
        (13, ..) if is_shown => tab.with([Desk::promote, Desk::play_from_here][rng.usize(..2)]),
        (14, ..) => tab.with(|desk| desk.change_game([Game::Six, Game::Nine][rng.usize(..2)])),
        (15, ..) => tab.with(|desk| desk.change_rules(desk.rules().with_flying(rng.bool()))),
        (16, _, Some(id)) => tab.with(|desk| desk.open_saved(&id)),
        (17, _, Some(id)) => tab.with(|desk| desk.rename(&id, "named")),
        (18, ..) if is_game => tab
            .with(|desk| desk.set_level(Level::Club))
            .with(|desk| desk.new_game(Some(Side::Black))),
        (18, ..) => {
            tab.with(|desk| desk.open(Record::new(Position::start(desk.rules())), View::Explore))
        }
        (19, ..) => tab.with(|desk| {
            desk.show(
                [View::Learn(None), View::Edit(desk.position().into())][rng.usize(..2)].clone(),
            )
        }),
        _ => tab.with(|desk| desk.show(View::Explore)),
    };
}

#[test]
fn no_move_or_comment_vanishes_except_by_a_command_which_undo_reverses() {
    let mut deletions = 0;
    let mut forks = 0;
    for seed in 0..if cfg!(target_family = "wasm") { 3 } else { 60 } {
        let mut rng = Rng::with_seed(seed);
        let browser = Browser::default();
        let mut tabs = [browser.open("?moves=a1"), browser.open("?moves=a1")];
        for step in 0..120 {
            let tab = &mut tabs[rng.usize(..2)];
            let context = format!("seed {seed}, step {step}");
            let before = saved_work(&browser);
            let mut shown = work_in(tab.desk.record());
            let id = tab.desk.id().to_owned();
            let is_exploring = *tab.desk.view() == View::Explore;
            match rng.usize(..12) {
                0 if is_exploring && tab.desk.cursor().can_step(-1) => drop(tab.with(Desk::delete)),
                1 if is_exploring => drop(
                    tab.with(Desk::end_typing).with(|desk| desk.comment(&format!("note {step}"))),
                ),
                2 if !tab.desk.saved().games().is_empty() => {
                    let (id, _) = rng.choice(tab.desk.saved().games()).unwrap();
                    // This tab may still show a line that the other has deleted by a command.
                    shown.retain(|work| before.contains(work));
                    tab.with(|desk| desk.forget(&id));
                }
                3 => {
                    if tab.desk.can_undo() {
                        tab.with(Desk::undo).with(Desk::redo);
                    }
                    assert!(saved_work(&browser).is_superset(&before), "{context}");
                    continue;
                }
                _ => {
                    look_or_add(tab, &mut rng);
                    assert!(saved_work(&browser).is_superset(&before), "{context}");
                    continue;
                }
            }
            // What such a command took away, Undo brings back, even after a reload.
            let after = saved_work(&browser);
            deletions += usize::from(!after.is_superset(&before));
            forks += usize::from(tab.desk.id() != id && tab.desk.document.stored.is_some());
            if rng.bool() {
                tab.reload();
            }
            tab.with(Desk::undo);
            let kept =
                saved_work(&browser).union(&work_in(tab.desk.record())).cloned().collect::<Work>();
            assert!(
                saved_work(&browser).is_superset(&before) && kept.is_superset(&shown),
                "{context}"
            );
            if rng.bool() {
                tab.with(Desk::redo);
                assert_eq!(saved_work(&browser), after, "{context}");
            }
        }
    }
    assert!(cfg!(target_family = "wasm") || deletions > 100 && forks > 10, "{deletions}, {forks}");
}
