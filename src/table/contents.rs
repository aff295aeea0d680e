//! The list of the files that the results of a folder take, for a client that keeps them all.
//!
//! ```text
//! line:  name | tab | bytes | tab | checksum of the whole file, in hexadecimal
//! ```

use std::fmt;

use super::checksum::checksum;
use crate::game::Rules;

/// The name of that list, beside the game's main file.
pub fn contents_file(rules: Rules) -> String {
    format!("{rules}.contents")
}

/// One file of such a list. It prints as its line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedFile {
    name: String,
    length: usize,
    checksum: u32,
}

impl ListedFile {
    /// The file called `name` in its folder, with these `bytes`.
    pub fn new(name: String, bytes: &[u8]) -> ListedFile {
        ListedFile { name, length: bytes.len(), checksum: checksum(bytes, 0) }
    }

    /// The files of a list for `rules`, the main file last. `None` if `text` is no such list.
    pub fn read_all(rules: Rules, text: &str) -> Option<Vec<ListedFile>> {
        let files: Vec<ListedFile> = text.lines().map(ListedFile::read).collect::<Option<_>>()?;
        let (main, slices) = files.split_last()?;
        let is_slice = |file: &ListedFile| {
            let inner = file.name.strip_prefix(&format!("{rules}/"));
            let slice = inner.and_then(|inner| inner.strip_suffix(".morris.png"));
            slice.is_some_and(|slice| slice.parse::<super::Slice>().is_ok())
        };
        let is_sound = main.name == super::main_file(rules) && slices.iter().all(is_slice);
        if is_sound { Some(files) } else { None }
    }

    fn read(line: &str) -> Option<ListedFile> {
        let (name, rest) = line.split_once('\t')?;
        let (length, checksum) = rest.split_once('\t')?;
        let checksum = u32::from_str_radix(checksum, 16).ok()?;
        Some(ListedFile { name: name.into(), length: length.parse().ok()?, checksum })
    }

    /// Its name in its folder.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many bytes it has.
    pub fn length(&self) -> usize {
        self.length
    }

    /// Whether those are `bytes`, by their checksum.
    pub fn is(&self, bytes: &[u8]) -> bool {
        bytes.len() == self.length && checksum(bytes, 0) == self.checksum
    }
}

impl fmt::Display for ListedFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}\t{:08x}", self.name, self.length, self.checksum)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_names_only_the_files_of_its_game() {
        let nine = "nine".parse().unwrap();
        let files = ["nine/8-7-0-0.morris.png", "nine.morris"]
            .map(|name| ListedFile::new(name.into(), b"abc"));
        let text = format!("{}\r\n{}\r\n", files[0], files[1]);
        assert_eq!(ListedFile::read_all(nine, &text), Some(files.to_vec()));
        for wrong in ["", "<!doctype html>", &text.replace("nine/", "../"), &text[..30]] {
            assert_eq!(ListedFile::read_all(nine, wrong), None, "{wrong}");
        }
    }
}
