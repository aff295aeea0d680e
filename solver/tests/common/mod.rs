#![allow(dead_code, reason = "each test file uses its own part")]

#[path = "../../../tests/common/mod.rs"]
mod core;
pub mod engine;
pub mod plain;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::Value as Json;
use tempfile::TempDir;

pub use self::core::*;

/// The `solver` command, with a folder of tables of its own.
pub struct Solver(TempDir);

pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Ran {
        Ran {
            code: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Solver {
    pub fn new() -> Solver {
        Solver(TempDir::new().unwrap())
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    /// `args` are split at spaces; `_` may stand for a space in positions and moves.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_solver"));
        command.args(args.split(' ')).env("MORRIS_TABLES", self.folder()).current_dir(path(""));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn feed(&self, args: &str, input: &[u8]) -> Ran {
        let mut child = self.command(args).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        Ran::from(std::thread::scope(|scope| {
            // The command may rightly stop reading.
            scope.spawn(move || stdin.write_all(input).is_ok());
            child.wait_with_output().unwrap()
        }))
    }

    /// Runs `args` under a `limit` of `ulimit`. One on the size of files fails a write just as a
    /// full disk does.
    pub fn run_within(&self, limit: &str, args: &str) -> Ran {
        let script = format!("trap '' XFSZ; ulimit {limit}; exec \"$0\" {args}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_solver")]);
        shell.env("MORRIS_TABLES", self.folder()).current_dir(path(""));
        Ran::from(shell.output().unwrap())
    }

    pub fn run(&self, args: &str) -> Ran {
        self.feed(args, b"")
    }

    pub fn json(&self, args: &str) -> Json {
        let ran = self.run(&format!("{args} --json"));
        assert_eq!(ran.code, Some(0), "{args}: {}", ran.err);
        serde_json::from_str(&ran.out).unwrap()
    }

    /// Checks that `args` fail with this exit code, print no result, and name the cause.
    pub fn refuses(&self, args: &str, code: i32, cause: &str) {
        let ran = self.run(args);
        assert_eq!((ran.code, ran.out.as_str()), (Some(code), ""), "{args}: {}", ran.err);
        assert!(ran.err.contains(cause), "{args}: {}", ran.err);
    }

    /// Changes a byte near the end of a table file.
    pub fn damage(&self, file: &str) {
        let mut bytes = std::fs::read(self.folder().join(file)).unwrap();
        let at = bytes.len() - 10;
        bytes[at] ^= 1;
        std::fs::write(self.folder().join(file), bytes).unwrap();
    }
}

/// Checks that each slice of a `stats` report is in the reference, and returns how many there are.
pub fn count_reference_slices(stats: &Json) -> usize {
    let reference = rows(&format!("reference/{}-slices.tsv", stats["game"].as_str().unwrap()));
    let slices = stats["slices"].as_array().unwrap();
    for s in slices {
        let sizes = [&s["men"][0], &s["men"][1], &s["hands"][0], &s["hands"][1]];
        let row =
            sizes.into_iter().chain(["wins", "draws", "losses", "longest_win"].map(|key| &s[key]));
        assert!(reference.contains(&row.map(Json::to_string).collect()), "{s}");
    }
    slices.len()
}
