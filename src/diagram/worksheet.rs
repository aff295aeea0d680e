//! Positions to solve on paper.

use std::fmt;

use super::picture::Diagram;
use crate::game::{Outcome, Position, Turn, Value};
use crate::table::{Analysis, TableError, Tablebase};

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
    task: &'static str,
    answer: String,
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
            _ if position.end().is_some() => "How has the game ended?",
            Some(Outcome::Win) => "Find a win",
            Some(Outcome::Draw) => "Hold the draw",
            Some(Outcome::Loss) => "Hold out longest",
            None => "Find the best move",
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
}

fn answer(position: &Position, analysis: &Analysis, line: &[Turn]) -> String {
    let Some(value) = analysis.value() else { return "The tables do not reach here.".into() };
    let bound = if analysis.is_exact() || value.lacks_distance() { "" } else { " at most" };
    let mut text = format!("{} {value}{bound}.", position.mover());
    if !line.is_empty() {
        let shown: Vec<String> = line.iter().take(LINE_PLIES).map(Turn::to_string).collect();
        let end = if line.len() > LINE_PLIES { " …" } else { "." };
        text += &format!(" Best play: {}{end}", shown.join(" "));
    }
    let keeping = analysis.turns_with(Some(value.outcome()));
    let keeping: Vec<String> = keeping.map(|ranked| ranked.turn.to_string()).collect();
    if keeping.is_empty() && position.end().is_none() {
        text += " The tables do not reach far enough to show how.";
    } else if !keeping.is_empty() && value >= Value::Draw {
        text += &format!(" Moves that {}: {}.", value.outcome(), keeping.join(", "));
    }
    text
}

impl fmt::Display for Worksheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, r#"<div class="worksheet"><style>{STYLE}</style>"#)?;
        for (page, exercises) in self.exercises.chunks(PER_PAGE).enumerate() {
            f.write_str("<section>")?;
            for (number, Exercise { position, task, .. }) in (page * PER_PAGE + 1..).zip(exercises)
            {
                let game = position.rules().name();
                let diagram = Diagram::new(*position);
                write!(
                    f,
                    "<figure><figcaption><b>{number}. {task}</b> ({game})</figcaption>{diagram}</figure>"
                )?;
            }
            f.write_str("</section>")?;
        }
        f.write_str("<h2>Answers</h2><ol>")?;
        self.exercises.iter().try_for_each(|exercise| write!(f, "<li>{}</li>", exercise.answer))?;
        f.write_str("</ol></div>")
    }
}
