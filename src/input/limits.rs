//! The stated limits on what is read.

use std::io::Read;

use crate::{Error, ErrorKind, Result};

const MEGABYTES: u64 = 100;
/// Token positions are 32 bits wide.
const MOST_MEGABYTES: u64 = 4000;
const NESTING: usize = 256;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Limits {
    /// Of a file, packed or unpacked, and of a line of a corpus.
    pub bytes: u64,
    /// Of elements inside each other.
    pub nesting: usize,
}

impl Limits {
    pub(super) fn new(megabytes: Option<u64>, nesting: Option<usize>) -> Self {
        let megabytes = megabytes.unwrap_or(MEGABYTES).min(MOST_MEGABYTES);
        Self { bytes: megabytes * 1_000_000, nesting: nesting.unwrap_or(NESTING) }
    }

    pub(super) fn unpack(self, stream: impl Read) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match stream.take(self.bytes + 1).read_to_end(&mut bytes) {
            Ok(length) if length as u64 > self.bytes => Err(self.too_large("the unpacked content")),
            Ok(_) => Ok(bytes),
            Err(error) if error.raw_os_error().is_none() => {
                Err(Error::input(format!("the packed file is damaged ({error})")))
            }
            Err(error) => Err(error.into()),
        }
    }

    pub(super) fn too_large(self, what: &str) -> Error {
        let limit = self.bytes / 1_000_000;
        let message = format!("{what} is larger than the limit of {limit} MB; raise it with --max-megabytes");
        Error::new(ErrorKind::TooLarge, message)
    }

    pub(super) fn too_deep(self) -> Error {
        let limit = self.nesting;
        let message = format!("elements nest deeper than the limit of {limit}; raise it with --max-nesting");
        Error::new(ErrorKind::TooLarge, message)
    }
}
