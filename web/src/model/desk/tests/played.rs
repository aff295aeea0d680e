//! A game's main line is what was played, whatever is studied around it.

use morris::play::Level;
use morris::record::Record;
use morris::review::Review;
#[cfg(target_family = "wasm")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::{Browser, Tab};
use crate::model::caption::Caption;
use crate::model::desk::Desk;
use crate::model::game_record::{Backing, GameRecord};
use crate::model::saved::{KeyStore, SavedGame};
use crate::model::twins::Twins;
use crate::model::view::View;
use crate::model::{import, players};

const RESIGNED: &str = "[White \"Ann\"]\n[Black \"Bo\"]\n1. a5 c5 1-0";

fn imported(pgn: &str) -> Tab {
    let mut tab = Browser::default().open("");
    tab.with(|desk| desk.open(Record::from_pgn(pgn).unwrap(), View::Explore));
    tab
}

fn reply(tab: &mut Tab, turn: &str, backing: Backing) {
    tab.with(|desk| desk.reply(desk.position().parse_turn(turn).unwrap(), backing));
}

fn tag(tab: &Tab, name: &str) -> String {
    tab.desk.record().tag(name).unwrap_or_default().into()
}

#[test]
fn a_move_or_a_line_after_the_end_of_a_game_is_a_variation() {
    let mut tab = imported(RESIGNED);
    tab.play("e5 e1");
    assert_eq!(tab.browser.games(), ["1. a5 c5 (1... c5 2. e5 e1) 1-0"]);
    assert_eq!(tab.reload().query(), "?game=six&moves=a5_c5_e5_e1");

    let mut tab = imported(RESIGNED);
    tab.with(|desk| desk.extend(desk.position().parse_turn("a1"))).with(|desk| desk.step(1));
    assert_eq!(tab.browser.games(), ["1. a5 c5 (1... c5 2. a1) 1-0"]);
    assert_eq!(tab.query(), "?game=six&moves=a5_c5_a1");
}

#[test]
fn promoting_or_deleting_in_a_game_changes_a_copy_that_has_no_players() {
    for mut tab in [imported(RESIGNED), Browser::default().open("?moves=a5_c5&play=both")] {
        let game = tab.desk.id().to_owned();
        let played = tab.desk.record().key();
        tab.with(|desk| desk.show(View::Explore)).play("e5").with(Desk::promote);
        assert_eq!((tab.moves().as_str(), tag(&tab, "White").as_str()), ("1. a5 c5 2. e5 *", ""));
        tab.with(|desk| desk.open_saved(&game)).with(|desk| desk.show(View::Explore));
        tab.with(Desk::delete);
        assert_eq!((tab.moves().as_str(), tag(&tab, "White").as_str()), ("1. a5 *", ""));
        assert_eq!(tab.with(|desk| desk.open_saved(&game)).desk.record().key(), played);
    }
}

#[test]
fn a_turn_that_was_taken_back_is_not_in_the_game_that_is_reviewed() {
    let mut tab = Browser::default().open("?moves=a1_e5_a5_a3_c5_d3&play=white");
    tab.with(Desk::take_back).with(|desk| desk.offer_draw(None)).with(Desk::review);
    assert_eq!(tab.moves(), "1. a1 e5 2. a5 a3 (2... a3 3. c5 d3) 1/2-1/2");
    assert_eq!(tab.reload().query(), "?game=six&moves=a1_e5_a5_a3");
}

#[test]
fn a_game_that_is_taken_back_to_its_start_is_saved_as_a_line_that_nobody_played() {
    let mut tab = Browser::default().open("?moves=a5_c5&play=white&level=club");
    tab.with(Desk::take_back).reload();
    assert_eq!(tab.query(), "?game=six&play=white&level=club");
    assert_eq!(&*tab.desk.saved().games()[0].1.pgn, "[Variant \"six\"]\n\n1. a5 c5 *\n");
    assert_eq!(tab.play("e1").browser.games(), ["1. e1 (1. a5 c5) *"]);
    assert_eq!(tag(&tab, "Black"), "Computer (Club)");
}

#[test]
fn a_line_that_is_explored_from_an_empty_game_has_no_players() {
    let mut tab = Browser::default().open("?play=white");
    tab.with(|desk| desk.show(View::Explore)).play("a5 c5");
    assert_eq!((tab.moves().as_str(), tab.desk.record().players()), ("1. a5 c5 *", None));
}

#[test]
fn playing_on_from_a_variation_or_for_the_other_side_is_another_game() {
    for (steps, study) in [(-1, None), (-2, Some("e1 a1"))] {
        let mut tab = Browser::default().open("?moves=a5_c5&play=white");
        let game = tab.desk.id().to_owned();
        let played = tab.desk.record().key();
        tab.with(|desk| desk.show(View::Explore)).with(|desk| desk.step(steps));
        study.map(|moves| tab.play(moves));
        assert_ne!(tab.with(Desk::play_from_here).desk.id(), game);
        assert_eq!(tab.with(|desk| desk.open_saved(&game)).desk.record().key(), played);
    }
}

#[test]
fn a_game_is_credited_to_the_weakest_level_that_moved_in_it() {
    let mut tab = Browser::default().open("?play=white&level=club");
    tab.with(|desk| desk.set_level(Level::Beginner)).play("a5");
    reply(&mut tab, "c5", Backing::WholeTables);
    tab.with(|desk| desk.set_level(Level::Perfect)).play("e5").reload();
    reply(&mut tab, "e1", Backing::WholeTables);
    assert_eq!(tab.desk.players().level, Level::Perfect);
    let pgn = tab.with(Desk::resign).desk.record().to_string();
    assert!(pgn.contains("(Beginner)") && !pgn.to_lowercase().contains("perfect"), "{pgn}");
    assert_eq!(tag(&tab, "Date"), "2026.03.14");
}

#[test]
fn the_computer_is_called_perfect_until_it_has_had_to_estimate() {
    let mut tab = Browser::default().open("?game=nine&play=white&level=perfect");
    for (own, turn, backing, name) in [
        ("d6", "f4", Backing::SomeTables, "Computer (Strongest)"),
        ("d2", "b4", Backing::WholeTables, "Computer (Perfect)"),
        ("g4", "d7", Backing::Search, "Computer (Strongest)"),
        ("a4", "d1", Backing::WholeTables, "Computer (Strongest)"),
    ] {
        reply(tab.play(own), turn, backing);
        assert_eq!(tag(&tab, "Black"), name);
    }
}

#[test]
fn a_saved_game_with_turns_beyond_its_ply_count_opens_and_is_exported_whole() {
    let pgn = "[White \"Player\"]\n[Black \"Computer (Club)\"]\n[WhiteType \"human\"]\n\
               [BlackType \"program\"]\n[Level \"club\"]\n[PlyCount \"2\"]\n[Variant \"six\"]\n\n\
               1. a5 c5 2. e5 {taken back} (2. a1) 2... e1 *\n";
    let title = "Player – Computer (Club) · six · 4 turns".into();
    let game = SavedGame { saved: 1, title, pgn: pgn.into() };
    let browser = Browser::default();
    browser.set("game.1-1", Some(&serde_json::to_string(&game).unwrap())).unwrap();

    let mut tab = browser.open("");
    tab.with(|desk| desk.open_saved("game.1-1"));
    let moves = "1. a5 c5 (1... c5 2. e5 {taken back} (2. a1) 2... e1) *";
    assert_eq!(tab.query(), "?game=six&moves=a5_c5&play=white&level=club");
    assert_eq!(tab.moves(), moves);
    assert_eq!(
        Caption::of(tab.desk.record(), &game.title).name.to_string(),
        "Player – Computer (Club)"
    );
    assert!(import::export([&game].into_iter()).contains(moves));
}

#[test]
fn a_game_that_was_studied_and_renamed_is_not_saved_or_counted_again() {
    let mut tab = imported(RESIGNED);
    let id = tab.desk.id().to_owned();
    tab.play("e5").with(|desk| desk.comment("mine")).with(|desk| desk.rename(&id, "Final"));
    let plain = Record::from_pgn(RESIGNED).unwrap();
    assert_eq!(tab.with(|desk| desk.open(plain.clone(), View::Explore)).desk.id(), id);

    let mut twins = Twins::default();
    twins.add(tab.desk.saved().game(&id).unwrap());
    let annotated = Record::from_pgn(&RESIGNED.replace("c5", "c5 {theirs}")).unwrap();
    let other = Record::from_pgn(&RESIGNED.replace("Bo", "Cy")).unwrap();
    let records = [plain, annotated, other];
    assert_eq!(records.each_ref().map(|r| twins.has(&SavedGame::of(r, 0))), [true, false, false]);

    let all = records.into_iter().chain([tab.desk.record().clone()]);
    let mut games = all.map(|record| (record, Review::quick())).collect();
    players::drop_copies(&mut games);
    assert_eq!(games.len(), 2);
}

#[test]
fn a_line_that_was_saved_without_its_fen_is_not_saved_again() {
    let pgn =
        "[Variant \"nine\"]\n[Position \"W../.../.../....../.../.../... b 8 9\"]\n\n1... d6 *\n";
    let old = SavedGame { saved: 1, title: "nine · 1 turn".into(), pgn: pgn.into() };
    let record = Record::from_pgn(pgn).unwrap();
    assert!(record.to_string().contains("[FEN "));
    let mut twins = Twins::default();
    twins.add(old.clone());
    assert!(twins.has(&SavedGame::of(&record, 0)));

    let browser = Browser::default();
    browser.set("game.1-1", Some(&serde_json::to_string(&old).unwrap())).unwrap();
    let mut tab = browser.open("");
    assert_eq!(tab.with(|desk| desk.open(record, View::Explore)).desk.id(), "game.1-1");
}

#[test]
fn a_game_with_no_basis_keeps_the_name_of_its_computer() {
    for name in ["Computer (Perfect)", "Computer (Strongest)"] {
        let pgn = format!(
            "[White \"Player\"]\n[Black \"{name}\"]\n[WhiteType \"human\"]\n[BlackType \"program\"]\n\
             [Level \"perfect\"]\n[Variant \"nine\"]\n\n1. d2 d6 *"
        );
        let mut record = Record::from_pgn(&pgn).unwrap();
        assert_eq!(record.computer_name().to_string(), name);
        record.credit(Backing::WholeTables);
        assert_eq!(record.tag("Black"), Some(name));
    }
}
