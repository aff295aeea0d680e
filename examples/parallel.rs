//! One open table, shared by threads: `cargo run --example parallel`.

use std::thread;

use morris::{Game, Position, Tablebase, Value};

type Error = Box<dyn std::error::Error + Send + Sync>;

/// Of the ways to play on for so many plies, how many leave the game drawn.
fn drawn_lines(table: &Tablebase, position: Position, plies: u8) -> Result<usize, Error> {
    if plies == 0 {
        return Ok(usize::from(table.value(&position)? == Some(Value::Draw)));
    }
    let after = |turn| drawn_lines(table, position.play(turn)?, plies - 1);
    position.turns().into_iter().map(after).sum()
}

fn main() -> Result<(), Error> {
    let table = &Tablebase::open_folder(Game::Six.into(), "assets")?;
    let start = Position::start(table.rules());
    thread::scope(|scope| {
        let count = |turn| (turn, scope.spawn(move || drawn_lines(table, start.play(turn)?, 3)));
        for (turn, thread) in start.turns().into_iter().map(count).collect::<Vec<_>>() {
            let drawn = thread.join().expect("no thread panics")?;
            println!("{turn}: {drawn} lines of three more plies end in a drawn position");
        }
        Ok(())
    })
}
