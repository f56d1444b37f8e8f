//! An output that is written line by line.

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::PathBuf;

use super::guard::Guard;
use super::partial::Partial;
use super::place::{Output, cannot_write};
use crate::{Error, Result};

pub(in crate::cli) enum Streamed {
    Standard,
    Device(File, PathBuf),
    File(Partial),
}

impl Streamed {
    /// A file still has the lines of an interrupted run, until [`Streamed::afresh`] or [`Partial::resume`].
    pub fn open(output: Output, guard: &Guard) -> Result<Self> {
        Ok(match output {
            Output::Standard => guard.allow_streaming().map(|()| Self::Standard)?,
            Output::Device(name) => {
                let device = OpenOptions::new().append(true).open(&name);
                Self::Device(device.map_err(|cause| cannot_write(&name, &cause))?, name)
            }
            Output::File(destination) => Self::File(Partial::claim(destination, guard)?),
        })
    }

    pub fn afresh(mut self) -> Result<Self> {
        if let Self::File(partial) = &mut self {
            partial.keep(0)?;
        }
        Ok(self)
    }

    pub fn write(&mut self, line: &[u8]) -> Result<()> {
        match self {
            Self::Standard => Ok(io::stdout().write_all(line)?),
            Self::Device(device, name) => {
                device.write_all(line).map_err(|error| Error::from(error).in_file(name))
            }
            Self::File(partial) => partial.write(line),
        }
    }

    pub fn finish(self) -> Result<()> {
        if let Self::File(partial) = self { partial.finish() } else { Ok(()) }
    }
}
