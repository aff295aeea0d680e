//! Reads a pasted game and finds its mistakes: `cargo run --example review`.

use morris::review::Review;
use morris::{Game, Tablebase, record};

const PASTED: &str = "Club night\n1. a5 b2\n2. e5 c2\n3. a1";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for reading in record::read_records(PASTED, Game::Six.into())? {
        for note in reading.notes() {
            println!("note: {note}");
        }
        let record = reading.into_record()?;
        let table = Tablebase::open_folder(record.start().rules(), "assets")?;
        let review = Review::of(&table, &record)?;
        for judgement in review.judgements() {
            if let Some(advice) = judgement.advice() {
                let played = judgement.played();
                println!("{} {}: {advice}", played.number(), played.turn());
            }
        }
        println!("{}", review.summary());
    }
    Ok(())
}
