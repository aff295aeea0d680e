//! A game between two of the computer's levels, as PGN: `cargo run --example play`.

use morris::play::{DrawRule, Level, Opponent};
use morris::record::{NodeId, Record, Score};
use morris::{Game, Position, Side, Tablebase};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let table = Tablebase::open_folder(Game::Six.into(), "assets")?;
    let mut white = Opponent::new(Level::Perfect, 1);
    let mut black = Opponent::new(Level::Club, 2);
    let mut position = Position::start(table.rules());
    let mut record = Record::new(position);
    let mut at = NodeId::ROOT;
    let mut line = vec![position];

    let score = loop {
        if DrawRule::ending(&line, table.value(&position)?).is_some() {
            break Some(Score::Drawn);
        }
        let player = if position.mover() == Side::White { &mut white } else { &mut black };
        let Some(choice) = player.choose(&table, &line)? else { break Score::of(&position) };
        at = record.add(at, choice.turn())?;
        position = position.play(choice.turn())?;
        line.push(position);
    };

    record.set_tag("White", Some("Perfect"))?;
    record.set_tag("Black", Some("Club"))?;
    record.set_score(score);
    print!("{record}");
    Ok(())
}
