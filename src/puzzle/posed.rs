//! What makes a position a puzzle.

use serde::{Deserialize, Serialize};

use super::kinds::{Difficulty, Goal, Theme};
use crate::game::{End, Outcome, Position, Turn, Value};
use crate::play::instinct::{attentive_turns, chances};
use crate::review::Refutation;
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
        let difficulty = difficulty(sight + penalty);
        Ok(Some(Puzzle { position: *position, goal, difficulty, themes }))
    }

    /// The same for a side that has a man to place. Most of its losses are far off, so there it is
    /// enough that the idea shows soon after the most natural of them.
    pub(super) fn while_placing(
        table: &Tablebase,
        position: &Position,
        analysis: &Analysis,
    ) -> Result<Option<Puzzle>, TableError> {
        let mut found = None;
        if analysis.value() != Some(Value::Draw) {
            found = Puzzle::at(table, position, analysis)?;
        } else if analysis.count(Some(Outcome::Draw)) == 1
            && let Some(&tempting) = tempting_turns(table, position, analysis).first()
            && let Some(win) = Refutation::find(table, &position.after(tempting))?
        {
            // One must see the turn itself, and the reply that comes too late.
            let sight = win.line().len() as u16 + 3;
            let difficulty = difficulty(sight);
            let puzzle =
                Puzzle { position: *position, goal: Goal::Draw, difficulty, themes: Vec::new() };
            found = Some(puzzle).filter(|_| sight <= LONGEST);
        }
        if let Some(puzzle) = &mut found {
            puzzle.themes.push(Theme::Placement);
        }
        Ok(found)
    }
}

fn difficulty(sight: u16) -> Difficulty {
    match sight {
        ..=6 => Difficulty::Easy,
        7..=12 => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}

/// The turns that lose although they overlook no plain threat, the most natural first.
pub(super) fn tempting_turns(
    table: &Tablebase,
    position: &Position,
    analysis: &Analysis,
) -> Vec<Turn> {
    let attentive = attentive_turns(position);
    let loses = |turn| analysis.value_of(turn).map(Value::outcome) == Some(Outcome::Loss);
    let turns = chances(table.evaluator(), position).into_iter().map(|(turn, _)| turn);
    turns.filter(|turn| attentive.contains(turn) && loses(*turn)).collect()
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
