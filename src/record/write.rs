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
        enum Task<'a> {
            After(Node<'a>),
            Write(Step<'a>),
        }
        let mut steps = Vec::new();
        let mut tasks = vec![Task::After(self.root())];
        while let Some(task) = tasks.pop() {
            match task {
                Task::After(parent) => {
                    let mut others = parent.children();
                    let number = parent.number();
                    let Some(main) = others.next() else { continue };
                    let mut others: Vec<Node> = others.collect();
                    if self.last != Some(main.id()) {
                        tasks.push(Task::After(main));
                    } else if main.children().len() > 0 {
                        others.push(main);
                    }
                    for other in others.into_iter().rev() {
                        tasks.extend([Task::Write(Step::Close), Task::After(other)]);
                        tasks
                            .extend([Step::Turn(other, Some(number)), Step::Open].map(Task::Write));
                    }
                    let flows_on = matches!(steps.last(), Some(Step::Turn(..)))
                        && number.side == Side::Black
                        && parent.comment().trim().is_empty()
                        && main.preface().is_empty();
                    steps.push(Step::Turn(main, (!flows_on).then_some(number)));
                }
                Task::Write(step) => steps.push(step),
            }
        }
        steps
    }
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
            let wraps = self.column + word.len() >= LINE_CHARS;
            self.text.push(if wraps { '\n' } else { ' ' });
            self.column = if wraps { 0 } else { self.column + 1 };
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
        f.write_char('\n')?;

        let mut lines = Lines::default();
        lines.comment(self.root().comment());
        let mut has_ended = false;
        for step in self.steps() {
            match step {
                Step::Open => lines.word("("),
                Step::Close => lines.word(")"),
                Step::Turn(node, number) => {
                    let Some(turn) = node.turn() else { continue };
                    let number = number.map_or(String::new(), |n| format!("{n:#} "));
                    if self.last == Some(node.id()) && std::mem::replace(&mut has_ended, true) {
                        lines.word(&format!("{number}{turn}"));
                        continue;
                    }
                    // After its number, a preface cannot be taken for the last turn's comment.
                    let number = if node.preface().is_empty() {
                        number
                    } else {
                        lines.word(number.trim_end());
                        lines.comment(node.preface());
                        String::new()
                    };
                    lines.word(&format!("{number}{turn}{}", node.annotations()));
                    lines.comment(node.comment());
                }
            }
        }
        lines.word(&self.score().map_or("*".into(), |score| score.to_string()));
        writeln!(f, "{}", lines.text)
    }
}
