//! Files of one record a line, read as a stream.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserialize;

use super::decode::wrong_encoding;
use crate::{Error, Result};

/// A line that is not blank. It is checked and parsed later, so that workers share that cost.
pub(crate) struct Line {
    /// Counted from 1, blank lines included.
    pub number: usize,
    bytes: Vec<u8>,
}

impl Line {
    pub fn text(&self) -> Result<&str> {
        str::from_utf8(&self.bytes).map_err(|_| wrong_encoding(UTF_8).at_line(self.number))
    }

    pub fn json<'a, T: Deserialize<'a>>(&'a self) -> Result<T> {
        serde_json::from_str(self.text()?.trim_end()).map_err(|error| {
            // serde_json ends its message with a position whose line is always 1 here.
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            let advice = if error.is_data() { "" } else { "; each line must be one JSON object" };
            Error::input(format!("{cause} at column {}{advice}", error.column())).at_line(self.number)
        })
    }
}

/// The lines of a file that are not blank. It ends after a failed read.
pub(crate) struct Lines {
    reader: Option<Box<dyn BufRead + Send>>,
    number: usize,
}

impl Lines {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path, encoding: &'static Encoding) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::new(io::stdin(), encoding));
        }
        let file = File::open(path).map_err(|error| Error::from(error).in_file(path))?;
        Ok(Self::new(file, encoding))
    }

    pub fn new(source: impl Read + Send + 'static, encoding: &'static Encoding) -> Self {
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding).filter(|&encoding| encoding != UTF_8))
            .utf8_passthru(true)
            .bom_override(true)
            .strip_bom(true)
            .build(source);
        Self { reader: Some(Box::new(BufReader::with_capacity(1 << 16, decoded))), number: 0 }
    }
}

impl Iterator for Lines {
    type Item = Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let mut bytes = Vec::new();
            self.number += 1;
            match self.reader.as_mut()?.read_until(b'\n', &mut bytes) {
                Ok(0) => self.reader = None,
                Ok(_) if bytes.trim_ascii().is_empty() => {}
                Ok(_) => return Some(Ok(Line { number: self.number, bytes })),
                Err(error) => {
                    self.reader = None;
                    return Some(Err(Error::from(error).at_line(self.number)));
                }
            }
        }
    }
}
