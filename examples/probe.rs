//! The value of a position and of every move: `cargo run --example probe`.

use morris::{Position, Rules, Tablebase};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let nine: Rules = "nine".parse()?;
    let table = Tablebase::open_folder(nine, "assets")?;
    let position = Position::parse(nine, ".../.W./.../.W..B./.../.B./... w 7 7")?;

    let analysis = table.analyse(&position)?;
    let describe = |value: Option<morris::Value>| value.map_or("unknown".into(), |v| v.to_string());
    println!("{position}: {} {}", position.mover(), describe(analysis.value()));
    for ranked in analysis.turns() {
        println!("  {} {}", ranked.turn, describe(ranked.value));
    }
    Ok(())
}
