//! What makes a position a puzzle.

use serde::{Deserialize, Serialize};

use super::kinds::{Difficulty, Goal, Theme};
use crate::game::{End, Outcome, Position, Turn, Value};
use crate::table::{Analysis, RankedTurn, TableError, Tablebase};

/// The longest win that a puzzle asks for, and the slowest loss that it asks to avoid.
const LONGEST: u16 = 19;

/// A position worth thinking about. It holds no solution: the table judges every answer.
///
/// With serde it is a line of `solver puzzles --json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    #[serde(flatten)]
    position: Position,
    goal: Goal,
    difficulty: Difficulty,
    themes: Vec<Theme>,
}

impl Puzzle {
    /// Where it starts.
    pub fn position(&self) -> Position {
        self.position
    }

    /// What the side to move must do.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// How far it must see.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// The ideas in the best line; perhaps none.
    pub fn themes(&self) -> &[Theme] {
        &self.themes
    }

    /// The puzzle in `position`, if at most a quarter of its turns are right and the rest give up
    /// the result.
    pub(super) fn at(
        table: &Tablebase,
        position: &Position,
        analysis: &Analysis,
    ) -> Result<Option<Puzzle>, TableError> {
        let rules = position.rules();
        let turns = analysis.turns();
        let (right, wrong) = turns.split_at(turns.partition_point(|r| r.value == analysis.value()));
        // How far one must see: to the win, or to the slowest of the losses.
        let (goal, sight) = match (analysis.value(), wrong.first().and_then(|ranked| ranked.value))
        {
            (Some(Value::Win(plies @ 3..)), Some(next)) if next.outcome() != Outcome::Win => {
                (Goal::Win, plies)
            }
            (Some(Value::Draw), Some(Value::Loss(plies))) if right.len() == 1 => {
                (Goal::Draw, plies)
            }
            _ => return Ok(None),
        };
        if sight > LONGEST || wrong.len() < 3 * right.len() {
            return Ok(None);
        }

        let line = table.best_line(position)?;
        // Where nobody flies, the small game without flying has the same puzzle.
        let flies = position.flies() || line.iter().any(|(before, _)| before.flies());
        if rules.is_small() && rules.flying() && !flies {
            return Ok(None);
        }
        let themes = themes(&line, right, wrong);
        // A mill that must be passed over is a move that people do not look at.
        let penalty = if themes.contains(&Theme::DecliningAMill) { 4 } else { 0 };
        let difficulty = match sight + penalty {
            ..=6 => Difficulty::Easy,
            7..=12 => Difficulty::Medium,
            _ => Difficulty::Hard,
        };
        Ok(Some(Puzzle { position: *position, goal, difficulty, themes }))
    }
}

/// The ideas in the best `line`, given the `right` first turns and the `wrong` ones.
fn themes(line: &[(Position, Turn)], right: &[RankedTurn], wrong: &[RankedTurn]) -> Vec<Theme> {
    let mut themes = Vec::new();
    if line.iter().step_by(2).any(|(before, turn)| before.swings(*turn)) {
        themes.push(Theme::DoubleMill);
    }
    let takes = |ranked: &RankedTurn| ranked.turn.takes();
    if wrong.iter().any(takes) && !right.iter().any(takes) {
        themes.push(Theme::DecliningAMill);
    }
    if let Some((before, turn)) = line.last()
        && before.after(*turn).end() == Some(End::Blocked)
    {
        themes.push(Theme::Blockade);
    }
    let solution = right[0].turn;
    if wrong.iter().any(|ranked| ranked.turn.has_step_of(solution)) {
        themes.push(Theme::RightMan);
    }
    themes
}
