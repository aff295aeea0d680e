//! Traps on 24 points, transpositions, drills, annotated records and reports.

#![cfg(not(target_family = "wasm"))]

mod common;

use common::*;
use fastrand::Rng;
use morris::play::{Level, Opponent, Ranking};
use morris::puzzle::{Drills, Goal};
use morris::record::{NodeId, Record, read_records};
use morris::review::{Phase, Report, Review, Why, read_verdicts, write_verdicts};
use morris::table::Slice;
use morris::{Outcome, Position, Value};

fn records(text: &str, game: &str) -> Vec<Record> {
    read_records(text, rules(game)).unwrap().map(|game| game.into_record().unwrap()).collect()
}

fn nine_after(moves: &str) -> Position {
    after(Position::start(rules("nine")), moves)
}

#[test]
fn a_threat_that_anybody_would_parry_is_no_trap() {
    let analysis = shipped("nine").analyse_with_traps(&nine_after("d6 d2 b4")).unwrap();
    let d1 = analysis.turns().iter().find(|ranked| ranked.turn.to_string() == "d1").unwrap();
    let trap = d1.trap.unwrap();
    assert_eq!((trap.losing_replies(), trap.replies(), trap.is_tempting()), (19, 20, false));
    let draws = analysis.turns().iter().filter(|ranked| ranked.value == Some(Value::Draw));
    assert!(draws.take(5).all(|ranked| ranked.turn != d1.turn));
}

#[test]
fn the_only_move_that_leaves_a_losing_reply_comes_first_and_is_played() {
    let table = shipped("nine");
    let position = nine_after("d6 f4 b4 d2");
    let analysis = table.analyse_with_traps(&position).unwrap();
    let setting =
        analysis.turns().iter().filter(|r| r.trap.is_some_and(|t| t.losing_replies() > 0));
    assert_eq!(setting.map(|ranked| ranked.turn.to_string()).collect::<Vec<_>>(), ["b6"]);
    for seed in 0..3 {
        let choice = Opponent::new(Level::Perfect, seed).choose(&table, &[position]).unwrap();
        assert_eq!(choice.unwrap().turn().to_string(), "b6");
    }
}

#[test]
fn a_ranking_can_stop_and_go_on_and_changes_no_value() {
    let table = shipped("nine");
    let position = nine_after("d6 d2 b4");
    let plain = table.analyse(&position).unwrap();
    assert!(plain.turns().iter().all(|ranked| ranked.trap.is_none()));
    let mut ranking = Ranking::new(position, plain.clone());
    let mut steps = 0;
    while !ranking.is_done() {
        let mut turns = 0..1;
        ranking.go_on(&table, || turns.next().is_none()).unwrap();
        steps += 1;
    }
    assert!(steps > 1 && ranking.analysis() == &table.analyse_with_traps(&position).unwrap());
    assert!(plain.turns().iter().all(|r| ranking.analysis().value_of(r.turn) == r.value));
}

#[test]
fn a_draw_whose_replies_are_unknown_has_no_trap() {
    let analysis = shipped("nine").analyse_with_traps(&nine_after("d6 f4 b4 d2 b2 b6 d7")).unwrap();
    assert!(analysis.turns().iter().any(|ranked| ranked.value == Some(Value::Draw)));
    assert!(analysis.turns().iter().all(|ranked| ranked.trap.is_none()));
}

#[test]
fn a_position_knows_where_else_it_is_reached() {
    let mut record = Record::new(nine_after(""));
    let mut add = |moves: &str| {
        moves.split(' ').fold(NodeId::ROOT, |at, text| {
            let turn = record.node(at).unwrap().position().parse_turn(text).unwrap();
            record.add(at, turn).unwrap()
        })
    };
    let [first, mirrored, reordered, other] =
        ["d6 a1 b4", "d6 g1 f4", "b4 a1 d6", "d6 a1 f4"].map(&mut add);
    let found =
        |record: &Record, id| record.node(id).unwrap().transposition().map(|node| node.id());
    let all = [first, mirrored, reordered, other].map(|id| found(&record, id));
    assert_eq!(all, [Some(reordered), Some(first), Some(first), None]);
    record.delete(first).unwrap();
    assert_eq!(found(&record, reordered), Some(mirrored));
}

#[test]
fn a_repetition_points_back_and_never_ahead() {
    let record = &records("W../W.W/.B../B../B.. w 0 0\na5-c5 a1-c1 c5-a5 c1-a1", "six")[0];
    assert_eq!(record.end().transposition().map(|node| node.id()), Some(NodeId::ROOT));
    assert!(record.root().transposition().is_none());
}

#[test]
fn drills_have_the_men_the_goal_and_the_length_that_were_asked_for() {
    let nine = shipped("nine");
    for (men, goal, plies) in
        [("5-4", Goal::Win, 11..=30), ("3-4", Goal::Win, 0..=10), ("3-5", Goal::Draw, 0..=u16::MAX)]
    {
        let slice: Slice = men.parse().unwrap();
        let mut drills = Drills::new(slice, goal, 1).plies(plies.clone());
        let found = [(); 3].map(|()| drills.find(&nine, || false).unwrap().unwrap());
        assert!(found[0] != found[1] && found[1] != found[2]);
        for position in found {
            let analysis = nine.analyse(&position).unwrap();
            let losing = analysis.turns().iter().filter(|r| r.value < Some(Value::Draw)).count();
            assert_eq!(Slice::of(&position), slice);
            match (goal, analysis.value().unwrap()) {
                (Goal::Win, Value::Win(length)) => assert!(length > 1 && plies.contains(&length)),
                (Goal::Draw, Value::Draw) => assert!(2 * losing >= analysis.turns().len()),
                other => panic!("{position:?}: {other:?}"),
            }
        }
    }
    let mut unsolved = Drills::new("6-6".parse().unwrap(), Goal::Win, 1);
    assert!(unsolved.find(&nine, || false) == Ok(None) && unsolved.is_exhausted());
}

#[test]
fn an_annotated_record_keeps_what_it_had_and_reads_back() {
    let six = table("six");
    let record = &records("1. a5 b2! {mine} (1... c5) 2. e5", "six")[0];
    let annotated = Review::of(&six, record).unwrap().annotate(&six, record).unwrap();
    let b2 = annotated.root().onwards().nth(2).unwrap();
    assert_eq!(b2.annotations(), "!");
    assert!(
        b2.comment().starts_with("mine [Review: This gives up the draw: it "),
        "{}",
        b2.comment()
    );
    let choices = b2.parent().unwrap().children().map(|node| node.turn().unwrap().to_string());
    assert_eq!(choices.collect::<Vec<_>>(), ["b2", "c5", "a3"]);
    assert_eq!(b2.children().nth(1).unwrap().end().plies(), 17);

    let mut rng = Rng::with_seed(1);
    for _ in 0..20 {
        let mut record = Record::new(Position::start(six.rules()));
        let mut at = NodeId::ROOT;
        for (_, turn) in random_game(six.rules(), 40, &mut rng) {
            at = record.add(at, turn).unwrap();
        }
        let review = Review::of(&six, &record).unwrap();
        let read = &records(&review.annotate(&six, &record).unwrap().to_string(), "five")[0];
        let again = Review::of(&six, read).unwrap();
        assert_eq!(&again.annotate(&six, read).unwrap(), read);
        assert_eq!(again.summary(), review.summary());
        for (node, judgement) in read.root().onwards().skip(1).zip(review.judgements()) {
            assert_eq!(node.annotations().starts_with('?'), judgement.is_mistake());
            let why = Why::of(&six, &judgement.played().position(), judgement.played().turn());
            if let Some(why) = why.unwrap() {
                let refutation = why.refutation().unwrap();
                assert!(node.comment().contains(&format!("it {refutation}. {}", why.advice())));
            }
        }
    }
}

#[test]
fn a_later_review_replaces_the_words_of_an_earlier_one_and_no_others() {
    let six = table("six");
    let none = morris::Tablebase::empty(rules("six"));
    let annotate = |table, record: &Record| {
        Review::of(table, record).unwrap().annotate(table, record).unwrap()
    };
    let mut record = annotate(&none, &records("{Before.} 1. a5 b2", "six")[0]);
    let comment = format!("{} After.", record.root().comment());
    assert!(comment.contains("cannot judge"));
    record.set_comment(NodeId::ROOT, &comment).unwrap();
    let wanted = "Before. [Review: Black lost the draw at 1… b2.] After.";
    assert_eq!(annotate(&six, &record).root().comment(), wanted);
}

#[test]
fn a_report_counts_mistakes_among_the_positions_where_one_was_possible() {
    let games = "[White \"Ann\"]\n[Black \"Bo\"]\n1. a5 b2 2. e5 *\n\n\
                 [White \"Cy\"]\n[Black \"bo\"]\n1. e1 d4 *\n\n\
                 [White \"Bo\"]\n[Black \"Ann\"]\n1. a5 e1 *";
    let report = |name| {
        let six = table("six");
        let mut report = Report::new(name);
        for (nth, record) in records(games, "six").iter().enumerate() {
            report.add(nth, record, &Review::of(&six, record).unwrap());
        }
        report
    };
    // Every first move draws, so White's is no test.
    let bo = report(" BO");
    let ann = report("ann");
    assert_eq!((bo.games(), bo.total().to_string()), (3, "2 of 2 (100%)".into()));
    assert_eq!(bo.recurring()[0].iter().map(|mistake| mistake.game()).collect::<Vec<_>>(), [0, 1]);
    assert_eq!(
        (ann.share(Phase::Placing).to_string(), ann.recurring().len()),
        ("1 of 2 (50%)".into(), 0)
    );
    let missed: Vec<_> = ann.wins_missed().map(|mistake| mistake.judgement().had()).collect();
    assert_eq!((missed, bo.wins_missed().count()), (vec![Some(Outcome::Win)], 0));
    assert_eq!(ann.share(Phase::Sliding).chances(), 0);
    assert_eq!((report("Black").games(), report("Di").games()), (3, 0));
}

#[test]
fn turns_that_were_taken_back_are_no_mistakes_of_the_player() {
    let table = shipped("six");
    for (played, mistakes) in [(2, 1), (1, 0)] {
        let text = format!("[Level \"club\"]\n[PlyCount \"{played}\"]\n1. a5 b2 *");
        let game = &records(&text, "six")[0];
        let mut report = Report::new("Black");
        report.add(0, game, &Review::of(&table, game).unwrap());
        assert_eq!((report.total().mistakes(), report.total().chances()), (mistakes, mistakes));
    }
}

#[test]
fn kept_verdicts_give_the_same_review_and_only_final_ones_are_kept() {
    let table = shipped("six");
    let mut rng = Rng::with_seed(5);
    for _ in 0..20 {
        let mut game = Record::new(Position::start(table.rules()));
        while let Some(turn) = rng.choice(game.end().position().turns())
            && game.end().plies() < 40
        {
            game.add(game.end().id(), turn).unwrap();
        }
        let review = Review::of(&table, &game).unwrap();
        let line = game.main_line().collect::<Vec<_>>();
        let text = write_verdicts(&review).unwrap();
        assert_eq!(read_verdicts(&line, &text).unwrap().judgements(), review.judgements());
        assert!(read_verdicts(&line[..line.len() - 1], &text).is_none());
        assert!(read_verdicts(&line, &text[..text.len() - 2]).is_none());
    }
    let beyond = &records("d6 f4 d2 b4 g4 d7 a4 d1 e4 d5", "nine")[0];
    assert_eq!(write_verdicts(&Review::of(&shipped("nine"), beyond).unwrap()), None);
}

#[test]
fn a_kept_verdict_with_no_distance_is_read_as_one() {
    let game = &records("a5", "six")[0];
    let line: Vec<_> = game.main_line().collect();
    let text = "c5 a3 draw loss 65535 true\n";
    let review = read_verdicts(&line, text).unwrap();
    assert_eq!(review.judgements()[0].value(), Some(Value::LossWithoutDistance));
    assert_eq!(write_verdicts(&review).unwrap(), text);
}

#[test]
fn a_mistake_that_its_author_has_marked_gets_the_reason_and_no_second_mark() {
    let table = shipped("six");
    for mark in ["!", "!!", "!?", "?!", "??"] {
        let game = &records(&format!("1. a5 b2{mark} *"), "six")[0];
        let text = Review::of(&table, game).unwrap().annotate(&table, game).unwrap().to_string();
        let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(words.contains(&format!("b2{mark} {{[Review: This gives up the draw")), "{text}");
    }
}
