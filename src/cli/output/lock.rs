//! One run at a time on an output. The system frees a lock when its process ends, so none goes stale.

use std::fs::{File, OpenOptions, TryLockError};
use std::io;
use std::path::Path;

use same_file::Handle;

use super::place::{cannot_write, is_same_file};
use crate::cli::terminal;
use crate::{Error, ErrorKind, Result};

/// Opens or makes the file in which a run keeps its work on `output`, and holds it until it is closed.
pub(in crate::cli) fn open_locked(path: &Path, output: &Path) -> Result<File> {
    let in_file = |cause: io::Error| cannot_write(path, &cause);
    // Opening a pipe would wait, and locking one would guard nothing.
    if path.exists() && !path.is_file() {
        return Err(in_file(io::Error::other("it is not a plain file; remove it")));
    }
    loop {
        let file = OpenOptions::new()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)
            .map_err(in_file)?;
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                let message = "another run of covsum is writing this output; wait for it, or name another";
                return Err(Error::new(ErrorKind::Io, message).in_file(output));
            }
            // Some network file systems have no locks.
            Err(TryLockError::Error(cause)) => {
                terminal::note(format_args!(
                    "{} cannot be locked ({cause}); start no second run on it",
                    output.display()
                ));
                return Ok(file);
            }
        }
        // The run before may have moved the file into place between our opening it and our locking it.
        if is_same_file(path, &file.try_clone().and_then(Handle::from_file).map_err(in_file)?) {
            return Ok(file);
        }
    }
}
