//! Results on standard output, for people or as JSON.

use std::io::{self, BufWriter, Stdout, Write};

use anyhow::{Result, ensure};
use indicatif::HumanCount;
use morris::Value;
use serde_json::Value as Json;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

pub struct Output {
    format: Format,
    out: BufWriter<Stdout>,
}

impl Output {
    pub fn new(format: Format) -> Output {
        Output { format, out: BufWriter::new(io::stdout()) }
    }

    /// Prints `json` on one line, or else what `text` writes, and flushes it.
    pub fn report(
        &mut self,
        json: &Json,
        text: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        match self.format {
            Format::Json => writeln!(self.out, "{}", escape_controls(&json.to_string()))?,
            Format::Text => text(&mut self.out)?,
        }
        Ok(self.out.flush()?)
    }

    /// For a command that writes in one `form` only.
    pub fn raw(&mut self, form: &str) -> Result<&mut BufWriter<Stdout>> {
        ensure!(self.format == Format::Text, "this writes {form}, and has no --json");
        Ok(&mut self.out)
    }
}

/// `text` from a stranger's file, with a space for each character that would act on a terminal.
pub fn without_controls(text: &str) -> String {
    let acts = |c: char| c.is_control() && !matches!(c, '\n' | '\t');
    text.replace("\r\n", "\n").replace(acts, " ")
}

/// JSON escapes the control characters of ASCII alone, and a terminal also obeys those above.
fn escape_controls(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for c in json.chars() {
        if c.is_control() {
            escaped += &format!("\\u{:04x}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// A number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    HumanCount(number).to_string()
}

/// A value in words, like `win in 7 plies`.
pub fn describe(value: Option<Value>) -> String {
    value.map_or("unknown".into(), Value::in_plies)
}
