#![cfg(not(target_family = "wasm"))]

mod common;

use std::collections::HashSet;

use common::*;
use fastrand::Rng;
use morris::Position;
use morris::diagram::{Diagram, Worksheet};

#[test]
fn a_diagram_has_the_colours_the_side_to_move_and_the_hands() {
    let six = table("six");
    let position = position("six", "W../.../..../.../... b 5 6");
    let plain = Diagram::new(position);
    let svg = plain.clone().coloured(&six.analyse(&position).unwrap()).to_string();
    let counts =
        ["win", "draw", "loss"].map(|r| svg.matches(&format!("data-result=\"{r}\"")).count());
    assert_eq!(counts, [0, 7, 8]);
    for svg in [&svg, &plain.to_string()] {
        assert!(
            [">Black to place<", ">5</text><circle", ">6</text></g>"]
                .iter()
                .all(|part| svg.contains(part))
        );
        assert!(!svg.contains("href") && !svg.contains("url("));
    }
    assert!(!plain.to_string().contains("data-result"));
}

#[test]
fn a_slide_has_an_arrow_and_an_unknown_move_has_nothing() {
    let sliding = position("six", "W../W.W/.B../B../B.. w 0 0");
    let svg = Diagram::new(sliding).coloured(&table("six").analyse(&sliding).unwrap()).to_string();
    let steps: HashSet<_> = sliding.turns().iter().map(|turn| (turn.from(), turn.to())).collect();
    assert_eq!(svg.matches("data-arrow").count(), steps.len());

    let far = after(Position::start(rules("nine")), "d6 f4 b4 d2 b2 b6 d7 d5");
    let svg = Diagram::new(far).coloured(&shipped("nine").analyse(&far).unwrap()).to_string();
    assert!(!svg.contains("data-result"));
}

#[test]
fn no_two_positions_share_a_file_name_in_any_letter_case() {
    let mut rng = Rng::with_seed(1);
    let games = all_rules().into_iter().flat_map(|rules| random_game(rules, 30, &mut rng));
    let positions: HashSet<Position> = games.map(|(position, _)| position).collect();
    let names: HashSet<String> =
        positions.iter().map(|&at| Diagram::new(at).file_stem().to_lowercase()).collect();
    assert_eq!(names.len(), positions.len());
    assert!(names.iter().all(|name| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')));
}

#[test]
fn a_worksheet_keeps_its_answers_for_the_end() {
    let six = table("six");
    let mut sheet = Worksheet::default();
    for (position, _) in random_game(six.rules(), 13, &mut Rng::with_seed(2)) {
        sheet.add(&six, position).unwrap();
    }
    let text = sheet.to_string();
    let (pages, answers) = text.split_once("Answers").unwrap();
    let diagrams = pages.split("<section>").skip(1).map(|page| page.matches("<svg").count());
    assert_eq!(diagrams.collect::<Vec<_>>(), [6, 6, 1]);
    assert!(!pages.contains("data-result") && !pages.contains("wins in"));
    assert_eq!(answers.matches("<li>").count(), 13);
    assert!(sheet.add(&six, Position::start(rules("five"))).is_err());
}
