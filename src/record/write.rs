//! A record as PGN.

use std::fmt::{self, Write};

use super::fen::Fen;
use super::node::Node;
use super::number::MoveNumber;
use super::tree::Record;
use crate::game::position::Position;
use crate::game::side::Side;

const LINE_CHARS: usize = 79;

/// A piece of a record, in the order that it is written.
#[derive(Clone, Copy, Debug)]
pub enum Step<'a> {
    /// The turn that leads to a node, and its number where one is written.
    Turn(Node<'a>, Option<MoveNumber>),
    /// The start of a variation.
    Open,
    /// Its end.
    Close,
}

impl Record {
    /// Every turn, with each variation in brackets after the turn that it replaces. The last turn
    /// of the main line comes a second time, to open the variation of what lies beyond it.
    pub fn steps(&self) -> Vec<Step<'_>> {
        let mut steps = Vec::new();
        let mut tasks = vec![Task::After(self.root())];
        while let Some(task) = tasks.pop() {
            let parent = match task {
                Task::After(parent) => parent,
                Task::Write(step) => {
                    steps.push(step);
                    continue;
                }
            };
            let Some(main) = parent.children().next() else { continue };
            let number = parent.number();
            let flows_on = matches!(steps.last(), Some(Step::Turn(..)))
                && number.side == Side::Black
                && parent.comment().trim().is_empty()
                && main.preface().is_empty();
            steps.push(Step::Turn(main, if flows_on { None } else { Some(number) }));

            if self.last != Some(main.id()) {
                tasks.push(Task::After(main));
            } else if main.children().len() > 0 {
                push_variation(&mut tasks, main, number);
            }
            for other in parent.children().skip(1).rev() {
                push_variation(&mut tasks, other, number);
            }
        }
        steps
    }
}

/// What is still to be written. Tasks are kept on a stack, so the last one comes first.
enum Task<'a> {
    /// All that follows this position.
    After(Node<'a>),
    Write(Step<'a>),
}

fn push_variation<'a>(tasks: &mut Vec<Task<'a>>, first: Node<'a>, number: MoveNumber) {
    tasks.push(Task::Write(Step::Close));
    tasks.push(Task::After(first));
    tasks.push(Task::Write(Step::Turn(first, Some(number))));
    tasks.push(Task::Write(Step::Open));
}

impl PartialEq for Record {
    fn eq(&self, other: &Record) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for Record {}

/// Words, wrapped into lines.
#[derive(Default)]
struct Lines {
    text: String,
    column: usize,
}

impl Lines {
    fn word(&mut self, word: &str) {
        if self.column > 0 && word != ")" && !self.text.ends_with('(') {
            if self.column + word.len() >= LINE_CHARS {
                self.text.push('\n');
                self.column = 0;
            } else {
                self.text.push(' ');
                self.column += 1;
            }
        }
        self.text.push_str(word);
        self.column += word.len();
    }

    fn comment(&mut self, comment: &str) {
        let comment = comment.trim();
        if comment.contains('}') {
            // PGN has no way to escape a brace, but a `;` comment may hold anything.
            for line in comment.lines() {
                self.word(&format!("; {line}\n"));
                self.column = 0;
            }
        } else if !comment.is_empty() {
            self.word(&format!("{{{comment}}}"));
        }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_tags(f)?;
        f.write_char('\n')?;
        writeln!(f, "{}", self.move_text())
    }
}

impl Record {
    fn write_tags(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = self.start();
        let rules = self.start().rules();
        for (name, value) in &self.tags {
            writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))?;
        }
        writeln!(f, "[Variant \"{rules}\"]")?;
        if start != Position::start(rules) {
            writeln!(f, "[Position \"{start}\"]")?;
            // Other programs know only these two, and only this board.
            if rules.board().size() == 24 {
                writeln!(f, "[SetUp \"1\"]")?;
                writeln!(f, "[FEN \"{}\"]", Fen(start))?;
            }
        }
        Ok(())
    }

    fn move_text(&self) -> String {
        let mut lines = Lines::default();
        lines.comment(self.root().comment());
        let mut has_ended = false;
        for step in self.steps() {
            match step {
                Step::Open => lines.word("("),
                Step::Close => lines.word(")"),
                Step::Turn(node, number) => {
                    let Some(turn) = node.turn() else { continue };
                    let number = number.map_or(String::new(), |number| format!("{number:#} "));
                    let is_last = self.last == Some(node.id());
                    if is_last && has_ended {
                        // It only opens a variation, and has had its comments already.
                        lines.word(&format!("{number}{turn}"));
                        continue;
                    }
                    has_ended |= is_last;
                    let marks = node.annotations();
                    if node.preface().is_empty() {
                        lines.word(&format!("{number}{turn}{marks}"));
                    } else {
                        // After its number, a preface cannot be taken for the last turn's comment.
                        lines.word(number.trim_end());
                        lines.comment(node.preface());
                        lines.word(&format!("{turn}{marks}"));
                    }
                    lines.comment(node.comment());
                }
            }
        }
        lines.word(&self.score().map_or("*".into(), |score| score.to_string()));
        lines.text
    }
}
