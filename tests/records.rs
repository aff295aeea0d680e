mod common;

use common::*;
use morris::record::{
    EditError, Fault, NodeId, Note, Reading, Record, read_position, read_records,
};

fn sample(name: &str) -> String {
    let bytes = std::fs::read(path(&format!("tests/data/records/{name}"))).unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}

fn read(text: &str, game: &str) -> Reading {
    let mut games: Vec<Reading> = read_records(text, rules(game)).unwrap().collect();
    assert_eq!(games.len(), 1, "{text}");
    games.remove(0)
}

fn record(text: &str, game: &str) -> Record {
    read(text, game).into_record().unwrap_or_else(|error| panic!("{text}\n{error}"))
}

/// The final position, or the fault.
fn outcome(reading: &Reading) -> String {
    match reading.clone().into_record() {
        Ok(record) => record.end().position().to_string(),
        Err(error) => format!("error: {error}"),
    }
}

fn notes(reading: &Reading) -> String {
    reading.notes().iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
}

fn assert_refused(text: &str, game: &str, cause: &str) {
    let found = match read_records(text, rules(game)) {
        Ok(_) => outcome(&read(text, game)),
        Err(error) => format!("error: {error}"),
    };
    assert!(found.starts_with("error") && found.contains(cause), "{text}\n{found}");
}

fn moves(record: &Record) -> String {
    record.to_string().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn every_sample_gives_its_expected_result_however_it_was_saved() {
    let changes: [fn(&str) -> String; 8] = [
        str::to_owned,
        |text| text.replace('\n', "\r\n"),
        |text| text.replace("\r\n", "\n").replace('\n', "\r"),
        |text| format!("\u{feff}{text}"),
        |text| format!("\n\n{}\n", text.replace('\n', " \n\n")),
        |text| format!("Club night (round 2), 11.03.2026\n{text}"),
        |text| format!("```pgn\n{text}\n```\n"),
        |text| text.to_uppercase().replace(' ', "\u{a0}"),
    ];
    for row in &rows("records/expected.tsv")[1..] {
        for change in changes {
            let text = change(&sample(&row[0]));
            let found = outcome(&read(&text, if row[1].is_empty() { "four" } else { &row[1] }));
            let parts = row[2].trim_start_matches("error: ").split("; ");
            assert!(
                parts.into_iter().all(|part| found.to_lowercase().contains(&part.to_lowercase())),
                "{text}\n{found}"
            );
            assert_eq!(found.starts_with("error"), row[2].starts_with("error"), "{text}\n{found}");
        }
    }
}

#[test]
fn moves_read_the_same_however_they_are_typed() {
    let clean = outcome(&read("1. a5 b4 2. c5 c4 3. e5xc4 c4", "six"));
    for text in [
        "a5, b4, c5, c4, e5 x c4, c4",
        "1 a5 b4\n2 c5 c4\n3 e5×c4 c4",
        "1.A5 1…B4 2.C5 2. ... C4 3.E5 {mill} ! XC4 C4 *",
        "9 men's morris? No, six!\n`a5 b4 c5 c4 e5xc4 c4` 1–0",
    ] {
        assert_eq!(outcome(&read(text, "six")), clean, "{text}");
    }
}

#[test]
fn comments_glyphs_variations_and_tags_are_kept() {
    let record = record(&sample("variations.pgn"), "six");
    assert_eq!(
        moves(&record),
        "1. d7 b6!? {a4 was <i>safer</i>} 2. d6! (2. a7?) 2... g4 {the end} *"
    );
    assert_eq!(record.tag("White"), Some("<b>Zoë</b> \"Z\""));
    let text = "{before} 1. a5 ({or} 1. c5 $14 c4) 1-0 {after}";
    let record = self::record(text, "six");
    assert_eq!(moves(&record), "{before} 1. a5 {after} (1. {or} c5 $14 c4) 1-0");
    assert_eq!(Record::from_pgn(&record.to_string()).unwrap().to_string(), record.to_string());
}

#[test]
fn a_record_that_the_first_release_saved_with_late_numbers_still_opens() {
    let pgn = "[Variant \"six\"]\n\n{before} 14. a5 {after} (14. {or} c5 $14 c4) *\n";
    assert_eq!(record(pgn, "nine").to_string(), pgn);
    assert_eq!(read(pgn, "nine").notes(), [Note::NumberedFrom(14)]);
}

#[test]
fn a_fault_names_the_move_and_leaves_the_legal_part() {
    for (text, fault, legal) in [
        ("1. a5 c4 2. c5 c4 3. e5", "2... c4 is occupied", "1. a5 c4 2. c5 *"),
        ("1. a5 zz 2. c5", "1... \"zz\" is not a move", "1. a5 *"),
        ("a5 (c5 c5 e5) c4", "1... c5 is occupied", "1. a5 (1. c5) 1... c4 *"),
        ("a5 c4 xa5", "1... c4xa5 closes no mill", "1. a5 *"),
        ("a5 {never closed c4", "never closed", "1. a5 *"),
        ("a5 (c5", "never closed", "1. a5 (1. c5) *"),
        ("a5 ) c4", "closes no variation", "1. a5 *"),
        ("[Site \"PlayOK\"]\n1. 2 4 2. 4", "2. 4, that is b6 is occupied", "1. d7 b6 *"),
    ] {
        let reading = read(text, "six");
        assert!(outcome(&reading).contains(fault), "{text}: {}", outcome(&reading));
        assert_eq!(moves(reading.legal_part().unwrap()), legal);
    }
}

#[test]
fn an_unfinished_last_turn_is_left_out_with_a_note() {
    let reading = read("1. a5 b4 2. c5 c4 3. e5", "six");
    assert_eq!(outcome(&reading), "WW./BB./..../.../... w 4 4");
    assert!(notes(&reading).starts_with("3. e5 closes a mill"));
}

#[test]
fn a_record_that_is_illegal_here_says_where_it_fits() {
    let fits = |text: &str, game| {
        read(text, game).error().unwrap().fits().iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    assert_eq!(fits(&sample("plain.txt"), "six"), ["nine"]);
    assert_eq!(fits(&sample("playok-no-tags.txt"), "six"), ["nine"]);
    assert_eq!(fits("a7 g1 a7-a4", "nine"), ["lasker"]);
    assert_eq!(
        fits("a5 b4 c5 c4 a1 d4xa1 a1 a3 e5xc4", "six")[..2],
        ["five-take-any", "six-take-any"].map(String::from)[..]
    );
    assert!(fits("[Variant \"six\"] d6 f4", "nine").is_empty());
}

#[test]
fn every_game_can_be_named_by_its_tag() {
    for (tag, id) in [
        ("Twelve Men's Morris", "morabaraba-full-board-loses"),
        ("Nine Men’s Morris", "nine"),
        ("Lasker Morris", "lasker"),
        ("Morabaraba", "morabaraba"),
        ("standard_9mm", "nine"),
        ("three-flying", "three-flying"),
        ("Custom", "five"),
    ] {
        let reading = read(&format!("[Variant \"{tag}\"]\n*"), "five");
        assert_eq!(reading.legal_part().unwrap().start().rules(), rules(id));
        assert_eq!(reading.notes().is_empty(), tag != "Custom");
    }
    assert_eq!(record("Variant: Lasker Morris\n1. d6", "six").start().rules(), rules("lasker"));
    assert!(outcome(&read("[Variant \"chess\"]\n1. a5", "six")).contains("unknown game \"chess\""));
}

#[test]
fn a_file_of_several_games_gives_each() {
    let tagged = [sample("sanmill.pgn"), sample("playok.txt"), sample("variations.pgn")].join("\n");
    for (text, count) in [
        (tagged.as_str(), 3),
        ("1. d7 b6\n\n1. d6 f4", 2),
        ("Game 1\n1. d7 b6\nGame 2\n1. d6 f4 1-0\nThanks for playing", 2),
        ("d7 b6 0-1 d6 f4 *", 2),
        ("Game 1: 1. d7 b6\nGame 2: 1. d6 f4", 2),
        ("position startpos moves d6\nposition startpos moves d6 f4", 2),
    ] {
        let games = read_records(text, rules("nine")).unwrap();
        assert_eq!(
            games.map(|game| game.error().cloned()).collect::<Vec<_>>(),
            vec![None; count],
            "{text}"
        );
    }
}

#[test]
fn half_a_turn_is_refused() {
    for text in [
        sample("sanmill-fen.txt").replace(" m s ", " m r "),
        sample("malom.txt").replace("False", "True"),
    ] {
        assert!(outcome(&read(&text, "nine")).contains("a removal is pending"));
        assert!(read_position(rules("nine"), &text).is_err());
    }
}

#[test]
fn a_text_with_no_game_says_so() {
    assert_eq!(read_records(" \n", rules("six")).err().unwrap().fault(), &Fault::Empty);
    assert_refused("Dear all", "six", "no moves and no position");
}

#[test]
fn records_are_read_up_to_the_limits_and_refused_past_them() {
    let shuffle = |turns: usize| {
        let moves = ["a5-c5", "a1-c1", "c5-a5", "c1-a1"].into_iter().cycle().take(turns);
        format!("W../W.W/.B../B../B.. w 0 0\n{}", moves.collect::<Vec<_>>().join(" "))
    };
    let nested = |levels: usize| format!("a5 {}{}", "(c1 ".repeat(levels), ")".repeat(levels));
    let padded = |bytes: usize| format!("a5 {{{}}}", "x".repeat(bytes - 5));
    for (fits, too_much, limit) in [
        (shuffle(10_000), shuffle(10_001), "10,000 turns"),
        (nested(100), nested(101), "limit of 100"),
        (padded(32_000_000), padded(32_000_001), "32 MB"),
        (
            format!("a5{}", " {}".repeat(499_999)),
            format!("a5{}", " {}".repeat(500_000)),
            "500,000 words",
        ),
    ] {
        let record = record(&fits, "six");
        assert_eq!(Record::from_pgn(&record.to_string()), Ok(record));
        assert_refused(&too_much, "six", limit);
    }
}

#[test]
fn what_fuzzing_found_reads_back_unchanged() {
    let late_comment = format!("a5 ; W../W.W/.B../B../B.. {}", "is a draw ".repeat(9));
    for text in [
        "[Result \"0- 1\"]\na5",
        "[Event \"x\"] `a5 c5`\n",
        "W../.../..../.../... b 5 6\n65535... c5 e5",
        &late_comment,
    ] {
        let pgn = record(text, "six").to_string();
        assert_eq!(Record::from_pgn(&pgn).unwrap().to_string(), pgn);
    }
}

/// Checks that each text is these moves of nine men's, and that its notes hold `note`.
fn assert_read(cases: &[(&str, &str)], wanted: &str) {
    let wanted = after(morris::Position::start(rules("nine")), wanted).to_string();
    for (text, note) in cases {
        let reading = read(text, "nine");
        assert_eq!(outcome(&reading), wanted, "{text}");
        let found = notes(&reading);
        assert!(found.contains(note) && found.is_empty() == note.is_empty(), "{text}\n{found}");
    }
}

#[test]
fn any_separator_and_any_style_of_numbers_gives_the_same_game() {
    let plain = [
        "1. d7 b6; 2. d6 g4; 3. d5xb6",
        "d7;b6;d6;g4;d5xb6",
        "Move 1: d7 b6\nMove 2: d6 g4\nMove 3: d5 (xb6) 1/2",
        "1 - d7 b6\n2\\. d6 g4\n3.) d5:b6",
        "1) d7/b6 2) d6/g4 3) d5*xb6",
        "1: d7, b6\n2: d6, g4\n3: d5*b6",
        "1. d7 1. b6 2. d6 2. g4 3. d5 3. xb6",
        "1. d7\n1. b6\n2. d6\n2. g4\n3. d5xb6",
        "1. d7 2. b6 3. d6 4. g4 5. d5xb6",
        "1\nd7\nb6\n2\nd6\ng4\n3\nd5xb6",
        "| 1 | d7 | b6 |\n| 2 | d6 | g4 |\n| 3 | d5xb6 | |",
        "[\"d7\", \"b6\", \"d6\", \"g4\", \"d5\", \"xb6\"]",
        "> - d7\n> - b6\n> - d6\n> - g4\n> - d5 takes b6",
        "**1. d7 b6 2. d6 g4 3. d5xb6**",
        "position startpos moves d7 b6 d6 g4 d5 xb6",
        "moves (3,1) (2,8) (2,1) (3,3) (1,1) -(2,8)",
        "<http://127.0.0.1:8080/?GAME=nine&amp;moves=d7_b6%20d6&next=g4+d5xb6#top>",
    ];
    assert_read(&plain.map(|text| (text, "")), "d7 b6 d6 g4 d5xb6");
    let named = [
        ("1. 2 4 2. 5 15 3. 8x4", "PlayOK"),
        ("e2 a1 a2 e4 r2xa1", "South Africa"),
        ("[White \"M\u{fffd}ller\"] d7 b6 d6 g4 d5xb6", "garbled"),
    ];
    assert_read(&named, "d7 b6 d6 g4 d5xb6");
}

#[test]
fn prose_is_skipped_with_a_note_even_where_it_names_points() {
    assert_read(
        &[
            ("Game 2: f4 b4 d6 d2 d3", "ignored: \"Game 2:\""),
            ("Here it is 1. f4 b4 2. d6 d2 3. d3", "Here it is"),
            ("A1 club, 2026-03-11 19:30\n1. f4 b4 2. d6 d2 3. d3", "A1 club"),
            ("Why is 1. f4 bad?\n1. f4 b4 2. d6 d2 3. d3", "Why is 1. f4 bad"),
            ("v6.2.1\n1. f4 b4 2. d6 d2\n3. d3 oops", "v6.2.1"),
            ("example.org/?game=nine&moves=f4_b4\\_d6_d2_d3", "example"),
            ("2026\n1. f4 b4 2. d6 d2 3. d3", "2026"),
            ("1. f4 b4 (not d1) a long think 2. d6 d2\n3. d3", "(not d1)"),
            ("1. f4 b4\nd1 was better here\n2. d6 d2\n3. d3", "d1 was better"),
            ("f4 b4 d6 d2 d3 and Black resigned", "and Black resigned"),
            ("f4 b4 d6 d2 d3\n\nd1 is what I expected", "d1 is what"),
            ("1. f4 b4 2. d6 d2 3. d3 D1 is better", "D1 is better"),
            ("1. f4 b4 2. d6 d2 3. d3\nWhat about 3... d1?", "What about"),
            ("1. f4 b4\n2. d6 d2\n3. d3\n\nd1?", "d1?"),
            ("1. f4 b4 2. d6 d2 3. d3 1-0 on time\nd1", "on time"),
        ],
        "f4 b4 d6 d2 d3",
    );
    assert_read(&[("1. f4 b4 2. d6 d2 d1 next?", "d1 next?")], "f4 b4 d6 d2");
}

#[test]
fn what_may_be_a_move_or_a_remark_is_an_error() {
    for text in [
        "1. f4 b4 2. d6 d2 3. d3 d1 is better",
        "1. f4 b4 2. d6 d2 3. d3\nD1?",
        "1. f4 b4 2. d6 d2\nMy idea: 3. d3 d1",
        "I opened with f4 and then b4 d6 d2",
        "Reply to d6 f4\nd2 b4 g4",
        "Board A1 d6 f4",
        "https://example.org/?game=nine&moves=d6_f4_\nd2_b4",
    ] {
        assert_refused(text, "nine", "may be moves of the game, or a title or a remark");
    }
}

#[test]
fn a_move_that_cannot_be_read_is_never_skipped() {
    for (text, cause) in [
        ("d6 zz f4", "1... \"zz\" is not a move"),
        ("d6\nzz\nf4", "1... \"zz\" is not a move"),
        ("1. d6 f4 2. d22", "2. \"d22\" is not a move"),
        ("1. d6 f4\n2. d2b4", "2. \"d2b4\" is not a move"),
        ("1. d6 f4\n2. ? b4", "2. \"?\" is not a move"),
        ("1. d6 f4\n2. * b4", "2. \"*\" is not a move"),
        ("1. d6 f4\n2. (illegible) b4", "2. \"(illegible)\" is not a move"),
        ("...d6 f4", "1. \"...\" is not a move"),
        ("1. d6 f4\n[...]\ng4 a1", "2. \"...\" is not a move"),
        ("d6 [d7] f4", "\"[d7]\" is not a move"),
        ("1. d6 f4 2. d2 b 4", "\"b 4\" is not a move"),
        ("1. 5 14 2. 20 11\n12/03", "12/03"),
        ("Game 1\nd6 f4\nGame 2\nd2 b4", "\"Game 2\" is not a move"),
        ("1. d6 f4 2. h9", "2. h9 is no point"),
        ("1. 2 4 2. 5 15 3. 8x4x15", "3. 8x4x15 takes two men for a double mill"),
        ("d7 b6 d6 g4 d5 xb6 {and} xg4", "a rule that we do not play"),
        ("W../W.W/.B../B../B.. w 0 0\n1. a5\u{fffd}c5", "not in the encoding UTF-8"),
        ("W../W.W/.B../B../B.. w 0 0\n1. a5 \u{fffd} c5", "not in the encoding UTF-8"),
        ("1\0.\0 \0d\x006\0", "not in the encoding UTF-8"),
    ] {
        assert_refused(text, if text.starts_with("W..") { "six" } else { "nine" }, cause);
    }
}

#[test]
fn numbers_that_do_not_fit_are_an_error() {
    for (text, cause) in [
        ("1. d6 f4 3. d2 b4", "White's second turn is missing"),
        ("From move 12:\nd2 b4", "starts at move 12"),
        ("Black moves first\n1. d6 f4", "give the position"),
        ("1. d6 2. d2 b4", "Black's first turn is missing"),
        ("1... f4 2. d2", "White's first turn is missing"),
        ("1. d6 f4 2. d2 2. d3 b4", "White's second turn is given twice"),
        ("1. d6 1. f4 2. d2 3. g4 3. b4", "Black's second turn is missing"),
        ("1. d6 2. f4 3. d2 5. g4 6. b4", "move number 5 stands where 4 is due"),
        ("1\td6\tf4\n3\td2\tb4", "White's second turn is missing"),
        ("[Variant \"Nine Men's Morris\"]\n7. d2 b4 *", "starts at move 7, with no position"),
        ("1. d6 f4 (2. d2) 2. b4", "Black's first turn is missing"),
    ] {
        assert_refused(text, "nine", cause);
    }
}

#[test]
fn where_black_moves_first_a_fault_has_the_number_that_the_text_gives_it() {
    let start = "W../.../..../.../... b 5 6\n";
    for (moves, cause) in [
        ("1... c5 2. e1 c4 3. c4", "3. c4 is occupied"),
        ("1. c5 2. e1 c4 3. c4", "3. c4 is occupied"),
        ("1. c5 e1 2. c4 c4", "2. c4 is occupied"),
        ("1. c5 2. e1 3. c4 4. c4", "4. c4 is occupied"),
    ] {
        assert_refused(&format!("{start}{moves}"), "six", cause);
    }
}

#[test]
fn a_start_is_used_wherever_it_stands_and_whatever_its_label() {
    let fen = "********/O*@*****/******** w p p 1 8 1 8 0 0 0 0 0 0 0 0 2";
    let ours = ".../.W./.../....B./.../.../... w 8 8";
    let texts = [
        format!("FEN:{fen}\nd2 b4"),
        format!("position = \"{ours}\", moves: 2. d2 b4"),
        format!("{ours} d2 b4"),
        format!("% {ours}\nd2 b4"),
        format!("({ours}) then d2 b4"),
        format!("[StartFEN \"{fen}\"]\nd2 b4"),
        format!("https://example.org/?game=nine&pos={}&moves=d2_b4", ours.replace(' ', "_")),
        format!("{fen} 2. d2 b4"),
        format!("https://example.org/?game=nine&position={}&moves=d2_b4", ours.replace(' ', "_")),
    ];
    assert_read(&texts.each_ref().map(|text| (text.as_str(), "")), "d6 f4 d2 b4");
    assert!(read_position(rules("nine"), &format!("{fen} moves d2 b4")).is_err());
    assert_refused(&format!("[FEN \"{fen}\"]\nstartpos d2"), "nine", "two different positions");
}

#[test]
fn a_start_that_cannot_be_read_is_never_taken_for_the_empty_board() {
    for start in [
        "W...B...W............... w 7 8",
        "0,2,1,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0",
        "3/1W1/3/4B1/3/3/3 w",
        "White: a7, d2\nBlack: f4, b4",
        "White has a7 and Black has f4.",
        "Position: 7f3a09",
        "EEEEWEEEEEEEEBEEEEEEEEEE",
        "{\"board\": \"W...B...W...............\"}",
        "[Board \"W...B...W...............\"]",
    ] {
        assert_refused(&format!("{start}\n1. d6 f2"), "nine", "looks like a position");
    }
    assert_refused("○──·──·\n│  │  │\n·──●──·\n\n1. d6 f2", "nine", "a drawn board");
    assert_refused("[SetUp \"1\"]\n1. d6 f2", "nine", "none is given");
}

#[test]
fn a_last_mill_with_no_man_named_counts_only_if_it_ends_the_game() {
    let reading = read("WW./BBB/...W/.../... w 0 0\ne3-e5", "six");
    assert!(matches!(reading.notes(), [Note::AnyMan(..)]));
    assert_eq!(outcome(&reading), "WWW/.BB/..../.../... b 0 0");
    let reading = read("WW./BBB/B..W/.../... w 0 0\ne3-e5 1-0", "six");
    assert!(matches!(reading.notes(), [Note::Unfinished(..)]));
}

#[test]
fn messages_stay_short_and_on_one_line() {
    let remarks = "Dear all,\n\tthanks\n".repeat(5000);
    assert_refused(&remarks, "six", "\"Dear all, thanks Dear all,");
    let unfinished = "(3. e5) ".repeat(2000);
    let reading = read(&format!("{remarks}1. a5 b4 2. c5 c4 3. a1 {unfinished}"), "six");
    assert!(notes(&reading).len() < 1000 && reading.notes().contains(&Note::More(1994)));
    let title = read("[White \"\u{202e}evil\"]\n[Black \"B\"]\na5", "six").title();
    assert_eq!(title, "evil – B · six · 1 turn");
}

#[test]
fn a_record_refuses_an_illegal_turn_a_deleted_position_and_a_tag_that_would_not_read_back() {
    let mut game = record("a5 c5", "six");
    let (first, last) = (game.main_line().next().unwrap(), game.end().id());
    assert!(matches!(game.add(last, first.turn()), Err(EditError::Illegal(_))));
    let foreign = record("d6", "nine").end().turn().unwrap();
    assert!(matches!(game.add(NodeId::ROOT, foreign), Err(EditError::Illegal(_))));
    for (name, value) in [("Variant", "nine"), ("two words", "x"), ("Event", "two\nlines")] {
        assert!(matches!(game.set_tag(name, Some(value)), Err(EditError::BadTag(_))));
    }
    assert_eq!(game, record("a5 c5", "six"));

    game.delete(first.node()).unwrap();
    assert!(game.node(last).is_none());
    assert_eq!(game.set_comment(last, "gone"), Err(EditError::NoSuchNode));
    assert_eq!(game, Record::new(game.start()));
}

#[test]
fn a_record_under_other_rules_keeps_all_that_is_legal_there() {
    let text = "W../W.W/.B../B../B.. w 0 0\n{go} a5-e1! {flies} (a5-c5 {slides} a1-c1) a1-c1";
    let flying = record(text, "six-flying");
    let (same, lost) = flying.with_rules(rules("six-flying-take-any")).unwrap();
    assert_eq!((moves(&same), lost), (moves(&flying), 0));
    let (grounded, lost) = flying.with_rules(rules("six")).unwrap();
    assert_eq!((moves(&grounded).as_str(), lost), ("{go} 1. a5-c5 {slides} 1... a1-c1 *", 2));
    assert!(flying.with_rules(rules("nine")).is_err());
}
