//! `FILE.partial`: an output that grows line by line, and outlives an interruption.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use super::place::{Destination, cannot_write};
use super::{Guard, open_locked};
use crate::{Error, Result};

pub(in crate::cli) struct Partial {
    destination: Destination,
    path: PathBuf,
    /// Locked for as long as it is open.
    file: File,
    /// Whether an interrupted run had left the file.
    was_there: bool,
    is_in_place: bool,
}

impl Partial {
    /// Takes the output for this run, and changes nothing in it yet.
    pub fn claim(destination: Destination, guard: &Guard) -> Result<Self> {
        // The file lies beside the target, so that runs that reach it through different links share one lock.
        let path = destination.target.with_added_extension("partial");
        guard.allow_working_file(&path)?;
        let was_there = path.exists();
        let file = open_locked(&path, &destination.name)?;
        Ok(Self { destination, path, file, was_there, is_in_place: false })
    }

    /// Goes on after the lines of an earlier run. `check` reads them, and gives the length in bytes of those to keep.
    /// With no partial file, the lines are taken from the output itself, which a shell's redirection may have written.
    pub fn resume(&mut self, check: impl FnOnce(BufReader<&File>) -> Result<u64>) -> Result<()> {
        if self.was_there {
            let length = check(BufReader::new(&self.file)).map_err(|error| error.in_file(&self.path))?;
            return self.keep(length);
        }
        self.keep(0)?;
        if !self.destination.target.exists() {
            return Ok(());
        }
        let copy_checked_lines = || {
            let mut output = File::open(&self.destination.target)?;
            let length = check(BufReader::new(&output))?;
            output.rewind()?;
            io::copy(&mut output.take(length), &mut &self.file)?;
            Ok(())
        };
        copy_checked_lines().map_err(|error: Error| error.in_file(&self.destination.name))
    }

    /// Drops all but the first `length` bytes, and writes on from there.
    pub fn keep(&mut self, length: u64) -> Result<()> {
        let mut keep = || {
            self.destination.lend_permissions(&self.file)?;
            self.file.set_len(length)?;
            self.file.seek(SeekFrom::Start(length)).map(drop)
        };
        keep().map_err(|cause| cannot_write(&self.path, &cause))
    }

    pub fn write(&mut self, line: &[u8]) -> Result<()> {
        self.file.write_all(line).map_err(|cause| cannot_write(&self.path, &cause))
    }

    /// Puts it in the output's place, while the lock still holds.
    pub fn finish(mut self) -> Result<()> {
        fs::rename(&self.path, &self.destination.target)
            .map_err(|cause| cannot_write(&self.destination.name, &cause))?;
        self.is_in_place = true;
        Ok(())
    }
}

impl Drop for Partial {
    /// A run that fails before its first line leaves nothing behind.
    fn drop(&mut self) {
        if !self.is_in_place && !self.was_there && self.file.metadata().is_ok_and(|file| file.len() == 0) {
            let _ = fs::remove_file(&self.path);
        }
    }
}
