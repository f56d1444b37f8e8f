//! The documents that the paths on a command line stand for.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::terminal;
use crate::{Document, Error, Reader, Result};

pub(super) fn or_standard_input(paths: Vec<PathBuf>) -> Result<Vec<PathBuf>> {
    Error::first_setting_fault(&[(
        paths.is_empty() && io::stdin().is_terminal(),
        "name a file or folder, or pipe in some text; see --help",
    )])?;
    Ok(if paths.is_empty() { vec!["-".into()] } else { paths })
}

pub(super) fn read(paths: &[PathBuf], reader: &Reader) -> Result<Vec<Document>> {
    let mut files = Vec::new();
    for path in paths {
        let listing = reader.list(path)?;
        files.extend(listing.documents);
        if let Some(first) = listing.skipped.first() {
            terminal::note(format_args!(
                "passed over {}{}",
                match listing.skipped.len() {
                    1 => "a file of another kind, ".to_owned(),
                    count => format!("{count} files of other kinds, such as "),
                },
                first.display()
            ));
        }
    }
    reader.read_files(&files)
}
