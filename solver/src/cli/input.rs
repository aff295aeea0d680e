//! The text that a command is given to read.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
use morris::record::{MAX_BYTES, check_size};

pub struct Input {
    /// What to call it in an error.
    pub name: String,
    pub text: String,
}

impl Input {
    /// Reads a file, or standard input for `-`. A link is its own text.
    pub fn read(file: &Path) -> Result<Input> {
        let given = file.to_string_lossy();
        if given.starts_with("http://") || given.starts_with("https://") {
            return Ok(Input { name: "the link".into(), text: given.into_owned() });
        }
        if given == "-" {
            return Input::named("standard input", io::stdin());
        }
        let source = File::open(file).context(given.to_string())?;
        Input::named(&given, source)
    }

    fn named(name: &str, source: impl Read) -> Result<Input> {
        let text = decode(source).context(name.to_owned())?;
        Ok(Input { name: name.to_owned(), text })
    }
}

fn decode(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len())?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
