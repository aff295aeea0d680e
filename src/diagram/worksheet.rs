//! Positions to solve on paper.

use std::fmt;

use super::picture::Diagram;
use crate::game::{Outcome, Position, Turn, Value};
use crate::message;
use crate::table::{Analysis, TableError, Tablebase};
use crate::words::{Language, Message};

const PER_PAGE: usize = 6;
/// An answer shows at most so many plies of the best line.
const LINE_PLIES: usize = 11;
/// Three rows fit both A4 and Letter.
const STYLE: &str = "\
    .worksheet{color:#000;font:10pt/1.3 sans-serif}\
    .worksheet section{display:grid;grid-template-columns:1fr 1fr;gap:2mm 8mm;break-after:page}\
    .worksheet figure{margin:0;text-align:center;break-inside:avoid}\
    .worksheet svg{display:block;width:auto;height:76mm;margin:auto}\
    .worksheet li{margin-bottom:3mm;break-inside:avoid}";

/// Positions six to a page, and then their answers on a page of their own. Its text is HTML, for
/// the body of a document.
///
/// ```
/// use morris::diagram::Worksheet;
/// use morris::{Position, Tablebase};
///
/// let table = Tablebase::open_folder("six".parse()?, "assets")?;
/// let mut sheet = Worksheet::default();
/// sheet.add(&table, Position::parse(table.rules(), "W../.../..../B../... w 5 5")?)?;
/// assert!(sheet.to_string().contains("White wins in 14"));
/// assert!(sheet.to_string().contains("(Six men's morris)"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Worksheet {
    exercises: Vec<Exercise>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Exercise {
    position: Position,
    task: Message,
    answer: Message,
}

impl Worksheet {
    /// Adds a position, which may be of another game than those before.
    ///
    /// # Errors
    ///
    /// The table is not for that game, or a block of it cannot be read.
    pub fn add(&mut self, table: &Tablebase, position: Position) -> Result<(), TableError> {
        let analysis = table.analyse_without_traps(&position)?;
        let line = table.best_line(&position)?;
        let task = match analysis.value().map(Value::outcome) {
            _ if position.end().is_some() => message!("exercise-ended"),
            Some(Outcome::Win) => message!("exercise-win"),
            Some(Outcome::Draw) => message!("exercise-draw"),
            Some(Outcome::Loss) => message!("exercise-loss"),
            None => message!("exercise-unknown"),
        };
        let line: Vec<Turn> = line.into_iter().map(|(_, turn)| turn).collect();
        self.exercises.push(Exercise {
            position,
            task,
            answer: answer(&position, &analysis, &line),
        });
        Ok(())
    }

    /// How many positions it has.
    pub fn len(&self) -> usize {
        self.exercises.len()
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.exercises.is_empty()
    }

    /// Its text, in `language`.
    pub fn to_html(&self, language: &Language) -> String {
        fmt::from_fn(|f| self.write(f, language)).to_string()
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, language: &Language) -> fmt::Result {
        write!(f, r#"<div class="worksheet"><style>{STYLE}</style>"#)?;
        let mut number = 0;
        for page in self.exercises.chunks(PER_PAGE) {
            f.write_str("<section>")?;
            for exercise in page {
                number += 1;
                let task = language.say(&exercise.task);
                let game = language.say(&exercise.position.rules().name_message());
                let diagram = Diagram::new(exercise.position).to_svg(language);
                write!(
                    f,
                    "<figure><figcaption><b>{number}. {task}</b> ({game})</figcaption>{diagram}</figure>"
                )?;
            }
            f.write_str("</section>")?;
        }
        write!(f, "<h2>{}</h2><ol>", language.say(&message!("answers")))?;
        for exercise in &self.exercises {
            write!(f, "<li>{}</li>", language.say(&exercise.answer))?;
        }
        f.write_str("</ol></div>")
    }
}

fn answer(position: &Position, analysis: &Analysis, line: &[Turn]) -> Message {
    let Some(value) = analysis.value() else { return message!("answer-unknown") };
    let is_bound = !analysis.is_exact() && !value.lacks_distance();
    let mut answer = message!("answer-value", side = position.mover(), is_bound, ..value);
    if !line.is_empty() {
        let shown: Vec<String> = line.iter().take(LINE_PLIES).map(Turn::to_string).collect();
        let goes_on = line.len() > LINE_PLIES;
        answer = answer.then(message!("answer-line", line = shown.join(" "), goes_on));
    }
    let outcome = value.outcome();
    let keeping = analysis.turns_with(Some(outcome));
    let keeping: Vec<String> = keeping.map(|ranked| ranked.turn.to_string()).collect();
    if keeping.is_empty() && position.end().is_none() {
        answer = answer.then(message!("answer-no-line"));
    } else if !keeping.is_empty() && outcome != Outcome::Loss {
        answer = answer.then(message!("answer-moves", outcome, turns = keeping.join(", ")));
    }
    answer
}

impl fmt::Display for Worksheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, Language::english())
    }
}
