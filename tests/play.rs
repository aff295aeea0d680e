mod common;

use common::matches::{Player, Tally, play};
use common::*;
use fastrand::Rng;
use morris::internal::{PointSet, Symmetries};
use morris::play::{DrawLimits, DrawRule, Level, Opponent, Plan, likely_improvement};
use morris::record::read_moves;
use morris::review::Review;
use morris::{Position, Tablebase, Value};

fn line(start: Position, moves: &str) -> Vec<Position> {
    let record = read_moves(start, moves).into_record().unwrap();
    record.root().onwards().map(|node| node.position()).collect()
}

#[test]
fn the_third_repetition_draws_unless_the_table_says_that_one_side_wins() {
    let line =
        line(position("six", "W../W.W/.B../B../B.. w 0 0"), &"a5-c5 a1-c1 c5-a5 c1-a1 ".repeat(2));
    assert_eq!(DrawRule::ending(&line[..8], None), None);
    assert_eq!(DrawRule::ending(&line, None), Some(DrawRule::Repetition));
    assert_eq!(DrawRule::ending(&line, Some(Value::Draw)), Some(DrawRule::Repetition));
    assert_eq!(DrawRule::ending(&line, Some(Value::Win(9))), None);
}

#[test]
fn fifty_quiet_moves_draw_unless_the_table_says_that_one_side_wins() {
    let mut rng = Rng::with_seed(1);
    let mut line = vec![position("six-flying", "W../W.W/.B../B../B.. w 0 0")];
    while line.len() <= 100 {
        let last = line[line.len() - 1];
        let quiet = last.turns().into_iter().filter(|turn| !turn.takes()).collect::<Vec<_>>();
        line.push(last.play(rng.choice(quiet).unwrap()).unwrap());
    }
    assert_eq!(DrawRule::ending(&line[..100], Some(Value::Draw)), None);
    assert_eq!(DrawRule::ending(&line, Some(Value::Draw)), Some(DrawRule::FiftyMoves));
    assert_eq!(DrawRule::ending(&line, None), Some(DrawRule::FiftyMoves));
    assert_eq!(DrawRule::ending(&line, Some(Value::Loss(40))), None);
}

#[test]
fn players_may_agree_on_other_limits() {
    let shuffle = "a5-c5 a1-c1 c5-a5 c1-a1 ".repeat(30);
    let three_men = line(position("six", "W../W.W/.B../B../B.. w 0 0"), &shuffle);
    let four_men = line(position("six", "W../W.W/.BW./B.B/B.. w 0 0"), &shuffle);
    let fifty = Some(DrawRule::FiftyMoves);
    let limits = DrawLimits::default().repetition(false).quiet_plies(Some(110));
    assert_eq!(limits.ending(&four_men[..110], None), None);
    assert_eq!(limits.ending(&four_men[..111], None), fifty);
    assert_eq!(limits.quiet_plies(None).ending(&four_men, None), None);
    let limits = limits.endgame_quiet_plies(Some(20));
    assert_eq!(limits.ending(&three_men[..20], None), None);
    assert_eq!(limits.ending(&three_men[..21], None), fifty);
    assert_eq!(limits.ending(&four_men[..21], None), None);
}

#[test]
fn the_perfect_player_keeps_the_value_and_varies_among_equals() {
    let table = table("six");
    let mut rng = Rng::with_seed(2);
    let starts: Vec<_> = (0..30).flat_map(|_| random_game(rules("six"), 40, &mut rng)).collect();
    for (position, _) in starts {
        let turn = Player::Level(Level::Perfect).choose(&table, &[position], &mut rng);
        let reached = table.value(&position.play(turn).unwrap()).unwrap().map(Value::before_move);
        assert_eq!(reached, table.value(&position).unwrap());
    }
    let mut open =
        || Player::Level(Level::Perfect).choose(&table, &[Position::start(rules("six"))], &mut rng);
    assert!((0..40).map(|_| open()).collect::<std::collections::BTreeSet<_>>().len() >= 4);
}

#[test]
fn traps_beat_a_player_who_sees_24_plies() {
    let Tally { wins, losses, .. } =
        play(&table("six-flying"), Player::Level(Level::Perfect), Player::Sighted(24), 100, 112);
    assert!(wins >= 85 && losses == 0, "{wins} wins, {losses} losses");
}

#[test]
fn a_trap_counts_the_replies_that_lose() {
    let analysis = table("six").analyse(&Position::start(rules("six"))).unwrap();
    let trap = |nth: usize| analysis.turns()[nth].trap.map(|t| (t.losing_replies(), t.replies()));
    assert_eq!((trap(0), trap(15)), (Some((8, 15)), Some((0, 15))));
}

#[test]
fn each_level_beats_the_one_below() {
    let table = table("six");
    for pair in Level::ALL.windows(2) {
        let Tally { wins, losses, .. } =
            play(&table, Player::Level(pair[1]), Player::Level(pair[0]), 40, 200);
        assert!(wins >= 15 && wins >= 3 * losses, "{}: {wins} wins, {losses} losses", pair[1]);
    }
}

#[test]
fn club_beats_casual_where_men_are_only_placed() {
    let blind = Tablebase::empty(rules("nine-placing-only"));
    let score = play(&blind, Player::Level(Level::Club), Player::Level(Level::Casual), 100, 200);
    assert!(score.wins >= 50 && score.wins >= 4 * score.losses, "{score}");
}

#[test]
fn the_middle_levels_never_ignore_a_mill_in_one() {
    let table = Tablebase::empty(rules("nine"));
    let mut rng = Rng::with_seed(3);
    let starts: Vec<_> = (0..6).flat_map(|_| random_game(rules("nine"), 30, &mut rng)).collect();
    let can_take = |position: Position| position.turns().iter().any(|turn| turn.takes());
    for (position, _) in starts {
        for level in [Level::Casual, Level::Club, Level::Expert] {
            let turn = Player::Level(level).choose(&table, &[position], &mut rng);
            assert_eq!(turn.takes(), can_take(position), "{level} {position:?}");
            let could_stop =
                position.turns().into_iter().any(|other| !can_take(position.play(other).unwrap()));
            assert!(
                turn.takes() || !could_stop || !can_take(position.play(turn).unwrap()),
                "{level} {position:?}"
            );
        }
    }
}

#[test]
fn a_search_finds_the_shortest_win_that_lies_within_its_depth() {
    let six = table("six");
    let blind = Tablebase::empty(rules("six"));
    let mut rng = Rng::with_seed(4);
    let starts: Vec<_> = (0..60).flat_map(|_| random_game(rules("six"), 40, &mut rng)).collect();
    let near_wins =
        starts.iter().filter(|(at, _)| matches!(six.value(at), Ok(Some(Value::Win(3..=9)))));
    assert!(near_wins.clone().count() > 100);
    for (position, _) in near_wins {
        let turn = Player::Level(Level::Perfect).choose(&blind, &[*position], &mut rng);
        assert_eq!(
            six.value(&position.play(turn).unwrap()).unwrap().map(Value::before_move),
            six.value(position).unwrap()
        );
    }
}

#[test]
fn a_search_marks_a_likely_mistake_and_not_a_sound_move() {
    let blind = Tablebase::empty(rules("nine"));
    let better = |text: &str| {
        let game = read_moves(Position::start(blind.rules()), &format!("a7 d2 d7 {text}"));
        let played = game.into_record().unwrap().end().played().unwrap();
        likely_improvement(&blind, played, || false).map(|turn| turn.to_string())
    };
    assert_eq!((better("c3"), better("g7")), (Some("g7".into()), None));
}

fn judge(table: &Tablebase, start: Position, moves: &str) -> Review {
    Review::of(table, &read_moves(start, moves).into_record().unwrap()).unwrap()
}

#[test]
fn a_plan_travels_as_text_and_is_checked_when_it_arrives() {
    let blind = Tablebase::empty(rules("nine"));
    let line = line(Position::start(rules("nine")), "d6 f4");
    let plan = Opponent::new(Level::Club, 1).plan(&blind, &line).unwrap().unwrap();
    let text = serde_json::to_string(&plan).unwrap();
    assert_eq!(serde_json::from_str::<Plan>(&text).unwrap(), plan);
    let error = serde_json::from_str::<Plan>(&text.replace("\"d2\"", "\"d6\"")).unwrap_err();
    assert!(error.to_string().contains("d6 is occupied"));
}

#[test]
fn a_review_does_not_call_a_position_drawn_when_it_only_knows_a_drawing_move() {
    let start = position("morabaraba", "W../.W./.WW/BB..B./.../.B./..B w 0 0");
    let review = judge(&shipped("morabaraba"), start, "a7-d7xa4");
    let told = review.summary();
    let judgement = review.judgements()[0];
    assert!(told.starts_with("White chose a losing move at 1. a7-d7xa4, where "), "{told}");
    assert!(told.ends_with(" at least draws."), "{told}");
    assert_eq!((judgement.had(), judgement.best()), (None, None));
}

#[test]
fn following_the_best_turns_from_a_win_wins_however_the_men_were_shuffled_before() {
    let table = table("six");
    let mut rng = Rng::with_seed(8);
    let mut repeated = 0;
    let value = |position: &Position| table.value(position).unwrap();
    let starts: Vec<_> =
        (0..150).flat_map(|_| random_game(rules("six"), 30, &mut rng).pop()).collect();
    for (start, _) in starts.into_iter().filter(|(at, _)| matches!(value(at), Some(Value::Win(_))))
    {
        // Both sides go back to where they have been whenever they can, and the win is kept.
        let mut line = vec![start];
        while let Some(&last) = line.last()
            && last.end().is_none()
        {
            assert_eq!(DrawRule::ending(&line, value(&last)), None, "{line:?}");
            if DrawRule::ending(&line, None) == Some(DrawRule::Repetition) {
                repeated += 1;
            }
            let analysis = table.analyse(&last).unwrap();
            let keeping = analysis
                .turns()
                .iter()
                .filter(|r| r.value.map(Value::outcome) == analysis.value().map(Value::outcome));
            let mut next: Vec<Position> =
                keeping.map(|ranked| last.play(ranked.turn).unwrap()).collect();
            if line.len() < 120 {
                rng.shuffle(&mut next);
                next.sort_by_key(|next| {
                    (
                        !line.contains(next),
                        next.men_left(next.mover()) < last.men_left(next.mover()),
                    )
                });
            }
            line.push(next[0]);
        }
        assert_ne!(line[line.len() - 1].mover(), start.mover());
    }
    assert!(repeated > 100, "{repeated}");
}

#[test]
fn the_top_level_opens_on_every_kind_of_point() {
    let table = shipped("nine");
    let start = Position::start(rules("nine"));
    let kind = |seed| {
        let choice = Opponent::new(Level::Perfect, seed).choose(&table, &[start]).unwrap().unwrap();
        let next = start.play(choice.turn()).unwrap();
        assert_eq!(table.value(&next), Ok(Some(Value::Draw)));
        Symmetries::of(start.rules()).least(PointSet::men(&next, start.mover())).0
    };
    assert_eq!((0..40).map(kind).collect::<std::collections::BTreeSet<_>>().len(), 4);
}

#[test]
fn a_review_tells_the_story_of_the_result() {
    let story = |table: &Tablebase, moves: &str| {
        judge(table, Position::start(table.rules()), moves).summary()
    };
    assert_eq!(
        story(&table("six"), "a5 b2 c4"),
        "White let the win slip at 2. c4, and it stayed a draw. \
         Before that, Black lost the draw at 1… b2."
    );
    assert_eq!(
        story(&table("six"), "a5 b2 e5 c4"),
        "Black lost the draw at 2… c4, which decided the game. \
         Before that, Black lost the draw at 1… b2; White gave it back at 2. e5."
    );
    assert_eq!(story(&table("six"), "a5 c5"), "No move changed the result.");
    assert_eq!(
        story(&Tablebase::empty(rules("lasker")), "d6 f4"),
        "The tables cannot judge these moves."
    );
    assert!(
        story(&shipped("nine"), "d6 f4 d2 b4 d7 d5 g7 a7 a1 g1")
            .ends_with("cannot judge 2 of the 10 moves.")
    );
}
