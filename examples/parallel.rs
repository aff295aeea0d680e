//! One open table, shared by threads: `cargo run --example parallel`.

use std::thread;

use morris::{Game, Position, Tablebase, Value};

type Error = Box<dyn std::error::Error + Send + Sync>;

/// Of the ways to play on for so many plies, how many leave the game drawn.
fn drawn_lines(table: &Tablebase, position: Position, plies: u8) -> Result<usize, Error> {
    if plies == 0 {
        let is_drawn = table.value(&position)? == Some(Value::Draw);
        return Ok(if is_drawn { 1 } else { 0 });
    }
    let mut lines = 0;
    for turn in position.turns() {
        lines += drawn_lines(table, position.play(turn)?, plies - 1)?;
    }
    Ok(lines)
}

fn main() -> Result<(), Error> {
    let table = &Tablebase::open_folder(Game::Six.into(), "assets")?;
    let start = Position::start(table.rules());
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for turn in start.turns() {
            let next = start.play(turn)?;
            threads.push((turn, scope.spawn(move || drawn_lines(table, next, 3))));
        }
        for (turn, thread) in threads {
            let drawn = thread.join().expect("no thread panics")?;
            println!("{turn}: {drawn} lines of three more plies end in a drawn position");
        }
        Ok(())
    })
}
