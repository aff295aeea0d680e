//! One endgame of the course: how it usually ends, what to aim at, and what to practise.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::example::Example;
use super::formation::Formation;
use crate::game::{Outcome, Rules, Value};
use crate::message;
use crate::play::instinct::{attentive_turns, most_natural};
use crate::puzzle::{Drills, Goal};
use crate::table::{Counts, Slice, TableError, Tablebase};
use crate::words::{Message, Worded};

/// The men of the stronger side and of the weaker, in games with flying and without.
const WITH_FLYING: [(u8, u8); 6] = [(3, 3), (4, 3), (5, 3), (6, 3), (7, 3), (7, 4)];
const WITHOUT_FLYING: [(u8, u8); 6] = [(3, 3), (4, 3), (5, 3), (4, 4), (5, 4), (6, 4)];
/// A win of no more plies is a matter of a mill or two, and not of a method.
const QUICK: u16 = 7;
/// The method is the best of so many drills, whose line is nearest to so many plies.
const CANDIDATES: usize = 30;
const METHOD_PLIES: usize = 9;

/// How far off the end of a drill is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grade {
    /// Up to 5 moves.
    Short,
    /// From 6 to 15.
    Medium,
    /// Further.
    Long,
}

impl Grade {
    /// Its name in small letters.
    pub fn id(self) -> &'static str {
        match self {
            Grade::Short => "short",
            Grade::Medium => "medium",
            Grade::Long => "long",
        }
    }

    /// What [`Drills::plies`] takes for it.
    pub fn plies(self) -> RangeInclusive<u16> {
        match self {
            Grade::Short => 0..=10,
            Grade::Medium => 11..=30,
            Grade::Long => 31..=u16::MAX,
        }
    }

    /// Those of which there are plenty, where the longest win takes so many plies.
    fn up_to(longest: u16) -> Vec<Grade> {
        let mut grades = vec![Grade::Short, Grade::Medium, Grade::Long];
        grades.retain(|grade| longest >= 2 * grade.plies().start());
        grades
    }
}

/// Something to practise in an endgame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    slice: Slice,
    goal: Goal,
    grades: Vec<Grade>,
}

impl Task {
    /// The men, with the learner to move.
    pub fn slice(&self) -> Slice {
        self.slice
    }

    /// What the learner must do.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The grades that it comes in, the easiest first.
    pub fn grades(&self) -> &[Grade] {
        &self.grades
    }
}

impl Worded for Task {
    fn message(&self) -> Message {
        message!("chapter-task", goal = self.goal.to_string(), men = self.slice.mover_men())
    }
}

/// One side's men, and how it fares when it is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Prospects {
    men: u8,
    counts: Counts,
}

impl Prospects {
    fn of(table: &Tablebase, men: u8, others: u8) -> Option<Prospects> {
        Some(Prospects { men, counts: table.counts(endgame(men, others))? })
    }

    fn longest_in_moves(self) -> Option<u16> {
        Value::Win(self.counts.longest_win()).moves()
    }
}

fn endgame(men: u8, others: u8) -> Slice {
    Slice::from_bytes([men, others, 0, 0])
}

/// An endgame, with either side to move. Its figures count every arrangement of the men.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chapter {
    strong: Prospects,
    weak: Prospects,
    formation: Option<Formation>,
    method: Option<Example>,
}

impl Chapter {
    /// The chapters that `table` has, with no formation or method. That reads no block.
    pub fn outline(table: &Tablebase) -> Vec<Chapter> {
        let chapter = |(strong, weak)| {
            Some(Chapter {
                strong: Prospects::of(table, strong, weak)?,
                weak: Prospects::of(table, weak, strong)?,
                formation: None,
                method: None,
            })
        };
        course(table.rules()).iter().copied().filter_map(chapter).collect()
    }

    /// Finds the formation and the method.
    pub(super) fn illustrate(&mut self, table: &Tablebase, seed: u64) -> Result<(), TableError> {
        let Some(task) = self.tasks().into_iter().next() else { return Ok(()) };
        self.formation = Formation::best(table, task.slice.turned())?;
        let grade = task.grades.iter().rfind(|&&grade| grade != Grade::Long);
        let (least, most) = grade.unwrap_or(&Grade::Short).plies().into_inner();
        // A mill that is already open teaches little, wherever there is more to fear.
        let least = least.max(self.strong.counts.longest_win().min(3));
        let mut drills = Drills::new(task.slice, task.goal, seed).plies(least..=most);
        let mut found = Vec::new();
        for _ in 0..CANDIDATES {
            let Some(position) = drills.find(table, || false)? else { break };
            let analysis = table.analyse_without_traps(&position)?;
            let had = analysis.value().map(Value::outcome);
            let mut wrong = attentive_turns(&position);
            wrong.retain(|turn| !turn.takes());
            wrong.retain(|&turn| analysis.value_of(turn).map(Value::outcome) < had);
            if task.goal == Goal::Win {
                wrong.retain(|&turn| analysis.value_of(turn) == Some(Value::Draw));
            } else if wrong.is_empty() {
                wrong.extend(analysis.turns_with(Some(Outcome::Loss)).map(|ranked| ranked.turn));
            }
            if let Some(mistake) = most_natural(&position, wrong) {
                found.extend(Example::find(table, position, &[], mistake)?);
            }
        }
        self.method =
            found.into_iter().min_by_key(|found| found.line().len().abs_diff(METHOD_PLIES));
        Ok(())
    }

    /// The men of the stronger side, and of the weaker.
    pub fn men(&self) -> (u8, u8) {
        (self.strong.men, self.weak.men)
    }

    /// Like "7 v 3".
    pub fn title(&self) -> Message {
        message!("chapter-title", strong = self.strong.men, weak = self.weak.men)
    }

    /// What there is to practise, the main thing first.
    pub fn tasks(&self) -> Vec<Task> {
        let Chapter { strong, weak, .. } = *self;
        let task = |goal, own: Prospects, other: Prospects| {
            let longest = if goal == Goal::Win {
                own.counts.longest_win()
            } else {
                other.counts.longest_win() + 1
            };
            Task { slice: endgame(own.men, other.men), goal, grades: Grade::up_to(longest) }
        };
        let mut tasks = Vec::new();
        if strong.counts.longest_win() >= QUICK {
            tasks.push(task(Goal::Win, strong, weak));
        }
        if weak.counts.draws() > 0 && strong.counts.longest_win() > 0 {
            tasks.push(task(Goal::Draw, weak, strong));
        }
        if strong.men > weak.men && strong.counts.draws() > 0 && weak.counts.longest_win() > QUICK {
            tasks.push(task(Goal::Draw, strong, weak));
        }
        tasks
    }

    /// How it usually ends, and how often.
    pub fn lesson(&self) -> Message {
        let Chapter { strong, weak, .. } = *self;
        let won = percent(strong.counts.wins(), strong.counts);
        let moves = strong.longest_in_moves();
        if strong.men == weak.men {
            let drawn = percent(strong.counts.draws(), strong.counts);
            return message!("chapter-even", won, drawn, moves);
        }
        let verdict = if strong.counts.longest_win() <= QUICK {
            "draw"
        } else if 2 * strong.counts.wins() > strong.counts.total() {
            "win"
        } else {
            "open"
        };
        let lesson = message!(
            "chapter-uneven",
            verdict,
            strong = strong.men,
            weak = weak.men,
            won,
            moves,
            waiting = percent(weak.counts.losses(), weak.counts),
        );
        let danger = message!("chapter-danger", weak = weak.men, moves = weak.longest_in_moves());
        lesson.then(if weak.counts.longest_win() > QUICK { Some(danger) } else { None })
    }

    /// The best places for the learner's men in the first [task](Chapter::tasks).
    pub fn formation(&self) -> Option<&Formation> {
        self.formation.as_ref()
    }

    /// How well the formation does.
    pub fn formation_words(&self) -> Option<Message> {
        let counts = self.formation.as_ref()?.counts;
        let slice = self.tasks().first()?.slice;
        let won = percent(counts.wins(), counts);
        let lost = percent(counts.losses(), counts);
        Some(message!(
            "chapter-formation",
            men = slice.mover_men(),
            others = slice.other_men(),
            won,
            lost
        ))
    }

    /// A typical position of the first task, with the natural mistake in it.
    pub fn method(&self) -> Option<&Example> {
        self.method.as_ref()
    }
}

fn course(rules: Rules) -> &'static [(u8, u8)] {
    match rules.flying() {
        _ if rules.placing_only() => &[],
        true => &WITH_FLYING,
        false => &WITHOUT_FLYING,
    }
}

/// `part` of all the `counts`, in per cent. Only none reads as 0, and only all as 100.
fn percent(part: u64, counts: Counts) -> String {
    let all = counts.total().max(1);
    match (2000 * u128::from(part) / u128::from(all)).div_ceil(2) {
        _ if part == 0 => "0".into(),
        _ if part == all => "100".into(),
        0 => "<0.1".into(),
        1000 => ">99.9".into(),
        tenths => format!("{}.{}", tenths / 10, tenths % 10),
    }
}
