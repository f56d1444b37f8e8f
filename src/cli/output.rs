//! Results to standard output, or to a file that is written whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::{Error, Result};

pub(super) fn deliver(contents: &[u8], path: Option<&Path>) -> Result<()> {
    match path.filter(|path| *path != Path::new("-")) {
        Some(path) => write_whole(path, contents),
        None => Ok(io::stdout().write_all(contents).and_then(|()| io::stdout().flush())?),
    }
}

pub(crate) fn write_whole(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || {
        let existing = fs::metadata(path).ok();
        // A device or a pipe must not be replaced by a file, nor a link by a copy.
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return fs::write(path, contents);
        }
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let folder =
            target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut draft = tempfile::Builder::new()
            .prefix(".covsum")
            .make_in(folder, |draft| fs::File::create_new(draft))?;
        draft.write_all(contents)?;
        existing.map_or(Ok(()), |existing| draft.as_file().set_permissions(existing.permissions()))?;
        draft.persist(target).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(|error| Error::from(error).in_file(path))
}

/// Refuses to write over one of the inputs.
pub(super) fn check_not_input<'p>(
    output: Option<&Path>,
    inputs: impl IntoIterator<Item = &'p Path>,
) -> Result<()> {
    let Some(output) = output.and_then(|output| fs::canonicalize(output).ok()) else { return Ok(()) };
    let is_input = inputs.into_iter().any(|input| fs::canonicalize(input).is_ok_and(|input| input == output));
    Error::first_setting_fault(&[(is_input, "the output file is one of the inputs; name another")])
}
