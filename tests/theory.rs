//! The shipped theory is true of the tables.

mod common;

use std::collections::HashSet;

use common::*;
use morris::game::Setup;
use morris::play::Ease;
use morris::theory::{Example, Theory};
use morris::{Outcome, Position, Side, Tablebase, Value};

fn theory(game: &str) -> Theory {
    let rows = std::fs::read_to_string(path("assets/theory.jsonl")).unwrap();
    let mut all = rows.lines().map(|row| serde_json::from_str::<Theory>(row).unwrap());
    all.find(|theory| theory.rules() == rules(game)).unwrap()
}

fn examples(theory: &Theory) -> Vec<&Example> {
    let methods = theory.chapters().iter().filter_map(|chapter| chapter.method());
    let cases = theory.findings().iter().filter_map(|finding| finding.example());
    theory.traps().iter().chain(methods).chain(cases).collect()
}

fn outcome(table: &Tablebase, position: &Position) -> Outcome {
    table.value(position).unwrap().unwrap().outcome()
}

#[test]
fn all_that_is_said_of_an_example_on_sixteen_points_is_true() {
    for game in SHIPPED {
        let table = table(game);
        let theory = theory(game);
        assert!(!theory.chapters().is_empty(), "{game}");
        for example in examples(&theory) {
            claims::check(&table, example.why());
        }
    }
}

#[test]
fn a_trap_is_sound_until_its_last_move_and_like_no_other() {
    for (game, table) in [("nine", shipped("nine")), ("six", table("six"))] {
        let theory = theory(game);
        let mut seen = HashSet::new();
        for trap in theory.traps() {
            let mut position = trap.start();
            for &turn in trap.moves() {
                position = position.play(turn).unwrap();
                assert_eq!(outcome(&table, &position), Outcome::Draw);
            }
            let sprung = position.play(trap.why().turn()).unwrap();
            assert_eq!(outcome(&table, &sprung), Outcome::Win);
            let draws = table.analyse_without_traps(&position).unwrap().count(Some(Outcome::Draw));
            assert_eq!(draws, trap.why().kept());
            assert!(seen.insert(sprung.key()));
        }
        assert!(seen.len() >= 12, "{game}: {}", seen.len());
    }
}

#[test]
fn the_threat_after_all_four_crossings_are_taken_is_among_the_traps() {
    let sprung = after(Position::start(rules("nine")), "d2 d6 f4 b4 g4").key();
    let is_it =
        |trap: &Example| trap.why().position().play(trap.why().turn()).unwrap().key() == sprung;
    assert!(theory("nine").traps().iter().any(is_it));
}

#[test]
fn five_men_against_three_are_taught_as_a_draw_and_seven_as_a_win() {
    let theory = theory("nine");
    let lesson = |men| {
        let chapter = theory.chapters().iter().find(|chapter| chapter.men() == men).unwrap();
        assert!(chapter.formation().is_some() && chapter.method().is_some());
        chapter.lesson().to_string()
    };
    assert!(lesson((5, 3)).starts_with("A draw"));
    assert!(lesson((7, 3)).starts_with("A win"));
}

#[test]
fn a_formation_does_as_well_as_is_said() {
    let table = shipped("nine");
    let theory = theory("nine");
    let chapter = &theory.chapters()[0];
    assert_eq!(chapter.men(), (3, 3));
    let own = chapter.formation().unwrap().points(table.rules());
    let free: Vec<_> =
        table.rules().board().points().filter(|point| !own.contains(point)).collect();
    let mut outcomes = Vec::new();
    for others in (0..1_u32 << free.len()).filter(|set| set.count_ones() == 3) {
        let mut setup = Setup::from(position("nine", "WWW/BBB/.../....../.../.../... b 0 0"));
        table.rules().board().points().for_each(|point| setup.put(point, None).unwrap());
        own.iter().for_each(|&point| setup.put(point, Some(Side::White)).unwrap());
        for nth in (0..free.len()).filter(|nth| others >> nth & 1 == 1) {
            setup.put(free[nth], Some(Side::Black)).unwrap();
        }
        outcomes.push(outcome(&table, &Position::new(setup).unwrap()));
    }
    let won = outcomes.iter().filter(|&&outcome| outcome == Outcome::Loss).count();
    let said = format!("they win against {:.1}% of", 100.0 * won as f64 / outcomes.len() as f64);
    assert!(chapter.formation_words().unwrap().to_string().contains(&said), "{said}");
}

#[test]
fn the_shipped_theory_is_what_the_miner_finds() {
    let mined = Theory::mine(&table("five"), 1, 1).unwrap();
    let shipped = theory("five");
    assert_eq!((mined.traps(), mined.chapters()), (shipped.traps(), shipped.chapters()));
}

#[test]
fn an_example_that_has_been_tampered_with_is_refused() {
    let sound = serde_json::to_value(&theory("nine").traps()[0]).unwrap();
    let changes = [
        ("mistake", "z9".into()),
        ("kept", 99.into()),
        ("line", serde_json::json!([])),
        ("moves", serde_json::json!(["d2", "d2"])),
    ];
    for (field, value) in changes {
        let mut text = sound.clone();
        text[field] = value;
        assert!(serde_json::from_value::<Example>(text).is_err(), "{field}");
    }
}

#[test]
fn ease_is_the_least_share_of_holding_moves_that_a_reply_leaves() {
    let table = table("six");
    let chosen = after(Position::start(table.rules()), "c5");
    let mut shares = Vec::new();
    for reply in chosen.turns() {
        // So early, no move overlooks a mill.
        let analysis = table.analyse_without_traps(&chosen.play(reply).unwrap()).unwrap();
        assert_eq!(analysis.value(), Some(Value::Draw));
        shares.push((analysis.count(Some(Outcome::Draw)), analysis.turns().len()));
    }
    let ease = Ease::of(&table, &chosen).unwrap().unwrap();
    assert_eq!(Some((ease.holding(), ease.moves())), shares.into_iter().min());
}
