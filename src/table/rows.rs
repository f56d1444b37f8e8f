//! A table's rows, each with the bytes that it was parsed from. The parser accepts any quotation marks in
//! silence, so only those bytes can show that a row was misread.

use std::io::{self, Read};

use csv::{ByteRecord, ReaderBuilder};
use serde::{Deserialize, Serialize};

use crate::{Error, Result};

/// How a table writes quotation marks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Quoting {
    /// A quoted cell has "" for each mark, as spreadsheets and pandas write
    #[default]
    Doubled,
    /// A quoted cell has \" for each mark, as Spark writes
    Backslash,
    /// No cell is quoted: the marks are text, and each line is a row
    None,
}

pub(crate) struct TableRow {
    pub cells: ByteRecord,
    /// The row as the file has it, without the line breaks around it.
    pub(super) written: Vec<u8>,
    /// Lines are counted from 1. A quoted cell may hold line breaks, so a row may have several lines.
    pub first_line: usize,
    pub(super) last_line: usize,
    /// The offset of the byte after the row.
    pub(super) end: usize,
}

impl TableRow {
    /// The cell in this column without the spaces around it, if the row has one and it is UTF-8.
    pub fn text(&self, column: Option<usize>) -> Option<&str> {
        str::from_utf8(self.cells.get(column?)?).ok().map(str::trim)
    }

    pub(super) fn is_blank(&self) -> bool {
        self.cells.as_slice().trim_ascii().is_empty()
    }
}

/// Keeps a copy of what is read, until a row takes it.
struct Recorder<R> {
    source: R,
    untaken: Vec<u8>,
}

impl<R: Read> Read for Recorder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        self.untaken.extend_from_slice(&buffer[..length]);
        Ok(length)
    }
}

/// Counts LF, CR and CRLF as one break each, even when a row ends between the two.
#[derive(Default)]
struct LineCounter {
    breaks: usize,
    follows_return: bool,
}

impl LineCounter {
    /// Gives the number of the line on which `bytes` end.
    fn pass(&mut self, bytes: &[u8]) -> usize {
        for &byte in bytes {
            self.breaks += usize::from(byte == b'\r' || byte == b'\n' && !self.follows_return);
            self.follows_return = byte == b'\r';
        }
        self.breaks + 1
    }
}

/// An iterator over all the rows of a source, blank ones too. It ends after a failed read.
pub(super) struct Rows<R> {
    parser: csv::Reader<Recorder<R>>,
    lines: LineCounter,
    taken: usize,
}

impl<R: Read> Rows<R> {
    pub fn new(source: R, separator: u8, quoting: Quoting) -> Self {
        let parser = ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(separator)
            .quoting(quoting != Quoting::None)
            .double_quote(quoting == Quoting::Doubled)
            .escape((quoting == Quoting::Backslash).then_some(b'\\'))
            .from_reader(Recorder { source, untaken: Vec::new() });
        Self { parser, lines: LineCounter::default(), taken: 0 }
    }

    /// Numbers the lines as if `preceding` stood before the source.
    pub fn after(mut self, preceding: &[u8]) -> Self {
        self.lines.pass(preceding);
        self
    }
}

pub(super) fn is_line_break(byte: &u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}

impl<R: Read> Iterator for Rows<R> {
    type Item = Result<TableRow>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut cells = ByteRecord::new();
        match self.parser.read_byte_record(&mut cells) {
            Ok(true) => {}
            Ok(false) => return None,
            Err(error) => return Some(Err(Error::input(error.to_string()))),
        }
        let end = self.parser.position().byte() as usize;
        let length = end - std::mem::replace(&mut self.taken, end);
        let mut written: Vec<_> = self.parser.get_mut().untaken.drain(..length).collect();

        let start = written.iter().position(|byte| !is_line_break(byte)).unwrap_or(length);
        let stop = written.iter().rposition(|byte| !is_line_break(byte)).map_or(length, |last| last + 1);
        let (first_line, last_line) =
            (self.lines.pass(&written[..start]), self.lines.pass(&written[start..stop]));
        self.lines.pass(&written[stop..]);
        written.truncate(stop);
        written.drain(..start);
        Some(Ok(TableRow { cells, written, first_line, last_line, end }))
    }
}
