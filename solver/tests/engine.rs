//! `solver engine`, as a client sees it.

mod common;

use common::engine::Engine;
use common::*;
use fastrand::Rng;
use morris::record::EngineLine;
use morris::{Side, Value};

fn start(game: &str) -> (Solver, Engine) {
    let solver = Solver::new();
    let engine = Engine::start(&solver, &format!("engine {game} --tables assets"));
    (solver, engine)
}

#[test]
fn it_names_itself_and_plays_nine_men_s_at_the_top_level_by_default() {
    let script = "uci\r\nISREADY\nsetoption name Hash value 64\n\nposition startpos moves d6 f4 b4 d2\ngo topn 2\nquit\n";
    let ran = Solver::new().feed("engine --tables assets", script.as_bytes());
    let lines: Vec<&str> = ran.out.lines().collect();
    assert!(ran.code == Some(0) && lines[0].starts_with("id name Morris"));
    assert!(lines[1].starts_with("option name SkillLevel type spin default 30"));
    let lines = &lines[lines.iter().position(|&line| line == "uciok").unwrap()..];
    assert_eq!(
        lines[1..4],
        [
            "readyok",
            "info string unknown option \"Hash\"",
            "info topn rank 1 move b6 score cp 0 string exact"
        ]
    );
    assert_eq!(lines[5..], ["info depth 0 score cp 0 pv b6 string exact", "bestmove b6"]);
}

#[test]
fn it_keeps_every_value_action_by_action_and_scores_from_white_s_side() {
    let (_solver, mut engine) = start("six");
    let six = table("six");
    let mut rng = Rng::with_seed(1);
    let mut removals = 0;
    for side in [Side::BOTH; 3].concat() {
        let mut line = EngineLine::new(six.rules(), "startpos").unwrap();
        let mut sent = String::new();
        while line.position().end().is_none() && line.positions().len() < 40 {
            let before = line.position();
            let mut action = line.action(rng.choice(line.choices()).unwrap());
            if before.mover() == side {
                let answer = engine.ask(&format!("position startpos moves{sent}\ngo"), "bestmove");
                action = answer.split_whitespace().last().unwrap().into();
                let plies = six.value(&before).unwrap().unwrap().plies();
                let sign = if side == Side::White { "" } else { "-" };
                let score = plies.map_or("cp 0".into(), |plies| format!("mate {sign}{plies}"));
                assert!(
                    answer.contains(&format!("score {score} pv {action} string exact")),
                    "{answer}"
                );
                if action.starts_with('x') {
                    removals += 1;
                }
            }
            line.play(&action).unwrap();
            sent += &format!(" {action}");
            if before.mover() == side && !line.is_pending() {
                assert_eq!(
                    six.value(&line.position()).unwrap().map(Value::before_move),
                    six.value(&before).unwrap()
                );
            }
        }
    }
    assert!(removals > 5);
}

/// The last score of `answer` from White's side, as Sanmill's match script makes it out.
fn score_in_a_match(answer: &str, mover: Side) -> (String, i32) {
    let line = answer.lines().rfind(|line| line.contains("score")).unwrap();
    let mut words = line.split(' ').skip_while(|&word| word != "score").skip(1);
    let unit = words.next().unwrap().into();
    let score: i32 = words.next().unwrap().parse().unwrap();
    let is_whites = line.contains("bestmove") || mover == Side::White;
    (unit, if is_whites { score } else { -score })
}

#[test]
fn a_match_script_reads_a_win_and_a_lead_for_the_side_that_has_it() {
    let (_solver, mut engine) = start("six");
    let answer = engine.ask("position startpos moves a5 b2\ngo", "bestmove");
    assert_eq!(score_in_a_match(&answer, Side::White), ("mate".into(), 27));
    let answer = engine.ask("position fen B../B.B/.W../W../W.. b 0 0\ngo", "bestmove");
    assert_eq!(score_in_a_match(&answer, Side::Black), ("mate".into(), -3));
    assert!(answer.lines().last().unwrap().starts_with("bestmove "));

    // Black is winning, where no table reaches.
    let (_solver, mut engine) = start("nine");
    let answer =
        engine.ask("position fen W.B/B.W/.B./.B..WB/.W./B.B/.W. b 0 0\ngo depth 1", "bestmove");
    let (unit, score) = score_in_a_match(&answer, Side::Black);
    assert!(unit == "cp" && (-25..0).contains(&score), "{answer}");
}

#[test]
fn a_fen_may_have_a_removal_pending() {
    let (_solver, mut engine) = start("nine");
    let by_moves = engine.ask("position startpos moves d6 a1 b6 a4 f6\ngo topn 9", "bestmove");
    let fen = "********/OO*****O/*****@@* w p r 3 6 2 7 1 0 0 0 0 0 0 0 3";
    let by_fen = engine.ask(&format!("position fen {fen}\ngo topn 9"), "bestmove");
    assert_eq!(
        by_fen.lines().take(2).collect::<Vec<_>>(),
        by_moves.lines().take(2).collect::<Vec<_>>()
    );
    assert!(by_fen.lines().count() == 4 && by_fen.contains("bestmove xa"), "{by_fen}");
    assert!(!engine.best(&format!("position fen {fen} moves xa1\ngo")).starts_with(['x', 'n']));
}

#[test]
fn after_a_bad_position_it_gives_no_move_until_a_good_one() {
    let (_solver, mut engine) = start("six");
    let long = format!("startpos moves {}", "a5 ".repeat(50_000));
    for (position, cause) in [
        ("startpos moves a5 a5", "action 2: a5 is occupied"),
        ("startpos moves xa5", "no removal is pending"),
        ("startpos moves a5 a1 c5 c1 e5 b2", "a removal is pending"),
        ("startpos moves bestmove", "best-move"),
        ("fen", "needs startpos"),
        ("fen W../.../..../.../... w 6 6", "too many men"),
        (&long, "longer than the limit"),
    ] {
        assert_ne!(engine.best("position startpos\ngo"), "none");
        let answer = engine.ask(&format!("position {position}\ngo"), "bestmove");
        assert!(answer.starts_with("info string") && answer.contains(cause), "{answer}");
        assert!(answer.ends_with("\nbestmove none\n"), "{answer}");
    }
    for line in ["dance", "setoption name SkillLevel value 31", "setoption name Shuffling"] {
        assert!(engine.ask(&format!("{line}\nisready"), "readyok").starts_with("info string"));
    }
    let answer = engine.ask("ucinewgame\ngo movetime soon", "bestmove");
    assert!(answer.starts_with("info string movetime needs") && !answer.contains("none"));
}

#[test]
fn a_finished_game_has_no_move_and_a_third_repetition_is_a_draw() {
    let (_solver, mut engine) = start("nine");
    assert_eq!(engine.best("position fen WWW/.../.../B....B/.../.../... b 0 0\ngo"), "none");
    let shuffle = "a7-d7 a1-d1 d7-a7 d1-a1";
    let start = "position fen W../.WW/..W/W....B/B../BB./B.. w 0 0 moves";
    assert_ne!(engine.best(&format!("{start} {shuffle}\ngo depth 1")), "draw");
    assert_eq!(engine.best(&format!("{start} {shuffle} {shuffle}\ngo")), "draw");
}

#[test]
fn where_no_table_reaches_it_searches_until_it_is_stopped_and_says_that_it_estimates() {
    let (_solver, mut engine) = start("nine");
    let position = "position startpos moves d6 f4 b4 d2 b2 b6 d7 d5 a4 c4";
    let answer = engine.ask(&format!("{position}\ngo depth 3"), "bestmove");
    assert!(
        answer.starts_with("info depth 3 score cp") && answer.contains("string estimate"),
        "{answer}"
    );
    assert!(engine.ask("go movetime 20", "bestmove").contains("string estimate"));
    for go in [
        "go infinite",
        "go movetime 3600000",
        "position startpos\ngo infinite\nsetoption name Shuffling value true",
    ] {
        assert_eq!(engine.ask(&format!("{go}\nisready"), "readyok"), "readyok\n");
        assert_eq!(engine.best("stop").len(), 2);
    }
}

/// A search that ends only when it is told to.
const LONG_SEARCH: &str =
    "position startpos moves d6 f4 b4 d2 b2 b6 d7 d5 a4 c4\ngo movetime 3600000";

#[test]
fn stop_and_quit_are_heard_behind_any_number_of_lines() {
    let (solver, mut engine) = start("nine");
    let queue = "setoption name SkillLevel value 30\n".repeat(5000);
    assert_eq!(engine.best(&format!("{LONG_SEARCH}\n{queue}stop")).len(), 2);
    // An infinite search lasts until then.
    let lines = format!("go infinite\n{queue}isready");
    assert_eq!(engine.ask(&lines, "readyok"), "readyok\n");
    assert_eq!(engine.best("stop").len(), 2);
    // More than it will keep ends the search too.
    let flood = format!("position startpos moves{}d6\n", " ".repeat(100_000)).repeat(500);
    assert_eq!(engine.best(&format!("{LONG_SEARCH}\n{flood}")).len(), 2);

    let script = format!("{LONG_SEARCH}\n{queue}go depth 1\n{queue}quit\n");
    let ran = solver.feed("engine --tables assets", script.as_bytes());
    assert_eq!((ran.code, ran.out.matches("bestmove").count()), (Some(0), 2));
}

#[test]
fn a_command_that_it_lacks_is_answered_during_a_search_too() {
    let (_solver, mut engine) = start("nine");
    let answer = engine.ask(&format!("{LONG_SEARCH}\nstatejson"), "info");
    assert_eq!(answer, "info string unknown command \"statejson\"\n");
    assert_eq!(engine.best("stop").len(), 2);
}

#[test]
fn eval_gives_the_tables_value_or_a_guess_and_is_always_answered() {
    let (_solver, mut engine) = start("six");
    let mut eval = |lines: &str| engine.ask(&format!("{lines}\neval"), "info eval");
    assert_eq!(eval("position startpos moves a5 b2"), "info eval score mate 27 string exact\n");
    assert!(eval("position startpos moves a5 a5").ends_with("occupied\ninfo eval none\n"));

    let solver = Solver::new();
    let mut blind = Engine::start(&solver, "engine nine");
    let mut eval = |lines: &str| blind.ask(&format!("{lines}\neval"), "info eval");
    assert_eq!(eval("ucinewgame"), "info eval score cp 0 string estimate\n");
    // White is about to take a man, and wins by that.
    let pending = eval("position startpos moves d7 b6 d6 g4 d5");
    let points: i32 = pending.split(' ').nth(4).unwrap().parse().unwrap();
    assert!((5..25).contains(&points), "{pending}");
}

#[test]
fn depth_zero_leaves_the_depth_to_the_engine_and_an_empty_clock_does_not() {
    let (_solver, mut engine) = start("nine");
    // Only a search of two plies sees the loss, and it ends there however long it may take.
    let position = "position fen WW./WW./W../....WW/B../.B./..B b 0 0";
    let answer = engine.ask(&format!("{position}\ngo depth 0 movetime 3600000"), "bestmove");
    assert!(answer.starts_with("info depth 2 "), "{answer}");

    // Were the clock ignored, this would take an hour.
    let quiet = "position startpos moves d6 f4 b4 d2 b2 b6 d7 d5 a4 c4";
    let lines = format!("setoption name MoveTime value 3600\n{quiet}\ngo wtime 100 btime 3600000");
    assert!(engine.ask(&lines, "bestmove").starts_with("info depth"));
}

#[test]
fn a_searched_move_heads_its_list_and_a_forced_end_is_a_mate() {
    let (_solver, mut engine) = start("nine");
    let moves = "g7 d6 f4 e4 d2 d3 b4 d7 f2 d5 xf2 f2 b2 f6 xb2 b2";
    let answer =
        engine.ask(&format!("position startpos moves {moves}\ngo depth 6 topn 3"), "bestmove");
    let best = answer.split_whitespace().last().unwrap();
    assert!(answer.starts_with(&format!("info topn rank 1 move {best} ")), "{answer}");

    let answer =
        engine.ask("position fen WW./WW./W../....WW/B../.B./..B b 0 0\ngo depth 6", "bestmove");
    assert!(answer.contains("score mate 2 ") && answer.contains("string estimate"), "{answer}");
}

#[test]
fn the_skill_level_chooses_how_far_it_sees() {
    let (_solver, mut engine) = start("six");
    let mut slips = |skill| {
        let lines =
            format!("setoption name SkillLevel value {skill}\nposition startpos moves a5\ngo");
        (0..40).filter(|_| engine.ask(&lines, "bestmove").contains("mate")).count()
    };
    assert!(slips(0) > 0 && slips(24) == 0);
    let mut fixed = || engine.best("setoption name Shuffling value false\nposition startpos\ngo");
    assert!((0..10).all(|_| fixed() == fixed()));
}

#[test]
fn it_plays_every_kind_of_game() {
    for game in
        ["three", "four-placing-only", "lasker", "morabaraba-full-board-loses", "nine-placing-only"]
    {
        let (_solver, mut engine) = start(game);
        let mut line = EngineLine::new(rules(game), "startpos").unwrap();
        let mut sent = String::new();
        while line.position().end().is_none() && line.positions().len() < 26 {
            let action =
                engine.best(&format!("position startpos moves{sent}\ngo depth 2 movetime 20"));
            if action == "draw" {
                break;
            }
            line.play(&action).unwrap_or_else(|error| panic!("{game}{sent}: {error}"));
            sent += &format!(" {action}");
        }
    }
}
