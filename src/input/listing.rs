//! Which files a folder holds.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::format::Format;
use crate::{Error, ErrorKind, Result};

/// The files in and below a folder, in order of name.
#[derive(Default)]
pub(crate) struct Listing {
    pub documents: Vec<PathBuf>,
    /// Files of kinds that are not read, such as pictures.
    pub skipped: Vec<PathBuf>,
}

impl Listing {
    /// Lists a folder. A path that is no folder is listed as the one document, whatever its kind.
    pub fn of(path: &Path) -> Result<Self> {
        if !path.is_dir() {
            return Ok(Self { documents: vec![path.to_owned()], skipped: Vec::new() });
        }
        let mut listing = Self::default();
        let entries = WalkDir::new(path).follow_links(true).into_iter();
        for entry in entries.filter_entry(|entry| entry.depth() == 0 || !is_clutter(entry.path())) {
            let file = match entry {
                Ok(entry) => entry.file_type().is_file().then(|| entry.into_path()),
                Err(error) => file_despite(error, path)?,
            };
            match file {
                Some(file) if Format::named(&file).is_some() => listing.documents.push(file),
                file => listing.skipped.extend(file),
            }
        }
        // The walk's own sorting would put broken links first.
        listing.documents.sort();
        listing.skipped.sort();
        Ok(listing)
    }

    pub fn all_files(self) -> Vec<PathBuf> {
        [self.documents, self.skipped].concat()
    }
}

/// A broken link is listed like any file, so that it fails only where it is read, and under its own name.
fn file_despite(error: walkdir::Error, folder: &Path) -> Result<Option<PathBuf>> {
    let path = error.path().unwrap_or(folder).to_owned();
    // The only other error is a link to a folder above, whose files are listed already.
    let Some(cause) = error.into_io_error() else { return Ok(None) };
    if path != folder && is_clutter(&path) {
        Ok(None)
    } else if path.is_symlink() && !path.exists() {
        Ok(Some(path))
    } else {
        Err(Error::from(cause).in_file(path))
    }
}

/// Why a file did not open. "No such file" would puzzle someone who can see the link.
pub(super) fn failure_to_open(path: &Path, cause: io::Error) -> Error {
    match path.read_link() {
        Ok(target) if cause.kind() == io::ErrorKind::NotFound => Error::new(
            ErrorKind::Io,
            format!("this is a broken link: {} does not exist; mend or remove the link", target.display()),
        ),
        _ => cause.into(),
    }
}

/// Hidden files, office lock files, and the folder of parts that a browser saves beside a page.
pub(super) fn is_clutter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let has_page = |stem: &str| {
        ["html", "htm"].iter().any(|extension| path.with_file_name(format!("{stem}.{extension}")).exists())
    };
    name.starts_with('.')
        || name.starts_with("~$")
        || name == "__MACOSX"
        || ["_files", "_fichiers", "-Dateien"]
            .iter()
            .filter_map(|suffix| name.strip_suffix(suffix))
            .any(has_page)
}
