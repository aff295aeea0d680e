//! These run natively, and in a browser under `wasm-pack test`.

use morris::game::Setup;
use morris::play::Level;
use morris::{Outcome, Point, Position, Rules, Side, Tablebase, Value};
#[cfg(target_family = "wasm")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::address::{self, LINK_TURNS};
use super::attempt::{Attempt, State};
use super::ending::Ending;
use super::lessons::LESSONS;
use super::partial::{Gesture, PartialTurn};
use super::scene::{Role, Scene, Shown};
use super::session::{Match, Session, View};
use super::words;

const SHUFFLE: &str = "?position=W../W.W/.B../B../B.._w_0_0&moves=";

fn table(game: &str) -> Tablebase {
    let bytes: &[u8] = match game {
        "six" => include_bytes!("../../../assets/six.morris"),
        _ => include_bytes!("../../../assets/six-flying.morris"),
    };
    Tablebase::from_bytes(game.parse().unwrap(), bytes.to_vec()).unwrap()
}

fn session(query: &str) -> Session {
    let (session, faults) = address::read(query, None);
    assert_eq!(faults, [""; 0]);
    session
}

fn query(session: &Session) -> String {
    address::write(session, LINK_TURNS)
}

fn play(session: &mut Session, moves: &str) {
    for text in moves.split(' ') {
        session.play(session.position().parse_turn(text).unwrap());
    }
}

fn point(name: &str) -> Point {
    Rules::default().board().point(name).unwrap()
}

fn scene(game: &str, text: &str, partial: PartialTurn) -> Scene {
    let position = Position::parse(game.parse().unwrap(), text).unwrap();
    let analysis = table(game).analyse(&position).ok();
    Scene::new(&Shown { position, last: None, analysis, is_playable: true }, partial)
}

fn with_role(scene: &Scene, role: Role) -> Vec<String> {
    scene.spots.iter().filter(|spot| spot.role == role).map(|spot| spot.point.to_string()).collect()
}

#[test]
fn an_address_reads_back_unchanged() {
    for text in [
        "?game=six",
        "?game=six&position=W../.../..../.../..._b_5_6&moves=b2_c5&play=black&level=perfect",
        "?game=nine&moves=d6&next=f4_d2",
        "?game=five-flying&moves=a5&play=both&level=club&resigned=black",
        "?game=four&view=edit&position=WWW/WWW/..../.../..._b_1_3",
        "?game=six&view=puzzles&position=W../.../..../.../..._b_5_6",
        "?game=six&view=learn",
    ] {
        assert_eq!(query(&session(text)), text);
    }
    assert_eq!(
        query(&session("?GAME=Twelve&moves=D6+f4%20d2&utm=1")),
        "?game=morabaraba&moves=d6_f4_d2"
    );
}

#[test]
fn a_bad_address_names_the_part_at_fault_and_keeps_what_came_before() {
    for (text, fault, kept) in [
        ("?game=seven&moves=a5", "unknown game \"seven\"", "?game=six"),
        ("?game=five&position=W_b&moves=a5", "“position”", "?game=five"),
        ("?moves=a5_c5_a5_e5&next=c4", "2. a5 is occupied", "?game=six&moves=a5_c5"),
        ("?play=green", "\"green\" is not white or black", "?game=six"),
        ("?play=white&level=god", "unknown level", "?game=six&play=white&level=perfect"),
    ] {
        let (session, faults) = address::read(text, None);
        assert!(faults.len() == 1 && faults[0].contains(fault), "{faults:?}");
        assert_eq!(query(&session), kept);
    }
}

#[test]
fn a_link_to_a_very_long_game_is_short_and_gives_the_same_position() {
    let long = session(&format!("{SHUFFLE}{}a5-a3", "a5-c5_a1-c1_c5-a5_c1-a1_".repeat(1000)));
    assert!(query(&long).len() < 4000);
    assert_eq!(session(&query(&long)).position(), long.position());
}

#[test]
fn exploring_never_discards_a_line() {
    let mut session = session("?moves=a5_c5_e5");
    session.step(-2);
    play(&mut session, "c4 b4");
    session.step(isize::MIN);
    session.step(isize::MAX);
    assert_eq!(query(&session), "?game=six&moves=a5_c4_b4");
    session.change_variation(1);
    assert_eq!(query(&session), "?game=six&moves=a5_c5&next=e5");
    session.change_variation(-1);
    session.promote();
    assert!(session.record().to_string().ends_with("1. a5 c4 (1... c5 2. e5) 2. b4 *\n"));
    session.change_variation(1);
    session.step(1);
    session.delete();
    assert_eq!(query(&session), "?game=six&moves=a5&next=c4_b4");
}

#[test]
fn a_take_back_returns_to_the_persons_turn() {
    let mut session = session("?moves=a5_c5_e5&play=black");
    session.take_back();
    assert_eq!(query(&session), "?game=six&moves=a5&play=black&level=perfect");
    assert!(!session.can_take_back());
}

#[test]
fn playing_from_a_position_takes_the_side_to_move_and_leaves_the_variations_behind() {
    let mut session = session("?moves=a5&next=c5_e5");
    session.play_from_here();
    assert_eq!(session.view, View::Play(Match::new(Some(Side::Black))));
    assert_eq!(session.line().count(), 2);
}

#[test]
fn only_play_ends_by_repetition() {
    let moves = format!("{SHUFFLE}{}", "a5-c5_a1-c1_c5-a5_c1-a1_".repeat(2));
    let ending = |query: &str| Ending::of_match(&session(query), |_| Some(None));
    assert_eq!(ending(&moves), None);
    assert!(ending(&format!("{moves}&play=white")).unwrap().reason.contains("repetition"));
}

#[test]
fn a_turn_is_made_of_a_pick_a_step_and_a_removal() {
    let position = Position::parse(Rules::default(), "WW./BBB/B..W/.../... w 0 0").unwrap();
    let clicks = |names: &str| {
        let click = |(partial, _): (PartialTurn, _), name| {
            partial.after(&position, Gesture::Click(point(name)))
        };
        let (partial, turn) = names.split(' ').fold((PartialTurn::None, None), click);
        (partial, turn.map(|turn| turn.to_string()))
    };
    assert_eq!(clicks("e3 e5"), (PartialTurn::Closed(Some(point("e3")), point("e5")), None));
    assert_eq!(clicks("e3 e5 a3"), (PartialTurn::None, Some("e3-e5xa3".into())));
    assert_eq!(clicks("c5 e3 e1"), (PartialTurn::None, Some("e3-e1".into())));
    for cancelled in ["e3 e5 c4", "e3 e3", "e3 a1", "a5"] {
        assert_eq!(clicks(cancelled), (PartialTurn::None, None), "{cancelled}");
    }
}

#[test]
fn each_of_the_four_moments_has_its_colours() {
    let coloured = |scene: &Scene| scene.spots.iter().filter(|spot| spot.value.is_some()).count();
    let placing = scene("six", "W../.../..../.../... b 5 6", PartialTurn::None);
    assert_eq!(
        (coloured(&placing), placing.spots[3].spoken(&[])),
        (15, "b4, empty, loses in 14".into())
    );

    let text = "WW./BBB/B..W/.../... w 0 0";
    let sliding = scene("six", text, PartialTurn::None);
    assert_eq!((sliding.arrows.len(), coloured(&sliding)), (4, 0));
    let flying = scene("six-flying", text, PartialTurn::None);
    assert_eq!((flying.arrows.len(), coloured(&flying)), (0, 3));
    assert_eq!(coloured(&scene("six-flying", text, PartialTurn::Picked(point("a5")))), 9);

    let closed = scene("six", text, PartialTurn::Closed(Some(point("e3")), point("e5")));
    assert_eq!(with_role(&closed, Role::Removable), ["a3"]);
    assert_eq!(with_role(&closed, Role::Protected), ["b4", "c4", "d4"]);
    assert_eq!(closed.mills, [(point("a5"), point("e5"))]);
    let closing =
        sliding.arrows.iter().find(|arrow| (arrow.from, arrow.to) == (point("e3"), point("e5")));
    assert_eq!(closing.map(|arrow| arrow.value), closed.spots[6].value);
    assert_eq!(closed.setup, Setup::parse(Rules::default(), text).unwrap());
}

#[test]
fn a_puzzle_takes_any_best_move_and_refutes_the_others() {
    let (table, start) = (table("six"), session("?moves=a5_b2").position());
    let analysis = table.analyse(&start).unwrap();
    for ranked in analysis.turns() {
        let mut attempt = Attempt::new(start);
        attempt.answer(ranked.turn, &analysis);
        assert_eq!(attempt.state == State::Right, ranked.value == Some(Value::Win(27)));
        loop {
            let now = table.analyse(&attempt.position).unwrap();
            match attempt.state {
                State::Thinking => attempt.answer(now.best().unwrap(), &now),
                _ if attempt.goes_on(&now) => attempt.go_on(&now),
                _ => break,
            }
        }
        let is_played_out =
            ranked.value == analysis.value() || ranked.value.unwrap().outcome() == Outcome::Loss;
        assert_eq!(attempt.position.end().is_some(), is_played_out);
        assert_eq!(attempt.state == State::Solved, ranked.value == analysis.value());
    }
}

#[test]
fn every_lesson_can_be_done_and_all_but_the_first_can_be_failed() {
    for (nth, lesson) in LESSONS.iter().enumerate() {
        let position = lesson.position().unwrap();
        let right = position.turns().into_iter().filter(|&turn| lesson.is_done_by(turn)).count();
        assert!(right > 0 && (nth == 0 || right < position.turns().len()), "{}", lesson.title);
    }
}

#[test]
fn the_words_follow_the_game() {
    let text = |game: &str| words::rules(game.parse().unwrap()).join(" ");
    assert!(text("nine").contains("may fly") && !text("nine-no-flying").contains("fly"));
    assert!(
        text("morabaraba").contains("full board")
            && text("six-placing-only").contains("never move")
    );
    let name = words::game_name("nine-no-flying-take-any-placing-only".parse().unwrap());
    assert_eq!(name, "Nine men's morris, no flying, take any, placing only");
    assert_eq!(words::level_name(Level::Perfect, false), "Strongest");
    assert_eq!(words::grouped(42_072_745), "42,072,745");
}
