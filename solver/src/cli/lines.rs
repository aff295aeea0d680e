//! The lines that another program sends.

use std::io::{self, BufRead, Read};

use anyhow::{Result, anyhow};

/// Each line that is not blank. One that is too long is an error of its own, and the rest go on.
pub struct Lines<R> {
    input: R,
    most_bytes: u64,
    is_cut_off: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R, most_bytes: u64) -> Lines<R> {
        Lines { input, most_bytes, is_cut_off: false }
    }

    fn read(&mut self) -> io::Result<Option<Result<String>>> {
        // That line has had its answer, so it no longer matters if it never ends.
        if self.is_cut_off {
            self.input.skip_until(b'\n')?;
        }
        loop {
            let mut line = Vec::new();
            let most = self.most_bytes;
            let length = self.input.by_ref().take(most).read_until(b'\n', &mut line)?;
            let text = encoding_rs::UTF_8.decode_with_bom_removal(&line).0;
            self.is_cut_off = length as u64 == most && !line.ends_with(b"\n");
            if length == 0 {
                return Ok(None);
            } else if self.is_cut_off {
                return Ok(Some(Err(anyhow!("the line is longer than the limit of {most} bytes"))));
            } else if !text.trim().is_empty() {
                return Ok(Some(Ok(text.into_owned())));
            }
        }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Result<String>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}
