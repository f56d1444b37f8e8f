//! Files of one record a line, read as a stream.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserialize;

use super::Reader;
use super::limits::Limits;
use super::reader::Stream;
use crate::error::{Measured, Unreadable};
use crate::{Error, Result};

/// A line that is not blank. It is checked and parsed later, so that workers share that cost.
pub(crate) struct Line {
    /// Counted from 1, blank lines included.
    pub number: usize,
    bytes: Vec<u8>,
}

impl Line {
    pub fn text(&self) -> Result<&str> {
        str::from_utf8(&self.bytes).map_err(|_| Error::from(Unreadable::NOT_UTF8).at_line(self.number))
    }

    /// One field of the record, as far as a faulty line gives it.
    pub fn field(&self, name: &str) -> serde_json::Value {
        self.json::<serde_json::Value>().ok().and_then(|record| record.get(name).cloned()).unwrap_or_default()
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
    stream: Option<Stream>,
    limits: Limits,
    number: usize,
}

impl Lines {
    /// Opens a file, which may be gzipped, or standard input for `-`.
    pub fn open(path: &Path, reader: &Reader) -> Result<Self> {
        Ok(Self::of(decoded(path, reader)?, reader))
    }

    pub(super) fn of(stream: Stream, reader: &Reader) -> Self {
        Self { stream: Some(stream), limits: reader.limits(), number: 0 }
    }
}

/// A file as a stream of UTF-8, which is checked only where it is used.
pub(super) fn decoded(path: &Path, reader: &Reader) -> Result<Stream> {
    let decoded = DecodeReaderBytesBuilder::new()
        .encoding(Some(reader.decoder()?).filter(|&encoding| encoding != UTF_8))
        .utf8_passthru(true)
        .bom_override(true)
        .strip_bom(true)
        .build(reader.open(path).map_err(|error| error.in_file(path))?);
    Ok(Box::new(BufReader::with_capacity(1 << 16, decoded)))
}

impl Iterator for Lines {
    type Item = Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let mut bytes = Vec::new();
            self.number += 1;
            let most = self.limits.bytes;
            let error = match self.stream.as_mut()?.take(most + 1).read_until(b'\n', &mut bytes) {
                Ok(0) => return None,
                Ok(length) if length as u64 > most => self.limits.too_large(Measured::Line),
                Ok(_) if bytes.trim_ascii().is_empty() => continue,
                Ok(_) if self.number == 1 && bytes.contains(&0) => Unreadable::Binary.into(),
                Ok(_) => return Some(Ok(Line { number: self.number, bytes })),
                Err(error) => Error::from(error),
            };
            self.stream = None;
            return Some(Err(error.at_line(self.number)));
        }
    }
}
