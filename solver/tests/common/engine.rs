//! A client of `solver engine`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout};

use super::Solver;

pub struct Engine {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Engine {
    pub fn start(solver: &Solver, args: &str) -> Engine {
        let mut process = solver.command(args).spawn().unwrap();
        Engine { output: BufReader::new(process.stdout.take().unwrap()), process }
    }

    /// Sends `lines`, and returns all that comes back, up to the line that holds `last`.
    pub fn ask(&mut self, lines: &str, last: &str) -> String {
        self.process.stdin.as_mut().unwrap().write_all(format!("{lines}\n").as_bytes()).unwrap();
        let mut answer = String::new();
        while !answer.contains(last) {
            assert_ne!(self.output.read_line(&mut answer).unwrap(), 0, "it has quit: {answer}");
        }
        answer
    }

    /// The action after `bestmove`.
    pub fn best(&mut self, lines: &str) -> String {
        self.ask(lines, "bestmove").split_whitespace().last().unwrap().into()
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
