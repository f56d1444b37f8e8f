//! The documents that the paths on a command line stand for.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::terminal;
use crate::{Document, Error, Reader, Result};

pub(super) fn or_standard_input(paths: Vec<PathBuf>) -> Result<Vec<PathBuf>> {
    if paths.is_empty() && io::stdin().is_terminal() {
        return Err(Error::setting("name a file or folder, or pipe in some text; see --help"));
    }
    Ok(if paths.is_empty() { vec!["-".into()] } else { paths })
}

pub(super) fn read(paths: &[PathBuf], reader: &Reader) -> Result<Vec<Document>> {
    let mut files = Vec::new();
    for path in paths {
        let listing = reader.list(path)?;
        files.extend(listing.documents);
        let skipped = match &*listing.skipped {
            [] => continue,
            [only] => format!("a file of another kind, {}", only.display()),
            all @ [first, ..] => format!("{} files of other kinds, such as {}", all.len(), first.display()),
        };
        terminal::note(format_args!("passed over {skipped}"));
    }
    reader.read_files(&files)
}
