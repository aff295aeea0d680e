//! A position in words.

use morris::record::Score;
use morris::{Analysis, Outcome, Position, Value};

use super::ending::Ending;
use super::partial::PartialTurn;
use super::scene::{Role, Scene, Shown};
use super::words;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Verdict {
    /// Who is to do what, where that is not the headline.
    pub task: String,
    pub headline: String,
    /// How many moves keep the result. It stands in for the bar.
    pub tally: String,
    pub detail: String,
    /// For the side to move.
    pub result: Option<Outcome>,
}

impl Verdict {
    /// As much as the board shows: with no colours, only whose turn it is.
    pub fn of(shown: &Shown, partial: PartialTurn) -> Verdict {
        if !partial.is_closed() {
            return Verdict::of_position(&shown.position, shown.analysis.as_ref());
        }
        // The step has been made, so what is left to get is the value of its best removal.
        let turns = shown.analysis.iter().flat_map(Analysis::turns);
        let removals = turns.filter(|ranked| partial.next_click(ranked.turn).is_some());
        let value = removals.map(|ranked| ranked.value).reduce(Value::better).flatten();
        let mover = shown.position.mover();
        let task = format!("{mover} to take");
        let (task, headline) = match value {
            Some(value) => (task, words::prospect(mover, value)),
            None => (String::new(), task),
        };
        let spots = Scene::new(shown, partial).spots;
        let detail = if spots.iter().any(|spot| spot.role == Role::Protected) {
            "Mill! Choose the man to take. Men in mills are safe."
        } else {
            "Mill! Choose the man to take."
        };
        let result = value.map(Value::outcome);
        Verdict { task, headline, tally: String::new(), detail: detail.into(), result }
    }

    pub fn of_position(position: &Position, analysis: Option<&Analysis>) -> Verdict {
        let task = position.task();
        match (Ending::of(position), analysis) {
            (Some(ending), _) => Verdict::of_ending(ending, position),
            (None, Some(analysis)) => Verdict {
                task,
                headline: words::outlook(position, analysis),
                tally: words::tally(analysis),
                detail: String::new(),
                result: analysis.value().map(Value::outcome),
            },
            (None, None) => Verdict { headline: task, ..Verdict::default() },
        }
    }

    pub fn of_ending(ending: Ending, last: &Position) -> Verdict {
        let drawn = (ending.score == Score::Drawn).then_some(Outcome::Draw);
        Verdict {
            headline: ending.headline(),
            detail: ending.explanation(last),
            result: last.final_value().map(Value::outcome).or(drawn),
            ..Verdict::default()
        }
    }

    /// Like "White to place · Draw".
    pub fn line(&self) -> String {
        [&self.task, self.joint(), &self.headline].concat()
    }

    /// What stands between the task and the headline.
    pub fn joint(&self) -> &'static str {
        if self.task.is_empty() { "" } else { " · " }
    }
}
