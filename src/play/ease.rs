//! How easy a draw is to hold for the side that chooses it.

use super::instinct::attentive_turns;
use crate::game::{Position, Value};
use crate::table::failure::Failure;
use crate::table::{TableError, Tablebase};

/// The mover's next choice, after the reply that leaves it the least share of good moves. Moves
/// that overlook a plain threat are not counted, so a forced block is easy.
///
/// ```
/// use morris::play::Ease;
/// use morris::{Position, Tablebase, record};
///
/// let table = Tablebase::open_folder("nine".parse()?, "assets")?;
/// let game = record::read_moves(Position::start(table.rules()), "d2 d6 f4 b4").into_record()?;
/// let ease = Ease::of(&table, &game.end().position())?.unwrap();
/// println!("at worst, {} of Black's {} moves hold", ease.holding(), ease.moves());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ease {
    holding: usize,
    moves: usize,
}

impl Ease {
    /// That of the turn which has led to the drawn `position`. `None` where a value is unknown, or
    /// no move is left to make.
    ///
    /// # Errors
    ///
    /// The table is for another game, or a block of it cannot be read.
    pub fn of(table: &Tablebase, position: &Position) -> Result<Option<Ease>, TableError> {
        table.check_rules(position.rules())?;
        let mut failure = Failure::default();
        let mut eases = Vec::new();
        for (reply, value) in table.turn_values(position)? {
            let next = position.after(reply);
            match value {
                None => return Ok(None),
                Some(Value::Draw) if next.end().is_none() => {
                    eases.push(failure.note(Ease::of_choice(table, &next)).flatten());
                }
                Some(_) => {}
            }
        }
        let eases: Option<Vec<Ease>> = failure.or(eases)?.into_iter().collect();
        let by_share = |a: &Ease, b: &Ease| (a.holding * b.moves).cmp(&(b.holding * a.moves));
        Ok(eases.and_then(|eases| eases.into_iter().min_by(by_share)))
    }

    fn of_choice(table: &Tablebase, position: &Position) -> Result<Option<Ease>, TableError> {
        let attentive = attentive_turns(position);
        let mut holding = 0;
        for (turn, value) in table.turn_values(position)? {
            let Some(value) = value else { return Ok(None) };
            holding += usize::from(value == Value::Draw && attentive.contains(&turn));
        }
        Ok(Some(Ease { holding, moves: attentive.len() }))
    }

    /// How many of the moves hold the draw.
    pub fn holding(self) -> usize {
        self.holding
    }

    /// How many moves a person would consider.
    pub fn moves(self) -> usize {
        self.moves
    }
}
