use std::io::Write;
use std::path::Path;

use morris::Rules;
use morris::internal::read_excerpt;
use morris::table::{Folder, excerpt_file};

use super::destination::replaceable;
use super::files;
use crate::error::SolveError;

/// Puts what [`morris::puzzle::excerpt`] gave into `folder`, in place of any excerpt of `rules`
/// that it has.
///
/// # Errors
///
/// The file that is there has a newer format or cannot be read, or the new one cannot be written.
/// The old one is then as it was.
pub fn write_excerpt(
    rules: Rules,
    excerpt: &[u8],
    folder: impl AsRef<Path>,
) -> Result<(), SolveError> {
    let folder = Folder::new(folder.as_ref());
    files::sweep(&files::make(&folder, "")?)?;
    if let Err(error) = read_excerpt(rules, &folder) {
        replaceable(error)?;
    }
    files::write(&folder, &excerpt_file(rules), |out| out.write_all(excerpt))?;
    Ok(())
}
