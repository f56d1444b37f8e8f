//! A place that results are written to.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

use crate::{Error, ErrorKind, Result};

/// The most symbolic links that are followed, which is as many as Linux follows.
const MOST_LINKS: usize = 40;

/// A place that can be written. A [`Guard`] must have allowed it.
pub(crate) enum Output {
    Standard,
    /// A device or a pipe, which must not be replaced by a file.
    Device(PathBuf),
    File(Destination),
}

/// A file that is replaced by a finished draft.
pub(crate) struct Destination {
    /// The path as the user gave it.
    pub(super) name: PathBuf,
    /// The path after following any links, so that a link is not replaced by a copy.
    pub(super) target: PathBuf,
}

pub(crate) fn print(contents: &[u8]) -> Result<()> {
    Ok(io::stdout().write_all(contents).and_then(|()| io::stdout().flush())?)
}

impl Output {
    /// Tries the path now, so that no work is done in vain. It leaves nothing behind.
    pub fn at(path: &Path) -> Result<Self> {
        let open = || {
            let existing = match fs::metadata(path) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => None,
                existing => Some(existing?),
            };
            if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
                return Err(io::Error::other("it is a folder; name a file"));
            }
            if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
                return Ok(Self::Device(path.to_owned()));
            }
            // `/dev/stdout` leads to the file that the shell opened, perhaps to append to.
            if path.is_symlink() && is_same_file(path, &Handle::stdout()?) {
                return Ok(Self::Standard);
            }
            if existing.is_some() {
                // Replacing a file asks only its folder, but a read-only file is meant to stay.
                OpenOptions::new().write(true).open(path)?;
            }
            let destination = Destination { name: path.to_owned(), target: behind_links(path) };
            destination.draft().map(|_| Self::File(destination))
        };
        open().map_err(|cause| cannot_write(path, &cause))
    }

    pub fn write_whole(&self, contents: &[u8]) -> Result<()> {
        match self {
            Self::Standard => print(contents),
            Self::Device(path) => fs::write(path, contents).map_err(|error| Error::from(error).in_file(path)),
            Self::File(destination) => {
                let write = || {
                    let mut draft = destination.draft()?;
                    destination.lend_permissions(draft.as_file())?;
                    draft.write_all(contents)?;
                    draft.persist(&destination.target).map(drop).map_err(|failure| failure.error)
                };
                write().map_err(|cause| cannot_write(&destination.name, &cause))
            }
        }
    }
}

impl Destination {
    /// A hidden file beside the target, which goes when it is dropped.
    fn draft(&self) -> io::Result<NamedTempFile> {
        let folder = self.target.parent().filter(|folder| !folder.as_os_str().is_empty());
        tempfile::Builder::new()
            .prefix(".covsum")
            .make_in(folder.unwrap_or(Path::new(".")), |draft| File::create_new(draft))
    }

    /// Done before a draft has any content, so that private results are never open to others.
    pub(super) fn lend_permissions(&self, draft: &File) -> io::Result<()> {
        let Ok(existing) = fs::metadata(&self.target) else { return Ok(()) };
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away, and others only to a group of their own.
            let _ = fchown(draft, None, Some(existing.gid()));
            let _ = fchown(draft, Some(existing.uid()), None);
        }
        draft.set_permissions(existing.permissions())
    }
}

/// Unlike `fs::canonicalize`, this follows a link to a file that does not exist yet.
fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS + 1).last().unwrap_or_default()
}

/// Whether a path leads to this file, through symbolic or hard links too. Only regular files are opened, since opening
/// a pipe would wait.
pub(super) fn is_same_file(path: &Path, file: &Handle) -> bool {
    path.is_file() && Handle::from_path(path).is_ok_and(|other| other == *file)
}

pub(crate) fn cannot_write(path: &Path, cause: &io::Error) -> Error {
    let message = match cause.kind() {
        io::ErrorKind::NotFound => "cannot write here: its folder does not exist".to_owned(),
        _ => format!("cannot write here: {cause}"),
    };
    Error::new(ErrorKind::Io, message).in_file(path)
}
