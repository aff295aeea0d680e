//! Seeded mutations of sound inputs. `MORRIS_FUZZ=200 cargo test --test fuzz` runs 200 times as many.

mod common;

use common::*;
use fastrand::Rng;
use morris::internal::InMemory;
use morris::record::{Record, read_moves, read_position, read_records};
use morris::{Position, Tablebase};

fn mutate(samples: &[String], rng: &mut Rng) -> String {
    let pieces = "( ) { } ; [ ] \" \\ $ $1 ! ? . … 1. 1... 65535. 0. x × - – * 1-0 / , _ ` ``` \n \r \t \u{feff} é 🙂 \0 \
                  a5 d7 xb6 24 0 255 -1 W B O @ → 1) (1,8) : % take startpos http://x/?moves=a5 \u{fffd} [FEN\u{a0}\"\"] [Result\u{a0}\"x\"] [Variant\u{a0}\"lasker\"] “ ”";
    let pieces: Vec<&str> = pieces.split(' ').chain([" "; 6]).collect();
    let mut text: Vec<char> = rng.choice(samples).unwrap().chars().collect();
    for _ in 0..rng.usize(1..6) {
        let start = rng.usize(..=text.len());
        let end = text.len().min(start + [0, 0, 1, 3, 20, 2000][rng.usize(..6)]);
        let other =
            rng.choice(samples).unwrap().chars().skip(rng.usize(..60)).take(rng.usize(..60));
        let new: String = if rng.usize(..5) == 0 {
            other.collect()
        } else {
            rng.choice(&pieces).unwrap().to_string()
        };
        text.splice(start..end, new.chars());
    }
    text.into_iter().collect()
}

#[test]
fn whatever_is_read_from_a_mutated_text_is_valid_and_reads_back() {
    let files = rows("records/expected.tsv").into_iter().skip(1);
    let read = |row: Vec<String>| {
        let bytes = std::fs::read(path(&format!("tests/data/records/{}", row[0]))).unwrap();
        String::from_utf8_lossy(&bytes).into_owned()
    };
    let mut samples: Vec<String> = files.map(read).collect();
    samples.extend(
        ["W../.../..../.../... b 5 6", "a5 (c5 {x} (e5) c4) b4; y\nc5 c4 e5 xc4"].map(String::from),
    );
    let mut rng = Rng::with_seed(6);
    let mut sound = 0;
    for _ in 0..rounds(10_000) {
        let text = mutate(&samples, &mut rng);
        let rules = rules(["nine", "nine", "six", "lasker"][rng.usize(..4)]);
        if let Ok(position) = read_position(rules, &text) {
            assert_eq!(Position::parse(rules, &position.to_string()), Ok(position), "{text:?}");
        }
        let games: Vec<_> = read_records(&text, rules).into_iter().flatten().collect();
        sound += games.iter().filter(|game| game.error().is_none()).count();
        let bare = read_moves(Position::start(rules), &text);
        for record in games.iter().chain([&bare]).filter_map(|game| game.legal_part()) {
            let pgn = record.to_string();
            assert_eq!(Record::from_pgn(&pgn).map(|again| again.to_string()), Ok(pgn), "{text:?}");
        }
    }
    assert!(sound > rounds(500), "only {sound} texts got as far as a sound record");
}

/// Mends the checksums of the header and the directory, to reach the checks behind them.
fn reseal(bytes: &mut [u8], directory_end: usize) {
    let header = crc32fast::hash(&bytes[..76]);
    bytes[76..80].copy_from_slice(&header.to_le_bytes());
    let mut list = crc32fast::Hasher::new_with_initial(crc32fast::hash(b"four"));
    list.update(&bytes[80..directory_end]);
    bytes[directory_end..][..4].copy_from_slice(&list.finalize().to_le_bytes());
}

#[test]
fn a_mutated_table_gives_an_error_or_the_right_value() {
    let good = table_bytes("four");
    let sound = table("four");
    let directory_end = 80 + 39 * usize::from(good[10]);
    let mut rng = Rng::with_seed(7);
    let mut answers = 0;
    let mut errors = 0;
    for _ in 0..rounds(1500) {
        let mut bytes = good.clone();
        for _ in 0..rng.usize(1..4) {
            let end = if rng.bool() { directory_end } else { good.len() };
            bytes[rng.usize(..end)] = [0, 1, 255, rng.u8(..)][rng.usize(..4)];
        }
        if rng.bool() {
            reseal(&mut bytes, directory_end);
        }
        bytes.truncate(rng.usize(..8 * good.len()));
        let Ok(table) = Tablebase::open(rules("four"), InMemory(bytes)) else { continue };
        for (position, _) in random_game(rules("four"), 12, &mut rng) {
            match table.value(&position) {
                Ok(value) => {
                    assert_eq!(Ok(value), sound.value(&position));
                    answers += 1;
                }
                Err(_) => errors += 1,
            }
        }
    }
    assert!(answers > 100 && errors > 100);
}
